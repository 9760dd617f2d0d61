/* Logos, from Netpbm files and from text art. */
#include <fcntl.h>
#include <locale.h>
#include <unistd.h>

#include "support/files.h"
#include "support/testing.h"
#include "text/logo.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static struct logo *logo;
static struct fault fault;

static const char standard_hi[] = " _   _ _ \n| | | (_)\n| |_| | |\n|  _  | |\n|_| |_|_|\n";

static void parse(const char *bytes, size_t size)
{
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    logo_free(logo);
    logo = logo_parse(bytes, size, &fault);
}

static int pixel(int x, int y)
{
    return logo->pixels[y * logo->width + x];
}

static uint32_t colour_at(int x, int y)
{
    assert_between(pixel(x, y), 1, logo->colour_count);
    return logo->colours[pixel(x, y) - 1];
}

/* The middle of each square of `step` pixels, with a slash between rows. */
static const char *picture(const char *bytes, size_t size, int step)
{
    static char text[1000];
    char *next = text;
    parse(bytes, size);
    if (!logo)
        return fault.text;
    for (int y = step / 2; y < logo->height; y += step, *next++ = '/')
        for (int x = step / 2; x < logo->width; x += step)
            *next++ = ".123456789abc"[pixel(x, y)];
    next[-1] = '\0';
    return text;
}

static void paint(int width, int height, uint32_t (*colour)(int x, int y))
{
    char *bytes = malloc(32 + (size_t)width * height * 3);
    int size = sprintf(bytes, "P6 %d %d 255\n", width, height);
    for (int i = 0; i < width * height; i++)
        for (int shift = 16; shift >= 0; shift -= 8)
            bytes[size++] = (char)(colour(i % width, i / width) >> shift);
    parse(bytes, size);
    free(bytes);
    assert_non_null(logo);
}

TEST(every_netpbm_format_is_read_and_cropped)
{
    assert_string_equal(picture(BYTES("P1 # a\n4 3#b\r0000 01 1 0#c\n0100"), 1), "11/1.");
    assert_string_equal(picture(BYTES("P4 9 2\n\x80\xff\x20\x00"), 1), "1.......1/..1......");
    assert_string_equal(picture(BYTES("P2 4 2 3 3 0 3 3 3 3 0 3"), 1), "1./.1");
    assert_int_equal(logo->colour_count, 0);
    assert_string_equal(picture(BYTES("P5 5 1 255\n\n\xff\n\xff\n"), 1), "1.1");
    assert_int_equal(logo->colour_count, 0);
    assert_string_equal(picture(BYTES("P3 3 1 15 0 0 0 15 8 1 0 0 0"), 1), "1");
    assert_int_equal(colour_at(0, 0), 0xff8811);
    assert_string_equal(picture(BYTES("P6 1 1 65535\n\xff\xff\x80\x00\x00\xff"), 1),
                        "the picture is blank: nothing stands out from its background");
    parse(BYTES("P6 2 1 65535\n\xff\xff\x80\x00\x00\xff\0\0\0\0\0\0"));
    assert_int_equal(colour_at(0, 0), 0xff8001);
}

TEST(the_background_is_the_borders_colour_or_else_the_dark)
{
    assert_string_equal(picture(BYTES("P3 4 1 1  0 0 1  0 0 1  1 1 0  0 0 1"), 1), "1");
    assert_int_equal(colour_at(0, 0), 0xffff00);
    assert_string_equal(picture(BYTES("P3 3 1 9  9 0 0  1 1 1  0 9 0"), 1), "2.1");
    assert_int_equal(colour_at(0, 0), 0xff0000);
}

/* On white: red with pink edges, then yellow. */
static uint32_t soft_bars(int x, int y)
{
    static const uint32_t colours[] = {0xffffff, 0xf7c3c7, 0xe01020, 0xef878f, 0xffd070};
    return colours[y < 2 || y > 17 ? 0 : "0012222223004444400"[x] - '0'];
}

TEST(soft_edges_join_the_main_colours)
{
    paint(19, 20, soft_bars);
    assert_int_equal(logo->colour_count, 2);
    assert_int_equal(logo->width, 15);
    for (int x = 0; x < 8; x++)
        assert_int_equal(colour_at(x, 5), 0xe01020);
    assert_int_equal(colour_at(14, 5), 0xffd070);
}

static uint32_t many_colours(int x, int y)
{
    return (x / 8 * 63) << 16 | (y / 8 * 63) << 8 | 0xff;
}

TEST(many_colours_are_cut_to_twelve)
{
    paint(40, 40, many_colours);
    assert_int_equal(logo->colour_count, MAX_LOGO_COLOURS);
}

static uint32_t hairlines(int x, int y)
{
    return x == 1001 || y == 502 ? 0 : 0xffffff;
}

TEST(hairlines_survive_shrinking)
{
    paint(2048, 1024, hairlines);
    assert_int_equal(logo->width, 512);
    assert_int_equal(logo->height, 256);
    for (int y = 0; y < 256; y++)
        for (int x = 0; x < 512; x++)
            assert_int_equal(pixel(x, y), x == 250 || y == 125);
}

TEST(bad_files_are_refused_with_the_reason)
{
    static const char *const cases[][2] = {
        {"P4 4097 1\n", "over 4096 pixels"},
        {"P1 1 99999999999999999999 1", "over 4096 pixels"},
        {"P6 4096 4096 255\nabc", "cut short"},
        {"P5 2 1 256\nabc", "cut short"},
        {"P2 2 2 9 1 2 3", "cut short"},
        {"P3 1", "cut short"},
        {"P1 0 1 1", "a width and a height"},
        {"P2 1 1 65536 1", "maxval"},
        {"P2 1 1 0 0", "maxval"},
        {"P2 1 2 9 1 10", "row 2 has a value that is not from 0 to 9"},
        {"P1 2 1 12", "not from 0 to 1"},
        {"P1 1 1 0", "blank"},
        {" \n\t\033[31m\u2800\n", "blank"},
        {"", "blank"},
        {"##\xff", "neither UTF-8"},
        {"\x89PNG\r\n", "convert logo.png -background olive -flatten logo.ppm"},
        {"\xff\xd8\xff\xe0", "convert logo.jpg"},
        {"GIF89a", "convert logo.gif"},
        {"\ufeff\n<svg>", "convert logo.svg"}};
    for (int i = 0; i < COUNT(cases); i++) {
        parse(cases[i][0], strlen(cases[i][0]));
        assert_null(logo);
        assert_contains(fault.text, cases[i][1]);
    }
    char wide[2049];
    assert_contains(picture(memset(wide, '#', sizeof wide), sizeof wide, 1), "over 2048 columns");
}

static const char *read_from(const char *path)
{
    const int fd = open(path, O_RDONLY);
    assert_true(fd >= 0);
    logo_free(logo);
    logo = logo_read(fd, "badge", &fault);
    close(fd);
    return logo ? "" : fault.text;
}

TEST(a_file_is_read_up_to_the_limit_and_named_in_faults)
{
    assert_string_equal(read_from(scratch_text("logo", "P1 3 1 101")), "");
    assert_memory_equal(logo->pixels, "\1\0\1", 3);
    const char *path = scratch_text("logo", "P1 3 1 1");
    assert_string_equal(read_from(path), "badge: the picture is cut short");
    assert_int_equal(truncate(path, (16 << 20) + 1), 0);
    assert_string_equal(read_from(path), "badge: the file is over 16 MB; shrink it");
    assert_string_equal(read_from("/dev/zero"), "badge: the file is over 16 MB; shrink it");
    assert_contains(read_from(scratch_folder()), "cannot read badge: ");
}

TEST(art_keeps_its_columns)
{
    assert_string_equal(picture(BYTES("\ufeff#\t#\r\n 新e\u0301 X"), 8),
                        "1.......1/1.......1/.111.1.../.111.1...");
    assert_int_equal(logo->colour_count, 0);
    assert_string_equal(picture(BYTES("# #\r #\r"), 8), "1.1/1.1/.1./.1.");
    assert_string_equal(picture(BYTES("\033[?25l#\033]0;title\a \033(B#\033]8;;\033\\\033[2K"), 8),
                        "1.1/1.1");
}

TEST(blocks_and_braille_have_their_own_shapes)
{
    assert_string_equal(picture(BYTES("⠑⡀⣿"), 4), "1...11/.1..11/....11/..1.11");
    assert_string_equal(picture(BYTES("▀▂▌▐▞░█"), 4),
                        "11..1..1.1..11/11..1..1.1..11/....1..11...11/..111..11...11");
}

static int flood(int x, int y, bool ink)
{
    static int stack[4 * 80 * 80];
    int size = 0;
    int top = 0;
    for (stack[top++] = y * logo->width + x; top;) {
        const int at = stack[--top];
        if (logo->pixels[at] != ink)
            continue;
        logo->pixels[at] = 9;
        size++;
        stack[top++] = at - (at % logo->width > 0);
        stack[top++] = at + (at % logo->width < logo->width - 1);
        stack[top++] = at < logo->width ? at : at - logo->width;
        stack[top++] = at / logo->width < logo->height - 1 ? at + logo->width : at;
    }
    return size;
}

/* Areas without ink that touch no edge. */
static int count_holes(const char *art)
{
    int holes = 0;
    parse(art, strlen(art));
    for (int pass = 0; pass < 2; pass++)
        for (int y = 0; y < logo->height; y++)
            for (int x = 0; x < logo->width; x++)
                if (pass || x == 0 || y == 0 || x == logo->width - 1 || y == logo->height - 1)
                    holes += flood(x, y, false) && pass;
    return holes;
}

TEST(strokes_join_into_closed_outlines)
{
    assert_int_equal(count_holes(standard_hi), 3); /* the H, the i and its dot */
    assert_int_equal(count_holes("  __\n / /\n/_/"), 1);
    assert_int_equal(count_holes("╭─┬─╗\n└─┴─╯"), 2);
    assert_int_equal(count_holes("+--+\n|  |\n+- +"), 0);
    parse(BYTES("/_"));
    for (int x = 2; x < logo->width - 2; x++)
        assert_int_equal(pixel(x, logo->height - 2), 1);
    parse(BYTES("|"));
    assert_int_equal(logo->width, 6); /* of the 8 in a cell */
}

TEST(escape_codes_colour_art)
{
    static const uint32_t wanted[] = {0xcd0000, 0x00ff00, 0xff8700, 0x0a64c8,
                                      0xffffff, 0x0000ee, 0xcd00cd, 0x767676};
    parse(BYTES("\033[1;31m#\033[92m#\033[38;5;208m#\033[38;2;10;100;200m#\033[m#\033[44m "
                "\033[0;7;35m \033[0;38:2::118:118:118m#\033[40m "));
    assert_int_equal(logo->width, 8 * COUNT(wanted));
    for (int i = 0; i < COUNT(wanted); i++)
        assert_int_equal(colour_at(8 * i, 0), wanted[i]);
    assert_string_equal(picture(BYTES("\033[7m \033[27m \033[7m "), 8), "1.1/1.1");
    parse(BYTES("\033[31;42m▀"));
    assert_int_equal(colour_at(0, 7), 0xcd0000);
    assert_int_equal(colour_at(0, 8), 0x00cd00);
}

TEST(art_is_told_from_words)
{
    static const char *const art[] = {standard_hi,  "#  # #\n#### #\n#  # #",
                                      "|_|o\n| ||", "█▀█\n▀▀▀",
                                      "⣿⠉⣿\n⠛⠛⠛",   "\033[38;5;208m##\n\033[0m##"};
    static const char *const words[] = {"",
                                        "/\\/\\/\\\n",
                                        "Happy birthday,\nAnna!",
                                        "新年\n快乐",
                                        "سنة\nسعيدة",
                                        "3\n2\n1",
                                        "2030-01-01\n12:00",
                                        "🎉 🎉\n🎂",
                                        ":-)\n:-)",
                                        "┌────────┐\n│ Hi Bob │\n└────────┘",
                                        "[====>     ] 50%\n[==========] 100%\n------------"};
    setlocale(LC_CTYPE, "C.UTF-8");
    for (int i = 0; i < COUNT(art); i++)
        assert_string_equal(logo_is_art(art[i]) ? "art" : art[i], "art");
    for (int i = 0; i < COUNT(words); i++)
        assert_string_equal(logo_is_art(words[i]) ? words[i] : "words", "words");
}

RUN_TESTS(CASE(every_netpbm_format_is_read_and_cropped),
          CASE(the_background_is_the_borders_colour_or_else_the_dark),
          CASE(soft_edges_join_the_main_colours), CASE(many_colours_are_cut_to_twelve),
          CASE(hairlines_survive_shrinking), CASE(bad_files_are_refused_with_the_reason),
          CASE(a_file_is_read_up_to_the_limit_and_named_in_faults), CASE(art_keeps_its_columns),
          CASE(blocks_and_braille_have_their_own_shapes), CASE(strokes_join_into_closed_outlines),
          CASE(escape_codes_colour_art), CASE(art_is_told_from_words))
