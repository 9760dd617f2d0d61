/* Keys, clicks and live cues, on the real binary. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/keys.h"
#include "base/rng.h"
#include "support/expect.h"

static int braille_within(const struct rig *rig, struct box box)
{
    int count = 0;
    for (int row = (int)box.top; row < (int)box.bottom; row++)
        for (int col = (int)box.left; col < (int)box.right; col++)
            count += rig_cell(rig, col, row).chars[0] >> 8 == 0x28;
    return count;
}

/* A show with nothing in the sky. */
static struct rig *at_rest(void)
{
    struct rig *rig = rig_start(PLAIN, "exec $FW --scene none --speed 3");
    await_frames(rig, 1);
    rig_type(rig, "a");
    AWAIT(rig, shows(rig, "automatic show off"));
    await_silence(rig, 0.6);
    AWAIT(rig, braille(rig) == 0);
    return rig;
}

TEST(the_hint_fades_and_the_help_lists_every_key)
{
    struct rig *rig = rig_start(PLAIN, "exec $FW");
    AWAIT(rig, shows(rig, "? help  q quit"));
    rig_type(rig, "?");
    for (int row = 0; row < key_names.count; row++)
        AWAIT(rig, shows(rig, key_table[row].help));
    AWAIT(rig, shows(rig, "3 willow"));
    rig_type(rig, "\033");
    AWAIT(rig, !shows(rig, "suspend") && !shows(rig, "? help"));
    assert_false(rig->ended);
    quit(rig);
}

TEST(a_changed_setting_shows)
{
    static const char *const presses[][2] = {
        {"+", "density 1.2"},     {"--", "density 0.84"}, {">>>>", "speed 2"}, {"<", "speed 1.7"},
        {"c", "palette rainbow"}, {"3", "willow"},        {"f", "finale"},     {"s", "scene none"},
        {"\033[C", "0:0"},        {"g", "glyphs blocks"}};
    struct rig *rig = rig_start(PLAIN, "exec $FW");
    await_frames(rig, 1);
    for (int i = 0; i < COUNT(presses); i++) {
        rig_type(rig, presses[i][0]);
        AWAIT(rig, shows(rig, presses[i][1]));
    }
    AWAIT(rig, braille(rig) == 0 && rig_count(rig, 0x2580, 0x2588) > 20);
    quit(rig);
}

TEST(a_click_and_the_space_bar_launch)
{
    struct rig *rig = at_rest();
    rig_type(rig, "\033[<0;65;8M\033[<0;65;8m");
    AWAIT(rig, braille_within(rig, (struct box){58, 4, 72, 11}) > 25);
    assert_int_equal(braille_within(rig, (struct box){0, 0, 40, 24}), 0);
    AWAIT(rig, braille(rig) == 0);
    rig_type(rig, " ");
    AWAIT(rig, braille(rig) > 30);
    quit(rig);
}

TEST(a_drag_lays_a_line_of_shells)
{
    struct rig *rig = at_rest();
    for (int col = 10; col <= 70; col++) {
        char report[32];
        snprintf(report, sizeof report, "\033[<%d;%d;8M", col > 10 ? 32 : 0, col);
        rig_type(rig, report);
    }
    AWAIT(rig, braille_within(rig, (struct box){20, 4, 30, 11}) > 25 &&
                   braille_within(rig, (struct box){50, 4, 60, 11}) > 25);
    quit(rig);
}

TEST(the_arrows_seek_and_show_the_time)
{
    struct rig *rig = rig_start(
        (struct rig_setup){40, 3},
        "printf '30 text Late hold=20\n60 peony' >$SCRATCH/seek; exec $FW --show $SCRATCH/seek --start 32");
    AWAIT(rig, shows(rig, "Late"));
    rig_type(rig, "\033[D\033OD\033[D");
    AWAIT(rig, shows(rig, "0:1") && !shows(rig, "Late"));
    rig_type(rig, "\033[C\033[C\033[C");
    AWAIT(rig, shows(rig, "0:3") && shows(rig, "Late"));
    quit(rig);
}

TEST(pause_is_silent_and_steps_a_frame_at_a_time)
{
    struct rig *rig = rig_start(PLAIN, "exec $FW --speed 4");
    AWAIT(rig, braille(rig) > 100);
    rig_type(rig, "\033[200~q\033[201~\033[A\033qp");
    AWAIT(rig, shows(rig, "paused"));
    await_silence(rig, 0.5);
    char *still = strdup(rig_text(rig));
    const int frames = rig->frames;
    rig_type(rig, "\f");
    await_frames(rig, 1);
    AWAIT(rig, !rig->modes[2026]);
    assert_int_equal(rig_count(rig, 'a', 'z'), strlen("paused"));
    rig_type(rig, ".");
    await_frames(rig, 1);
    await_silence(rig, 0.3);
    assert_string_not_equal(rig_text(rig), still);
    assert_int_equal(rig->frames, frames + 2);
    free(still);
    rig_type(rig, "p");
    await_frames(rig, 10);
    quit(rig);
}

TEST(live_cues_fire_as_they_come_and_a_bad_one_is_reported)
{
    char path[256];
    snprintf(path, sizeof path, "%s/cues", scratch_folder());
    assert_int_equal(mkfifo(path, 0600), 0);
    struct rig *rig = rig_start(PLAIN, "exec $FW --scene none --speed 3 --show - <$SCRATCH/cues");
    const int cues = open(path, O_WRONLY);
    dprintf(cues, "peonny\033[2J\nquit\n");
    AWAIT(rig, shows(rig, "standard input:2: unknown"));
    assert_int_equal(braille(rig), 0);
    dprintf(cues, "palette = red\r\npeony x=20%%\r\n");
    AWAIT(rig, braille_within(rig, (struct box){0, 0, 40, 24}) > 40 && wrote(rig, "38;5;196m"));
    close(cues);
    await_exit(rig);
    assert_contains(rig_text(rig),
                    "fireworks: standard input:1: unknown shell or sequence 'peonny?[2J'");
    assert_clean_exit(rig, 0);
}

TEST(a_flood_is_thinned_and_keys_still_work)
{
    struct rig *rig = rig_start(PLAIN, "yes peony | $FW --speed 2 --show -");
    AWAIT(rig, braille(rig) > 200);
    quit(rig);
    assert_clean_exit(rig_start(PLAIN, "yes peony | head -n 100000 | $FW --speed 4 --show -"), 0);
}

TEST(wide_characters_keep_their_width)
{
    scratch_text("a.hex", "0041:0000000018242442427E424242420000\n");
    struct rig *rig = rig_start(PLAIN, "exec $FW --font $SCRATCH/a.hex --scene none -d 3 新年快乐");
    AWAIT(rig, shows(rig, "新年快乐"));
    assert_int_equal(rig_cell(rig, 36, 9).chars[0], L'新');
    AWAIT(rig, rig_count(rig, 0x4e00, 0x9fff) == 0);
    assert_true(rig->modes[1049]);
    assert_clean_exit(rig, 0);
}

static void storm(uint64_t seed)
{
    static const char keys[] = " 123456789fp.+-<>cgsa?\f";
    static const int signals[] = {SIGWINCH, SIGCONT, SIGTSTP};
    static const char *const shows[] = {"--clock --scene lake 新年 Zoë",
                                        "--countdown 2s --sky night --scene city Go"};
    struct rng rng = {seed};
    struct rig *rig = rig_start(PLAIN, "exec $FW --seed %d %s", (int)seed, shows[seed % 2]);
    await_frames(rig, 1);
    for (int i = 0; i < 400 && !rig->ended; i++) {
        char bytes[32] = {keys[rng_below(&rng, COUNT(keys) - 1)]};
        const int kind = rng_below(&rng, 20);
        if (kind < 5)
            snprintf(bytes, sizeof bytes, "\033[<0;%d;%dM", rng_below(&rng, 300),
                     rng_below(&rng, 99));
        if (kind == 5)
            rig_resize(rig, 1 + rng_below(&rng, 160), 1 + rng_below(&rng, 50));
        rig_type(rig, bytes);
        if (kind == 6)
            kill(rig->pid, signals[rng_below(&rng, COUNT(signals))]);
        rig_pump(rig);
    }
    kill(rig->pid, SIGTERM);
    assert_int_equal(await_exit(rig), -SIGTERM);
    assert_screen_restored(rig);
    rig_stop(rig);
}

TEST(storms_of_keys_clicks_resizes_and_signals)
{
    for (uint64_t seed = 1; seed <= 2; seed++)
        storm(seed);
}

RUN_TESTS(CASE(the_hint_fades_and_the_help_lists_every_key), CASE(a_changed_setting_shows),
          CASE(a_click_and_the_space_bar_launch), CASE(pause_is_silent_and_steps_a_frame_at_a_time),
          CASE(live_cues_fire_as_they_come_and_a_bad_one_is_reported),
          CASE(a_flood_is_thinned_and_keys_still_work), CASE(wide_characters_keep_their_width),
          CASE(a_drag_lays_a_line_of_shells), CASE(the_arrows_seek_and_show_the_time),
          CASE(storms_of_keys_clicks_resizes_and_signals))
