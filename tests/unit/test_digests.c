/*
 * A hash of every frame of some small shows. It says that a picture has changed, not that it is
 * wrong: after a change that is meant, run `make golden`.
 */
#include <inttypes.h>
#include <time.h>

#include "app/print.h"
#include "export/pixels.h"
#include "link/damage.h"
#include "show/sequences.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

#define DIGESTS "tests/golden/digests.list"

/* Other C libraries and processors round some functions differently. */
#if defined(__x86_64__) && defined(__GLIBC__)
enum { COMPARABLE = true };
#else
enum { COMPARABLE = false };
#endif

enum extra { PLAIN, PIXELS, DAMAGE, RESIZES, SEEKS };

struct scenario {
    const char *name;
    int cols, rows, seconds;
    int stride; /* steps between frames */
    const char *arguments, *script;
    enum extra extra;
};

static const char cues[] =
    "tempo = 120\nevery 1..2 random size=tiny..small until=9\n2b comet from=20% x=60% y=70%\n"
    "+1 willow color=teal x=10%..30% wait=0.5\n3 palette = ice\n4 sweep color=red,#0057b8\n"
    "4 scene = lake\n5 text \"One\\ntwo\" x=30% y=70% size=0.7 hold=1 color=red,lime\n"
    "5.5 text Three\n7 every 2b text Four until=9\n8 glow = 2\n9 fountain x=40% size=large";

static const char flashes[] = "every 0.2 salute size=3 until=3\n"
                              "3 every 0.3 peony x=50% y=50% count=900 color=red until=7";

/* clang-format off */
static const struct scenario scenarios[] = {
    {"programme",   100, 30, 260, 37, "--scene harbour"},
    {"wide",        240, 12, 120, 53, "--scene stars --density 2 --palette neon"},
    {"tall",        40,  60, 100, 53, "--scene lake --duration 90"},
    {"large",       200, 50, 12,  23, "--scene harbour --duration 12 --closing Bye Hello"},
    {"finale",      80,  24, 45,  19, "--show finale --scene city"},
    {"midnight",    80,  24, 90,  19, "--countdown 15s --label Launch --scene city Happy 2031"},
    {"days",        100, 30, 4,   29, "--countdown 49h --clock"},
    {"hours",       80,  14, 4,   29, "--countdown 3602s"},
    {"clock",       80,  24, 70,  59, "--clock=12 --density 0.3 --shells ring,comet"},
    {"calm",        80,  24, 70,  29, "--calm --duration 70 --scene lake Hush"},
    {"birthday",    80,  24, 60,  29, "--show birthday --screensaver Zoë"},
    {"newyear",     80,  24, 30,  29, "--show newyear -d 30 --palette teal,#ffd1dc,209 --speed 2"},
    {"quiet",       60,  20, 30,  29, "--show quiet --glow 0.5"},
    {"meteor",      80,  24, 6,   7,  "--show meteor"},
    {"romance",     80,  24, 6,   7,  "--show romance"},
    {"cues",        80,  24, 20,  11, "", cues},
    {"words",       120, 36, 100, 41, "--shells fan -m ABCDEFGHIJKLM\\nNOPQRSTUVWXYZ "
        "-m abcdefghijklm\\nnopqrstuvwxyz -m 0123456789\\n!\"#$%&'()*+,-./ -m See:;<=>?@[\\]^_`{|}~it "
        "-m ÀÁÂÃÄÅÆÇÈÐÑØÞß\\nàéîõüåæçðøþÿ¡¿ -m ŁłŒœŠžğİıőęā€£ -m 🎉🚀🎂❤⭐🎆\\n🎈🎁🔥✨👍✅"},
    {"pages",       50,  16, 40,  23, "-d 40 Words that need several lines, and more than one page, "
        "with an unbreakablylongwordinthemiddle and a well-known end"},
    {"scripts",     60,  20, 20,  23, "--font $/tiny.hex -m 新Ж年 -m שלום(12) -m سلام"},
    {"small",       24,  4,  12,  13, "--scene harbour -d 12 Too small for sparks"},
    {"art",         80,  24, 8,   17, "--logo $/art.txt"},
    {"picture",     80,  24, 8,   17, "--logo $/picture.ppm --glyphs blocks"},
    {"blocks-256",  80,  24, 10,  13, "--glyphs blocks --colors 256 --scene harbour Hi", NULL, DAMAGE},
    {"ascii-16",    80,  24, 10,  13, "--glyphs ascii --colors 16 --scene harbour Hi", NULL, DAMAGE},
    {"8",           60,  20, 6,   13, "--colors 8 --scene lake"},
    {"none",        60,  20, 6,   13, "--colors none --scene city"},
    {"sky-off",     60,  20, 6,   13, "--sky off --scene harbour"},
    {"flashes",     60,  20, 9,   2,  "--glyphs blocks", flashes},
    {"calm-flashes", 60, 20, 9,   3,  "--calm --glyphs blocks", flashes},
    {"damage",      80,  24, 10,  2,  "--scene harbour --density 2 --font $/tiny.hex OKЖ", NULL, DAMAGE},
    {"pixels",      40,  12, 5,   31, "--scene harbour --font $/tiny.hex --countdown 20s --label Qé新Ж", NULL, PIXELS},
    {"pixels-blocks", 40, 12, 4,  47, "--scene city --glyphs blocks", NULL, PIXELS},
    {"resizes",     80,  24, 12,  17, "--scene harbour --clock Hi", NULL, RESIZES},
    {"seeks",       60,  20, 900, 9000, "--scene harbour Hi", NULL, SEEKS},
};
/* clang-format on */

static uint64_t digest;
static char table[8192];

static void add(uint64_t value)
{
    digest = (digest ^ value) * 0x100000001b3U;
    digest ^= digest >> 29;
}

static void add_frame(const struct frame *frame)
{
    for (int i = 0; i < frame->cols * frame->rows; i++) {
        const struct tile tile = frame->tiles[i];
        add(frame->paint == PAINT_NONE ? 0 : rgb_packed(frame->backgrounds[i]));
        if (tile.glyph == GLYPH_BLANK)
            continue;
        add((uint64_t)tile.glyph << 24 | tile.hue << 16 | tile.shade << 8 | tile.weight);
        add(frame_colour(frame, tile));
    }
    for (int i = 0; i < frame->caption_count; i++)
        add(frame->captions[i].cluster.text[0]);
}

static void add_pixels(const struct frame *frame, const struct unifont *font)
{
    for (int cell_width = 4; cell_width <= 8; cell_width += 2) {
        struct pixels pixels;
        pixels_start(&pixels, frame->cols, frame->rows, cell_width, font);
        pixels_draw(&pixels, frame);
        for (int i = 0; i < pixels.width * pixels.height; i++)
            add(rgb_packed(pixels.image[i]));
        pixels_stop(&pixels);
    }
}

static void add_damage(struct damage *damage, const struct frame *frame, int number)
{
    const struct change_limits limits = {20 + number % 23 * 30, 1 + number / 16 % 3,
                                         (float)(1 + number / 40 % 2)};
    const struct change_list list = damage_list(damage, frame, limits);
    for (const struct change *next = list.changes; next < list.changes + list.count; next++) {
        add((uint64_t)next->col << 32 | next->row << 16 | next->glyph);
        add((uint64_t)next->pen.colour << 32 | next->pen.bold << 24 | rgb_packed(next->background));
    }
    add(list.chosen * 2 + list.complete);
    add(list.stars_sent * 10000 + list.stars_wanted);
}

/* A $ before a slash stands for the scratch folder. */
static struct headless *start(const struct scenario *scenario)
{
    char line[2048] = "";
    const char *folder = strstr(scenario->arguments, "$/");
    if (folder)
        snprintf(line, sizeof line, "%.*s%s%s", (int)(folder - scenario->arguments),
                 scenario->arguments, scratch_folder(), folder + 1);
    else
        snprintf(line, sizeof line, "--font %s/tiny.hex %s", scratch_folder(), scenario->arguments);
    return headless_start(scenario->cols, scenario->rows, "--seed %d %s %s %s", scenario->seconds,
                          line, scenario->script ? "--show" : "",
                          scenario->script ? scratch_text("digest.show", scenario->script) : "");
}

static void play(const struct scenario *scenario)
{
    struct headless *show = start(scenario);
    struct engine *engine = &show->engine;
    struct damage *damage = damage_create();
    damage_resize(damage, scenario->cols, scenario->rows);
    if (scenario->seconds <= 20)
        add(print_moment(&show->setup, engine->display.window));
    for (int number = 1; number * scenario->stride <= scenario->seconds * STEPS_PER_SECOND;
         number++) {
        const int step = number * scenario->stride;
        if (scenario->extra == SEEKS)
            engine_seek(engine, step);
        while (sim_now(engine->sim) < step)
            engine_step_offline(engine);
        if (scenario->extra == RESIZES && number % 5 == 0)
            headless_resize(show, (struct window){50 + number / 10 * 17 % 60,
                                                  12 + (number + 5) / 10 * 5, 2.2F});
        const struct frame *frame = engine_draw(engine, seconds_in(step), number % 4 != 0);
        add_frame(frame);
        add(show_is_over(engine->show));
        if (scenario->extra == PIXELS)
            add_pixels(frame, show->setup.font);
        if (scenario->extra == DAMAGE)
            add_damage(damage, frame, number);
    }
    damage_destroy(damage);
    headless_stop(show);
    snprintf(table + strlen(table), sizeof table - strlen(table), "%08" PRIx32 " %s\n",
             (uint32_t)digest, scenario->name);
    digest = 0;
}

static void play_each(const struct names *names, int seconds, int stride)
{
    for (int row = 0; row < names->count; row++) {
        char script[64];
        snprintf(script, sizeof script, "2 %s", names_at(names, row));
        play(&(struct scenario){script + 2, 96, 32, seconds, stride, "", script});
    }
}

static void write_inputs(void)
{
    scratch_text("tiny.hex",
                 "5E74:10001FFC2080408080801FF8108010801080FFFE008000800080008000800080\n"
                 "65B0:100008047F78004022401440FF7E084808487F4808482A484948888828881108\n");
    scratch_text("art.txt", "\033[31m /\\_/\\ \033[1;32m ▄█▀▌\033[0m ┌─┬┐\n"
                            "( o.o ) \033[38;5;33m⣿⠛⡆░\033[0m ╚═╩╝\n"
                            "\\|/ _/\\_ +--+ .-'`, \\ / [=] ╭╮╱╲ ▗▚▛▏▁\n"
                            "/|\\ \\__/ |  | :;~vV  X  {_} ╰╯┼┃ ▓▒▐▔▆\n"
                            " > ^ <  \033[38;2;250;120;9m#@*+\033[44m |-=\033[0m\n");
    scratch_text("picture.ppm", "P3 4 3 9\n0 0 0  9 0 0  8 1 0  0 0 0\n"
                                "0 9 0  0 0 0  9 9 9  2 3 9\n0 0 0  9 7 0  1 1 1  0 0 0\n");
}

TEST(every_show_looks_as_it_did)
{
    if (!COMPARABLE)
        skip();
    setenv("TZ", "UTC0", true);
    tzset();
    write_inputs();
    for (int i = 0; i < COUNT(scenarios); i++)
        play(&scenarios[i]);
    play_each(&shell_names, 9, 13);
    play_each(&sequence_names, 21, 43);
    if (getenv("GOLDEN")) {
        FILE *file = fopen(DIGESTS, "w");
        assert_true(file && fputs(table, file) >= 0 && fclose(file) == 0);
    }
    const char *golden = file_text(DIGESTS);
    const bool same = strcmp(golden, table) == 0;
    for (const char *line = strtok(table, "\n"); line; line = strtok(NULL, "\n"))
        if (!strstr(golden, line))
            print_error("changed: %s\n", line);
    assert_true(same);
}

RUN_TESTS(CASE(every_show_looks_as_it_did))
