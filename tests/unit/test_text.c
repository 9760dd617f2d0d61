/* Users' text on its way to lines: decoding, clusters, direction, joining and gaps. */
#include <locale.h>

#include "support/files.h"
#include "support/testing.h"
#include "text/typeset.h"

static struct typeset set;

struct example {
    const wchar_t *typed, *wanted;
};

static void assert_text(const wchar_t *text, const wchar_t *wanted)
{
    if (wcscmp(text, wanted) != 0)
        fail_msg("\"%ls\" is not \"%ls\"", text, wanted);
}

static void assert_decodes(const char *bytes, const wchar_t *wanted)
{
    struct fault fault = {""};
    wchar_t *text = text_decode(bytes, &fault);
    assert_text(text ? text : L"(refused)", wanted);
    free(text);
}

/* As drawn from the left, with a slash between lines and a bar between pages. */
static const wchar_t *drawn(const wchar_t *text, const struct unifont *font, struct fit fit)
{
    static wchar_t all[200];
    all[0] = 0;
    typeset_text(&set, text, font, &(struct stage){80, 24, 24, 2, 1, 1}, fit);
    for (int first = 0; first < set.line_count; first += set.lines_per_page) {
        for (int i = first; i < first + typeset_page_length(&set, first); i++) {
            wcsncat(all, i == first ? L"|" : L"/", i > 0);
            for (int at = set.lines[i].first; at < set.lines[i].end; at++)
                wcsncat(all, set.glyphs[at].cluster.text, CLUSTER_SIZE);
        }
    }
    return all;
}

static const struct fit roomy = {2000, 400, 15, 1};

/* Capitals stand for Hebrew letters and @ for an Arabic one, so that editors keep the order. */
static const wchar_t *in_script(const wchar_t *text, wchar_t *into)
{
    int i = 0;
    for (; text[i]; i++)
        into[i] = text[i] >= L'A' && text[i] <= L'Z' ? text[i] - L'A' + 0x5d0
                  : text[i] == L'@'                  ? 0x621
                                                     : text[i];
    into[i] = 0;
    return into;
}

static void assert_order(const wchar_t *typed, struct fit fit, const wchar_t *wanted)
{
    wchar_t before[100];
    wchar_t after[100];
    assert_text(drawn(in_script(typed, before), NULL, fit), in_script(wanted, after));
}

TEST(colour_codes_are_dropped)
{
    assert_decodes("\033[1;32mPASS\033[0m", L"PASS");
    assert_decodes("\033[38:5:9m\033[Ka\033[2K\033(B\033[mb\033[m\017", L"ab");
    assert_decodes("\033]8;;file:///a\033\\link\033]8;;\033\\ \033]0;title\ab", L"link b");
    assert_decodes("\033[31m\033[0m", L"(refused)");
}

TEST(other_controls_stay_visible)
{
    assert_decodes("a\033[2Jb\a\017", L"a?[2Jb??");
    assert_decodes("\033[>4m\033(0\033[31", L"?[>4m?(0?[31");
    assert_decodes("\033]0;one\ntwo\a\033", L"?]0;one\ntwo??");
}

TEST(colour_codes_do_not_count_towards_the_limit)
{
    char bytes[6 * (MAX_MESSAGE + 1) + 1] = "";
    wchar_t wanted[MAX_MESSAGE + 1] = L"";
    wmemset(wanted, L'x', MAX_MESSAGE);
    for (size_t i = 0; i <= MAX_MESSAGE; i++)
        snprintf(bytes + 6 * i, 7, "\033[31mx");
    assert_decodes(bytes + 6, wanted);
    assert_decodes(bytes, L"(refused)");
}

TEST(crlf_is_one_line_break)
{
    assert_decodes("a\r\nb\rc\r\n\r\nd\r\033[K\ne\r\n", L"a\nb\nc\n\nd\ne\n");
}

TEST(an_emoji_is_one_character_of_a_width_that_every_terminal_agrees_on)
{
    static const struct example examples[] = {
        {L"❤\ufe0f\u200dx", L"❤"},
        {L"👨\u200d👩\u200d👧x", L"👨"},
        {L"👍\U0001f3fdx", L"👍"},
        {L"🏃\U0001f3ff\u200d♀\ufe0fx", L"🏃"},
        {L"🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007fx", L"🏴"},
        {L"e\u0301x", L"e\u0301"}};
    struct cluster cluster;
    for (int i = 0; i < COUNT(examples); i++) {
        assert_text(text_cluster(examples[i].typed, &cluster), L"x");
        assert_text(cluster.text, examples[i].wanted);
    }
    assert_text(text_cluster(L"a\u200d👩", &cluster), L"👩");
}

TEST(numbers_keep_their_signs_and_their_places)
{
    assert_order(L"happy ABC 2027 DEF", roomy, L"happy FED 2027 CBA");
    assert_order(L"ABC 2026 - 2027", roomy, L"2027 - 2026 CBA");
    assert_order(L"ABC 2026-2027", roomy, L"2026-2027 CBA");
    assert_order(L"ABC 50% $1,000.5!", roomy, L"!$1,000.5 50% CBA");
    assert_order(L"AB go 12 34", roomy, L"go 12 34 BA");
    assert_order(L"@ 50% 1-2 3:4", roomy, L"3:4 2-1 %50 @");
}

TEST(brackets_are_paired_and_mirrored)
{
    assert_order(L"ABC (DEF) «G»", roomy, L"«G» (FED) CBA");
    assert_order(L"AB go(od)", roomy, L"go(od) BA");
    assert_order(L"go AB(CD)", roomy, L"go (DC)BA");
    assert_order(L"go AB (CD [x]) EF", roomy, L"go BA (DC [x]) FE");
    assert_order(L"AB go(od]", roomy, L"[go(od BA");
}

TEST(a_paragraph_keeps_its_direction_when_it_wraps)
{
    const struct fit narrow = {60, 400, 15, 1};
    assert_order(L"ABCDEFGHIJKLMNOPQRSTUVWXYZ good!", narrow, L"ZYXWVUTSRQPONMLKJIHGFEDCBA/!good");
    assert_order(L"AB!\ngood!", roomy, L"!BA/good!");
    assert_order(L"\u200fgood!", roomy, L"!good");
}

TEST(arabic_is_joined_and_runs_right_to_left)
{
    static const struct example examples[] = {{L"سنة 27", L"27 \ufe94\ufee8\ufeb3"},
                                              {L"السلام", L"\ufee1\ufefc\ufeb4\ufedf\ufe8d"},
                                              {L"لأ\u064eن", L"\ufee5\ufef7\u064e"},
                                              {L"مبـر", L"\ufeae\u0640\ufe92\ufee3"},
                                              {L"بھائی", L"\ufbfd\ufe8b\ufe8e\ufbad\ufe91"},
                                              {L"بڑے", L"\ufbae\ufb8d\ufe91"},
                                              {L"می\u200cرو", L"\ufeed\ufead\ufbfd\u200c\ufee3"}};
    struct fault fault;
    struct unifont *font =
        unifont_open(scratch_text("one.hex", "0416:FF818181818181818181818181818181\n"), &fault);
    for (int i = 0; i < COUNT(examples); i++) {
        wchar_t typed[20];
        wchar_t wanted[20];
        /* With a letter that can be drawn large, as this font has no Arabic. */
        swprintf(typed, COUNT(typed), L"x %ls", examples[i].typed);
        swprintf(wanted, COUNT(wanted), L"x %ls", examples[i].wanted);
        assert_text(drawn(typed, font, roomy), wanted);
    }
    /* The terminal's own characters are left as typed. */
    assert_text(drawn(L"لا لا\nب(", font, (struct fit){40, 8, 4, 1}), L"لا لا/ب(");
    unifont_close(font);
}

TEST(blank_lines_leave_one_gap)
{
    assert_text(drawn(L"a\nb\n\nc", NULL, roomy), L"a/b//c");
    assert_text(drawn(L"\n\na\n \n\n\nb\n\n", NULL, roomy), L"a//b");
}

TEST(no_page_starts_or_ends_with_a_gap)
{
    const struct fit three_lines = {40, 3 * DOTS_DOWN, 4, 9};
    assert_text(drawn(L"一\n二\n三\n\n四\n\n五", NULL, three_lines), L"一/二/三|四//五");
    assert_text(drawn(L"一\n二\n\n三\n四\n五", NULL, three_lines), L"一/二|三/四/五");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(colour_codes_are_dropped),
        CASE(other_controls_stay_visible),
        CASE(colour_codes_do_not_count_towards_the_limit),
        CASE(crlf_is_one_line_break),
        CASE(an_emoji_is_one_character_of_a_width_that_every_terminal_agrees_on),
        CASE(numbers_keep_their_signs_and_their_places),
        CASE(brackets_are_paired_and_mirrored),
        CASE(a_paragraph_keeps_its_direction_when_it_wraps),
        CASE(arabic_is_joined_and_runs_right_to_left),
        CASE(blank_lines_leave_one_gap),
        CASE(no_page_starts_or_ends_with_a_gap)};
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
