/* What is written out: frames as text, casts, whole files, and what the program says of itself. */
#include <fcntl.h>
#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/about.h"
#include "export/cast.h"
#include "export/output.h"
#include "export/text.h"
#include "support/files.h"
#include "support/testing.h"

static int real_output;

static void capture(void)
{
    fflush(stdout);
    real_output = dup(STDOUT_FILENO);
    const int file = open(scratch_text("captured", ""), O_WRONLY);
    dup2(file, STDOUT_FILENO);
    close(file);
}

static const char *captured(void)
{
    char path[PATH_MAX];
    fflush(stdout);
    dup2(real_output, STDOUT_FILENO);
    close(real_output);
    snprintf(path, sizeof path, "%s/captured", scratch_folder());
    return file_text(path);
}

/* One row: a blank, and two stars of one colour. */
static const char *printed(enum depth depth, enum paint paint, int hue, int shade)
{
    struct frame frame = {.depth = depth, .paint = paint};
    frame_resize(&frame, 3, 1);
    for (int i = 0; i < 3; i++)
        frame.backgrounds[i] = (struct rgb){7, 18, 29};
    for (int i = 1; i < 3; i++)
        frame_put(&frame, i, (struct tile){'*', hue, shade, WEIGHT_HEAD});
    capture();
    export_text(&frame);
    frame_free(&frame);
    return captured();
}

TEST(a_frame_is_printed_in_the_codes_of_its_depth)
{
    assert_string_equal(printed(DEPTH_NONE, PAINT_NONE, HUE_RED, SHADE_FULL), " **\n");
    assert_string_equal(printed(DEPTH_16, PAINT_NONE, HUE_WHITE, SHADE_FULL), " **\n");
    assert_string_equal(printed(DEPTH_16, PAINT_NONE, HUE_RED, SHADE_FULL),
                        " \033[0;31m**\033[0m\n");
    assert_string_equal(printed(DEPTH_16, PAINT_BLACK, HUE_RED, SHADE_FULL),
                        "\033[0;40m \033[0;1;91;40m**\033[0m\n");
    assert_contains(printed(DEPTH_8, PAINT_BLACK, HUE_GREEN, SHADE_FULL), "[0;1;32;40m**");
    assert_contains(printed(DEPTH_256, PAINT_GREYS, HUE_RED, SHADE_FULL), ";48;5;233m**");
    assert_contains(printed(DEPTH_24BIT, PAINT_EXACT, HUE_RED, SHADE_FULL), ";48;2;7;18;29m**");
}

TEST(with_no_sky_every_shade_is_printed_as_a_middling_one)
{
    for (int shade = 0; shade < SHADE_COUNT; shade++) {
        const char *text = printed(DEPTH_256, PAINT_NONE, HUE_GREEN, shade);
        assert_contains(text, "38;5;");
        const int colour = (int)strtol(strstr(text, "38;5;") + 5, NULL, 10);
        assert_between(rgb_brightness(rgb_of_colour(colour)), 60, 170);
    }
}

TEST(a_caption_replaces_any_that_it_overlaps_and_stays_in_the_frame)
{
    struct frame frame = {.depth = DEPTH_NONE};
    setlocale(LC_CTYPE, "C.UTF-8");
    frame_resize(&frame, 5, 1);
    static const struct caption captions[] = {{{L"新", 2}, 0},   {{L"a", 1}, 1},    {{L"b", 1}, 3},
                                              {{L"年", 2}, 2},   {{L"新", 2}, 4},   {{L"c", 1}, -1},
                                              {{L"d", 1}, 0, 1}, {{L"e", 1}, 0, -1}};
    for (int i = 0; i < COUNT(captions); i++)
        frame_caption(&frame, &captions[i]);
    capture();
    export_text(&frame);
    assert_string_equal(captured(), " a年 \n");
    assert_int_equal(frame.caption_count, 2);
    frame_free(&frame);
}

TEST(a_cast_is_lines_of_json)
{
    capture();
    cast_begin(stdout, 80, 24);
    cast_add(stdout, 1.5, "\033a \"\\é");
    const char *text = captured();
    assert_contains(text, "{\"version\": 2, \"width\": 80, \"height\": 24, ");
    assert_contains(text, "}}\n[1.5000, \"o\", \"\\u001ba \\u0022\\u005cé\"]\n");
}

TEST(a_file_is_replaced_only_by_a_whole_one_and_keeps_its_mode)
{
    const char *path = scratch_text("kept", "old");
    struct output output;
    struct fault fault;
    struct stat status;
    chmod(path, 0640);
    for (int good = 0; good <= 1; good++) {
        assert_true(output_open(&output, path, &fault));
        fputs("new", output.file);
        assert_int_equal(output_close(&output, good, &fault), good);
        assert_string_equal(file_text(path), good ? "new" : "old");
        assert_true(access(output.draft, F_OK) < 0);
    }
    assert_true(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_false(output_open(&output, scratch_folder(), &fault));
    assert_contains(fault.text, "not a plain file");
}

TEST(the_help_names_every_option_within_eighty_columns)
{
    capture();
    about_help();
    const char *text = captured();
    for (int row = 0; row < option_names.count; row++)
        assert_contains(text, names_at(&option_names, row));
    assert_contains(text, "\nCelebrate:\n  -d, --duration TIME ");
    assert_contains(text, "\n      --inline[=ROWS] ");
    assert_contains(text, " --no-mouse");
    for (; *text; text += strcspn(text, "\n") + 1)
        assert_between(strcspn(text, "\n"), 0, 80);
}

TEST(completions_offer_choices_files_and_negations)
{
    static const struct {
        enum completion shell;
        const char *part;
    } cases[] = {{COMPLETE_BASH, "    --sky) words='auto night off' ;;\n"},
                 {COMPLETE_BASH, "    --logo) words=''; files=1 ;;\n"},
                 {COMPLETE_BASH, "    --duration | -d) words=''"},
                 {COMPLETE_BASH, " --calm --no-calm --sky "},
                 {COMPLETE_BASH, " --help --version '"},
                 {COMPLETE_ZSH, ":sky:{compadd auto night off}' \\\n"},
                 {COMPLETE_ZSH, ":shells:{_values -s , item peony "},
                 {COMPLETE_ZSH, ":show:{_files; compadd birthday "},
                 {COMPLETE_ZSH, ":logo:_files'"},
                 {COMPLETE_ZSH, "'*--inline=-["},
                 {COMPLETE_ZSH, "'*-d+["},
                 {COMPLETE_ZSH, "'--no-calm'"},
                 {COMPLETE_FISH, " -x -a 'auto night off'\n"},
                 {COMPLETE_FISH, " -r -F -a 'birthday "},
                 {COMPLETE_FISH, " -s d -x"},
                 {COMPLETE_FISH, " -l no-calm\n"}};
    for (int i = 0; i < COUNT(cases); i++) {
        capture();
        about_completion(cases[i].shell);
        assert_contains(captured(), cases[i].part);
    }
}

RUN_TESTS(CASE(a_frame_is_printed_in_the_codes_of_its_depth),
          CASE(with_no_sky_every_shade_is_printed_as_a_middling_one),
          CASE(a_caption_replaces_any_that_it_overlaps_and_stays_in_the_frame),
          CASE(a_cast_is_lines_of_json),
          CASE(a_file_is_replaced_only_by_a_whole_one_and_keeps_its_mode),
          CASE(the_help_names_every_option_within_eighty_columns),
          CASE(completions_offer_choices_files_and_negations))
