/* --record on the real binary, with a script in place of ffmpeg. */
#include "support/expect.h"

#define SMALL "$FW --seed 1 --size 20x6 "

static int status;

/* It keeps its arguments and its input and writes its target, between $FIRST and $THEN. */
static const char encoder[] = "#!/bin/sh\n"
                              "echo \"$*\" >arguments\n"
                              "eval \"$FIRST\"\n"
                              "cat >frames\n"
                              "for target; do :; done\n"
                              "echo new >\"${target#file:}\"\n"
                              "eval \"$THEN\"\n";

/* What it wrote to both outputs, in a folder that holds only old/a.cast and old/a.mp4. */
static const char *run(const char *command)
{
    char line[1536];
    scratch_text("ffmpeg", encoder);
    snprintf(
        line, sizeof line,
        "cd $SCRATCH; chmod +x ffmpeg; unset NO_COLOR FIRST THEN; export LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$PWD PATH=$PWD:$PATH; rm -rf w; mkdir -p w/old; cd w; echo old >old/a.cast; echo old >old/a.mp4; { %s; } 2>&1",
        command);
    return command_output(line, &status);
}

static void assert_says(const char *command, const char *wanted)
{
    const char *said = run(command);
    if (strcmp(said, wanted) != 0)
        fail_msg("%s\ngave \"%.600s\", not \"%s\"", command, said, wanted);
}

static void assert_old_files_are_kept(void)
{
    assert_string_equal(command_output("cd $SCRATCH/w/old; cat *; ls -A", &(int){0}),
                        "old\nold\na.cast\na.mp4\n");
}

TEST(each_format_has_its_size_rate_and_encoder)
{
    static const struct {
        const char *options, *input, *codec, *container;
        int bytes;
    } cases[] = {
        {"a.gif -d 0.25", "540x312 -framerate 12 ", "dither=none", "-f gif ", 540 * 312 * 3 * 3},
        {"a.MP4 -d 0.1", "960x576 -framerate 30 ", "libx264", "-f mp4 ", 960 * 576 * 3 * 3},
        {"a.webm -d 0.1", "960x576 -framerate 30 ", "libvpx-vp9", "-f webm ", 960 * 576 * 3 * 3},
        {"a.png --print=0", "960x576 -framerate 1 ", "-c:v png", "-f image2pipe ", 960 * 576 * 3},
        {"a.b.mp4 --size 3x2 --fps 2", "24x32 -framerate 2 ", "yuv420p", "+faststart",
         24 * 32 * 3 * 30},
        {"a.webm --size 3x2 --fps 1 -d 0.1", "24x32 -framerate 1 ", "yuv420p", "-colorspace bt709",
         24 * 32 * 3}};
    for (int i = 0; i < COUNT(cases); i++) {
        char command[256];
        snprintf(command, sizeof command, "$FW --record %s && wc -c <frames && cat arguments a.*",
                 cases[i].options);
        const char *said = run(command);
        assert_int_equal(strtol(said, NULL, 10), cases[i].bytes);
        assert_contains(said, "-loglevel error -y -f rawvideo -pixel_format rgb24 ");
        assert_contains(said, cases[i].input);
        assert_contains(said, cases[i].codec);
        assert_contains(said, cases[i].container);
        assert_contains(said, " file:");
        assert_contains(said, "\nnew\n");
    }
}

/* Frames of 160x96 pixels. The glow eases in from the first frame, so it is turned off. */
#define FRAMES SMALL "--glow 0 --scene none --sky off --fps 2 --show ../s --record a.mp4 "

TEST(start_and_print_are_times_by_the_clock_at_any_speed)
{
    scratch_text("s", "1 peony\n3 ring\n4 willow\n5 peony\n30 peony\n");
    assert_says(FRAMES "--speed 2 -d 9 && tail -c +$((4 * 46080 + 1)) frames >whole && " FRAMES
                       "--speed 2 -d 9 --start 2 && cmp whole frames && echo same",
                "same\n");
    assert_says(FRAMES "--speed 2 -d 9 && tail -c +$((4 * 46080 + 1)) frames | head -c 46080 >one"
                       " && " FRAMES "--speed 2 -d 9 --record a.png --print=2 && cmp one frames"
                       " && tr -d '\\0' <one | grep -aq . && echo same",
                "same\n");
}

TEST(a_cast_is_as_long_as_its_show)
{
    static const char *const cases[][2] = {
        {"-d 2", "[2.0000\n"},           {"-d 2 --speed 4", "[2.0000\n"},
        {"-d 3 --start 2", "[1.0000\n"}, {"-d 1 --countdown 2s", "[3.0000\n"},
        {"--start 4", "[15.0000\n"},     {"--show birthday --countdown 1s", "[16.0000\n"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char command[256];
        snprintf(command, sizeof command,
                 SMALL "--fps 2 --record a.cast %s && tail -n 1 a.cast | cut -d, -f1", cases[i][0]);
        assert_says(command, cases[i][1]);
    }
}

TEST(a_cast_is_the_same_anywhere_and_has_the_colours_asked_for)
{
    assert_says(SMALL "-d 1 --record a.cast && LC_ALL=C TERM=dumb NO_COLOR=1 " SMALL
                      "-d 1 --record b.cast && cmp a.cast b.cast && echo same",
                "same\n");
    const char *cast = run("$FW -d 0.1 --record a.cast && cat a.cast");
    assert_contains(cast, "\"width\": 120, \"height\": 36");
    assert_contains(cast, "\n[0.0333, ");
    assert_contains(cast, "\"\\u001b[?25l");
    assert_contains(cast, "\\u001b[?25h\"]\n");
    assert_contains(cast, "[?1049h");
    assert_contains(cast, "[?1049l");
    assert_true(!curses_has_glow() || strstr(cast, "48;2;"));
    assert_null(strstr(run(SMALL "-d 1 --colors 256 --record a.cast && cat a.cast"), "48;2;"));
    assert_int_equal(status, 0);
    assert_null(strstr(run(SMALL "-d 1 --sky off --record a.cast && cat a.cast"), "48;"));
    assert_int_equal(status, 0);
}

TEST(a_new_file_obeys_the_umask_and_a_link_stays_a_link)
{
    assert_says("umask 027; " SMALL "-d 0.1 --record a.cast; ls -l a.cast | cut -c1-10",
                "-rw-r-----\n");
    assert_says("umask 0; " SMALL "-d 0.1 --record a.gif; ls -l a.gif | cut -c1-10",
                "-rw-rw-rw-\n");
    assert_says("ln -s old/a.mp4 b.mp4; " SMALL
                "-d 0.1 --record b.mp4; test -L b.mp4 && cat old/a.mp4",
                "new\n");
    assert_contains(run(SMALL "-d 0.1 --record old/a.mp4; cat arguments"), "/w/old/.fireworks-");
}

#define VIDEO SMALL "-d 0.5 --record old/a.mp4"

TEST(a_failure_gives_one_line_and_leaves_the_old_file)
{
    static const struct {
        const char *command, *cause;
        int status;
    } cases[] = {
        {"THEN='printf \"disk full\\nmore\\n\" >&2' " VIDEO, "ffmpeg failed: disk full\n", 1},
        {"THEN='exit 3' " VIDEO, "ffmpeg failed: it gave no reason", 1},
        {"THEN='kill -KILL $$' " VIDEO, "ffmpeg failed: Killed", 1},
        {"FIRST='echo no codec >&2; exit 1' " VIDEO, "ffmpeg failed: no codec", 1},
        {"PATH=/none " VIDEO, "needs ffmpeg", 1},
        {"touch ffmpeg; PATH=$PWD " VIDEO, "cannot start ffmpeg: Permission denied", 1},
        {"ulimit -f 1; " SMALL "--record old/a.cast", "too large", 1},
        {SMALL "--record old/no/a.cast", "No such file", 1},
        {SMALL "--record old/a.avi", "must end in", 2},
        {SMALL "--record old/cast", "must end in", 2},
        {SMALL "--record old/a.cast --print=1", "only for a .png", 2},
        {SMALL "--record old/a.cast --fps 1 -d 3601", "at most an hour", 2},
        {SMALL "--record old/a.cast --fps 1 -d 2 --countdown 1h", "at most an hour", 2},
        {"echo 1 peony | " SMALL "--record old/a.cast --show - --start 30", "past the end", 2}};
    for (int i = 0; i < COUNT(cases); i++) {
        const char *said = run(cases[i].command);
        assert_contains(said, cases[i].cause);
        assert_ptr_equal(strchr(said, '\n'), said + strlen(said) - 1);
        assert_int_equal(status, cases[i].status);
        assert_old_files_are_kept();
    }
}

TEST(progress_shows_on_a_terminal_and_a_signal_stops_it_with_nothing_lost)
{
    static const char *const files[] = {"a.cast", "a.mp4"};
    for (int i = 0; i < COUNT(files); i++) {
        run("true");
        /* This encoder never finishes by itself. */
        struct rig *rig = rig_start(
            PLAIN,
            "cd $SCRATCH/w; export PATH=$SCRATCH:$PATH FIRST='cat >/dev/null; exec sleep 60'; exec $FW -d 1h --record old/%s",
            files[i]);
        AWAIT(rig, wrote(rig, "\rrecording:   0%"));
        kill(rig->pid, SIGTERM);
        await_exit(rig);
        assert_contains(rig->output, "    \rfireworks: stopped; old/a.");
        assert_old_files_are_kept();
        assert_clean_exit(rig, -SIGTERM);
    }
}

RUN_TESTS(CASE(each_format_has_its_size_rate_and_encoder),
          CASE(start_and_print_are_times_by_the_clock_at_any_speed),
          CASE(a_cast_is_as_long_as_its_show),
          CASE(a_cast_is_the_same_anywhere_and_has_the_colours_asked_for),
          CASE(a_new_file_obeys_the_umask_and_a_link_stays_a_link),
          CASE(a_failure_gives_one_line_and_leaves_the_old_file),
          CASE(progress_shows_on_a_terminal_and_a_signal_stops_it_with_nothing_lost))
