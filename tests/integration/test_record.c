/* Recordings, checked with the real asciinema, ffmpeg and ffprobe. */
#include "support/expect.h"

#define PROBE                                                                                      \
    "ffprobe -v error -count_frames -of csv=p=0 -show_entries stream=codec_name,pix_fmt,width,height,nb_read_frames "

static int status;

static const char *run(const char *command)
{
    char line[1024];
    snprintf(line, sizeof line, "cd %s; export LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$PWD; { %s; } 2>&1",
             scratch_folder(), command);
    return command_output(line, &status);
}

TEST(a_cast_plays_in_asciinema_and_leaves_the_terminal_clean)
{
    assert_string_equal(
        run("for name in a b; do LC_ALL=C TERM=dumb $FW --seed 3 --size 80x24 --countdown 2s -d 2 --record $name.cast 'Go \"\\'; done; cmp a.cast b.cast"),
        "");
    assert_false(strstr(run("cat a.cast"), "[5n") || strstr(run("cat a.cast"), "[>q"));
    assert_contains(run("tail -n 1 a.cast"), "[4.0000,");
    struct rig *rig =
        rig_start(PLAIN, "echo before; HOME=$SCRATCH asciinema play -s 2 $SCRATCH/a.cast");
    AWAIT(rig, braille(rig) > 800 && wrote(rig, "48;2;"));
    await_exit(rig);
    assert_true(shows(rig, "before"));
    assert_clean_exit(rig, 0);
}

TEST(videos_and_pictures_are_what_their_names_say)
{
    assert_string_equal(run("$FW -d 10 --show finale Hello --record a.gif && " PROBE "a.gif"),
                        "gif,540,312,bgra,120\n");
    assert_between(strtod(run("wc -c <a.gif"), NULL), 1e6, 8e6);
    assert_string_equal(run("$FW -d 2 --record a.MP4 && " PROBE "a.MP4"),
                        "h264,960,576,yuv420p,60\n");
    assert_string_equal(run("$FW -d 1 --size 41x11 --record a.webm && " PROBE "a.webm"),
                        "vp9,328,176,yuv420p,30\n");
    assert_string_equal(run("$FW --size 20x5 --fps 2 --record a.mp4 && " PROBE "a.mp4"),
                        "h264,160,80,yuv420p,30\n");
    assert_string_equal(
        run("$FW --record='-i http:%d $(x).png' && mv -- '-i http:%d $(x).png' odd.png && " PROBE
            "odd.png"),
        "png,960,576,rgb24,1\n");
}

TEST(a_picture_has_its_burst_in_its_place_and_hue)
{
    scratch_text("red.show", "scene = none\n2 chrysanthemum x=25% y=50% color=red");
    const char *mean = run(
        "$FW --show red.show --record red.png && ffmpeg -v error -i red.png -vf scale=2:1:flags=area -f rawvideo -pix_fmt rgb24 - | od -An -tu1");
    long channels[6];
    for (int i = 0; i < COUNT(channels); i++)
        channels[i] = strtol(mean, (char **)&mean, 10);
    assert_true(channels[0] > 20 && channels[0] > 2 * channels[1] && channels[0] > 3 * channels[3]);
}

TEST(a_picture_of_a_late_moment_is_of_the_show_that_would_play)
{
    assert_string_equal(
        run("$FW --seed 1 --print=40 --record a.png && $FW --seed 1 --print=40 -d 1h --record b.png && cmp a.png b.png && echo same"),
        "same\n");
}

static void assert_nothing_is_lost(const char *said, const char *cause)
{
    assert_contains(said, cause);
    assert_ptr_equal(strchr(said, '\n'), said + strlen(said) - 1);
    assert_string_equal(run("cat keep/*; ls -A keep"), "old\nold\nold.cast\nold.mp4\n");
}

TEST(a_failure_gives_one_line_and_leaves_the_old_file)
{
    static const char *const cases[][2] = {
        {"PATH=/none $FW --record keep/old.mp4", "needs ffmpeg"},
        {"$FW --record keep/old.avi", "must end in"},
        {"$FW -d 61m --record keep/old.cast", "an hour"},
        {"$FW --record keep/no/old.cast", "No such file"},
        {"ulimit -f 20; $FW --record keep/old.cast", "too large"},
        {"ulimit -f 20; $FW -d 3 --record keep/old.mp4", "ffmpeg failed"}};
    run("mkdir keep; echo old >keep/old.mp4; echo old >keep/old.cast");
    for (int i = 0; i < COUNT(cases); i++) {
        const char *said = run(cases[i][0]);
        assert_int_not_equal(status, 0);
        assert_nothing_is_lost(said, cases[i][1]);
    }
    struct rig *rig = rig_start(PLAIN, "cd $SCRATCH; exec $FW -d 1h --record keep/old.mp4");
    AWAIT(rig, shows(rig, "recording:"));
    rig_type(rig, "\003");
    await_exit(rig);
    assert_nothing_is_lost(strstr(rig->output, "fireworks:"), "stopped");
    assert_clean_exit(rig, -SIGINT);
}

RUN_TESTS(CASE(a_cast_plays_in_asciinema_and_leaves_the_terminal_clean),
          CASE(videos_and_pictures_are_what_their_names_say),
          CASE(a_picture_has_its_burst_in_its_place_and_hue),
          CASE(a_picture_of_a_late_moment_is_of_the_show_that_would_play),
          CASE(a_failure_gives_one_line_and_leaves_the_old_file))
