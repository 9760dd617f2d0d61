/* The command line, files and --print, on the real binary. */
#include "render/hue.h"
#include "support/expect.h"

static int status;

/* What it wrote to both outputs. */
static const char *run(const char *command)
{
    char line[1024];
    snprintf(line, sizeof line,
             "cd %s; unset NO_COLOR; export LC_ALL=C.UTF-8 XDG_CONFIG_HOME=$PWD; { %s; } 2>&1",
             scratch_folder(), command);
    return command_output(line, &status);
}

static void assert_refused(const char *command, const char *cause)
{
    const char *said = run(command);
    assert_contains(said, cause);
    assert_int_equal(status, 2);
    assert_ptr_equal(strpbrk(said, "\n\033"), said + strlen(said) - 1);
}

static void assert_alike(const char *first, const char *second, bool alike)
{
    char *kept = strdup(run(first));
    assert_int_equal(status, 0);
    if ((strcmp(kept, run(second)) == 0) != alike || status != 0)
        fail_msg("%s\n%s\n%s", first, second, run(second));
    free(kept);
}

TEST(a_bad_option_gets_one_line_and_status_2)
{
    static const char *const cases[][2] = {
        {"$FW --durration 3", "did you mean 'duration'"},
        {"$FW --timeout 5", "see --help"},
        {"$FW --palette red white blue", "use commas"},
        {"$FW --shells heart ring", "use commas"},
        {"$FW --bandwidth 256kb", "kbit or kB"},
        {"$FW --countdown 9am EST", "UTC-5"},
        {"$FW --colors red", "--palette"},
        {"$FW --scene moon", "city, lake or harbour"},
        {"$FW --label Focus", "--countdown"},
        {"$FW --closing Bye", "--duration"},
        {"$FW --start 9 -d 5", "past the end"},
        {"$FW --countdown 2001-01-01 23:59", "has passed"},
        {"echo P6 5000 5000 255 | $FW --logo -", "4096"},
        {"$FW -x", "'-x'"},
        {"$FW -seed 3", "'--seed'"},
        {"$FW -d", "needs a value"},
        {"$FW -d soon", "not a time"},
        {"$FW --fps 0", "1 to 240"},
        {"$FW --speed nan", "not a number"},
        {"$FW --sky nigth", "'night'"},
        {"$FW --shells peony,wilow", "'willow'"},
        {"$FW --palette rainbo", "'rainbow'"},
        {"$FW --show birthady", "'birthday'"},
        {"$FW --show no/such.show", "No such file"},
        {"$FW --size 80", "not a size"},
        {"$FW --seed -1", "whole number"},
        {"$FW --no-fps", "not a switch"},
        {"$FW --bandwidth 5", "not a rate"},
        {"$FW --countdown 2001-01-01", "has passed"},
        {"$FW --config .", "directory"},
        {"$FW --calm --shells salute", "calm"},
        {"$FW -m ''", "empty"},
        {"$FW $(printf 'a\\377')", "UTF-8"},
        {"$FW $(printf %01001d 0)", "1000 characters"},
        {"yes | $FW -m -", "1000 characters"},
        {"$FW --show - -m -", "both"},
        {"echo x >f.hex; $FW --font f.hex", "f.hex:1"},
        {"$FW --sky \"$(printf '\\033[2J\\n%%n')\"", "'?[2J?%n'"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

TEST(a_bad_line_is_named_with_its_cause)
{
    static const char *const cases[][2] = {
        {"\r\n# c\r\n1 peonny\r\n",
         "s:3: unknown shell or sequence 'peonny'; did you mean 'peony'"},
        {"2.5 red peony", "color=red"},
        {"8b peony", "tempo"},
        {"1 peony until=5", "`every` line"},
        {"9 every 1 peony until=5", "before the start"},
        {"5 palette = nothing", "s:1: palette"},
        {"5 seed = 3", "cannot change"},
        {"1 logo ../s", "own folder"},
        {"1 logo", "--logo"},
        {"1 peony colr=red", "'color'"},
        {"1 peony x=150%", "0% to 100%"},
        {"1 peony x=0.5", "% sign"},
        {"1 peony size=larg", "'large'"},
        {"1 text \"oops", "not closed"},
        {"1 text two words", "in quotes"},
        {"1", "nothing follows"},
        {"1 finale x=5%", "does not apply"},
        {"every 0 peony", "50ms"},
        {"density = 99", "s:1: density: 99 is out of range"},
        {"font = /etc/passwd", "cannot set font"},
        {"show = other", "cannot set show"},
        {"screensaver = yes", "cannot set"},
        {"duration = 9h", "cannot set"}};
    for (int i = 0; i < COUNT(cases); i++) {
        scratch_text("s", cases[i][0]);
        assert_refused("$FW --show ./s", cases[i][1]);
    }
    assert_refused("echo 1 peony >c; $FW --config c", "c:1: '1 peony' is not a setting");
    assert_refused("printf '\\377\\376a\\0' >s; $FW --show ./s", "UTF-8");
}

TEST(limits_are_refused_at_once)
{
    assert_refused("$FW --show /dev/zero", "over 4096 bytes");
    assert_refused("yes '# more' | $FW --show /dev/stdin", "over 16 MB");
    assert_refused("yes '+1 peony' | $FW --show /dev/stdin",
                   ":100001: a show has at most 100,000 cues");
    run("yes '+1 peony' | head -n 100000 | $FW --show /dev/stdin --print=3");
    assert_int_equal(status, 0);
}

#define PRINT "$FW --seed 1 --colors 256 --print=3 "

TEST(a_file_reads_the_same_however_it_was_saved)
{
    static const char *const saved[] = {
        "\xef\xbb\xbfpalette = red, #0000ff\r\n2 peony x=20% size=large\r\n+0.5 text \"Zoë #1\"\r\n",
        "palette = red, #0000ff\r2 peony x=20% size=large\r+0.5 text \"Zoë #1\"",
        "\n\n\tPALETTE\t=\tRed,#0000FF  # mine\n \n2s\tPeony\tX = 20\xc2\xa0Size=LARGE #big\n+ 500ms TEXT “Zoë #1” \n",
        "palette=\"red #00f\"\n0:02.5 text 'Zoë #1'\n0:02 peony x=20% size=1.3\n"};
    scratch_text("clean",
                 "palette = red, #0000ff\n2 peony x=20% size=large\n+0.5 text \"Zoë #1\"\n");
    for (int i = 0; i < COUNT(saved); i++) {
        scratch_text("saved", saved[i]);
        assert_alike(PRINT "--show ./clean", PRINT "--show ./saved", true);
    }
    assert_alike(PRINT "Hi there", "printf '\\357\\273\\277Hi\\tthere\\r\\n\\r\\n' | " PRINT "-m -",
                 true);
}

TEST(the_command_line_wins_over_a_show_which_wins_over_the_config)
{
    scratch_text("c", "palette = red\ncalm = yes\nscene = city\n");
    assert_alike(PRINT "--countdown 9s",
                 "echo countdown = 2001-01-01 >old; " PRINT "--config old --countdown 9s", true);
    scratch_text("s", "palette = green\ncalm = no\n");
    assert_alike(PRINT "--config c", PRINT "--palette red --calm --scene city", true);
    assert_alike(PRINT "--config c --show ./s", PRINT "--palette green --calm --scene city", true);
    assert_alike(PRINT "--palette blue --no-calm --config c --show ./s",
                 PRINT "--palette blue --scene city", true);
    assert_alike(PRINT "--config c",
                 "mkdir fireworks; cp c fireworks/config; " PRINT "; rm -r fireworks", true);
}

#define WORDS "$FW --seed 1 --scene none --size 44x2 --print "

TEST(what_people_type_is_understood)
{
    assert_contains(run("TZ=UTC0 $FW --print --countdown 2040-12-31 7:30 pm --label Tea"),
                    "until Mon 31 Dec 2040, 19:30");
    assert_contains(run(WORDS "--countdown 1h 30m"), "1:30:00");
    assert_contains(run(WORDS "--countdown 5 minutes"), "5:00");
    assert_contains(run("$FW --size 44x2 --print=12 --countdown 10s 2028"), "2028");
    assert_alike(PRINT "--palette red, white, blue", PRINT "--palette red,white,blue", true);
    assert_alike(PRINT "--shells kamuro,gerb", PRINT "--shells brocade,fountain", true);
    assert_alike(PRINT "PASS", "printf '\\033[1;32mPASS\\033[0m\\n' | " PRINT "-m -", true);
    assert_alike(PRINT "-m 'Happy\\nDay'", "printf 'Happy\\nDay' | " PRINT "-m -", true);
    assert_alike("printf 'a\\nb' | " PRINT "-m -", "printf 'a\\n\\nb' | " PRINT "-m -", false);
    scratch_text("art", " _   _ _\n| | | (_)\n| |_| | |\n|  _  | |\n|_| |_|_|\n");
    assert_alike(PRINT "--logo art", PRINT "-m - <art", true);
    scratch_text("c", "; mine\n[general]\nscene = city\nbandwidth = 256kb\n");
    assert_alike(PRINT "--config c", PRINT "--scene city", true);
    assert_alike(
        "mkdir -p d/fireworks; cp c d/fireworks/config; HOME=/none XDG_CONFIG_HOME=d " PRINT, PRINT,
        true);
}

TEST(check_gives_the_length_and_the_cues)
{
    assert_contains(
        command_output("$FW --config /dev/null --check --show src/script/examples/beat.show",
                       &status),
        "17 cues; it lasts 0:3");
    assert_string_equal(run("$FW --check --show finale"), "1 cue; it goes on until stopped\n");
    assert_string_equal(run("$FW --check -d 1h2s"), "0 cues; it lasts 1:00:02.0\n");
}

TEST(files_of_format_1_still_open)
{
    assert_string_equal(
        command_output(
            "for show in tests/samples/format-1/*.show; do $FW --config /dev/null --show $show --print=7 --size 80x24 | grep -q '[^ ]' && printf +; done",
            &status),
        "+++++++");
    assert_contains(command_output("$FW --config tests/samples/format-1/config --print", &status),
                    "38;5;");
    assert_contains(
        command_output(
            "$FW --config /dev/null --show tests/samples/format-1/cues.show --print=6 --size 40x2",
            &status),
        "$1 or $$, \"Zo");
}

TEST(print_needs_no_terminal)
{
    assert_contains(run("$FW"), "--print");
    assert_int_equal(status, 1);
    assert_alike("$FW --print --seed 5", "env -u TERM $FW --SEED=5 --print", true);
    assert_alike("$FW --print --seed 5", "$FW --print --seed 6", false);
    assert_string_equal(run("$FW --print --size 30x7 | wc -lm | tr -s ' '"), " 7 217\n");
    assert_null(strchr(run("$FW --print"), '\033'));
    assert_contains(run("$FW --print --colors 256"), ";38;5;");
    assert_contains(run("$FW --print --size 30x2 Zoë 100%s"), "Zoë 100%s");
    assert_contains(run("$FW --print --size 30x2 \"$(printf 'a\\033[2Jb')\""), "a?[2Jb");
    assert_contains(run("$FW --print >/dev/full"), "cannot write");
    assert_int_equal(status, 1);
}

TEST(a_still_reads_on_any_theme_and_can_take_the_glow)
{
    for (const char *ink = run("$FW --print --size 72x18 --colors 256 --palette rainbow Hello");
         (ink = strstr(ink, "38;5;")); ink++)
        assert_between(rgb_brightness(rgb_of_colour((int)strtol(ink + 5, NULL, 10))), 50, 175);
    assert_null(strstr(run("$FW --print --colors 24bit"), "48;"));
    assert_contains(run("$FW --print --colors 24bit --sky night"), ";48;2;");
    assert_between(
        strtod(run("echo 365d peony | $FW --show - --scene none --print | tr -d ' \\n' | wc -m"),
               NULL),
        150, 900);
}

TEST(print_is_coloured_and_sized_on_a_terminal)
{
    struct rig *rig = rig_start((struct rig_setup){60, 20}, "exec $FW --print");
    assert_int_equal(await_exit(rig), 0);
    assert_true(braille(rig) > 100 && wrote(rig, ";38;5;") && !wrote(rig, "\033[?"));
    rig_stop(rig);
}

TEST(a_still_in_16_colours_uses_only_their_codes)
{
    const char *still = run("$FW --print=9 --seed 1 --colors 16 --palette ice --sky night");
    assert_contains(still, ";90;");
    assert_null(strstr(still, ";38"));
}

TEST(tmux_must_pass_24_bit_colour_to_every_client)
{
    static const char *const clients[] = {"(string)", "[missing]", "(string) [missing]", ""};
    scratch_text("tmux",
                 "#!/bin/sh\nset -f\nfor has in $CLIENTS; do echo \"1: setrgbb: $has\"; done\n");
    for (int i = 0; i < COUNT(clients); i++) {
        struct rig *rig = rig_start(
            PLAIN,
            "chmod +x $SCRATCH/tmux; CLIENTS='%s' PATH=$SCRATCH:$PATH TMUX=none COLORTERM=truecolor exec $FW --print --sky night",
            clients[i]);
        assert_int_equal(await_exit(rig), 0);
        assert_int_equal(wrote(rig, ";48;2;"), i == 0);
        rig_stop(rig);
    }
}

TEST(it_lists_and_explains)
{
    assert_contains(run("$FW --list shells"), "\nwillow ");
    assert_contains(run("$FW --list shows"), "\nromance ");
    assert_contains(run("$FW --list PALETTES"), "colour-blind");
    assert_contains(run("$FW --list sequences"), "\nfinale         32s");
    assert_contains(run("$FW --list colours"), "\ncoral ");
    assert_between(strtod(run("$FW -h | wc -l"), NULL), 20, 40);
    assert_contains(run("$FW -V"), "fireworks " FIREWORKS_VERSION "\n");
    assert_string_equal(run("$FW -h | awk 'length > 80'"), "");
    assert_string_equal(
        run("$FW --completion bash >b; bash -c '. ./b; COMP_WORDS=(f --shells ring,wi) COMP_CWORD=2; _fireworks; echo $COMPREPLY'"),
        "ring,willow\n");
    assert_string_equal(
        run("bash -c '. ./b; COMP_WORDS=(f --palette gold,re) COMP_CWORD=2; _fireworks; echo $COMPREPLY'"),
        "gold,red\n");
}

RUN_TESTS(CASE(a_bad_option_gets_one_line_and_status_2), CASE(a_bad_line_is_named_with_its_cause),
          CASE(limits_are_refused_at_once), CASE(a_file_reads_the_same_however_it_was_saved),
          CASE(the_command_line_wins_over_a_show_which_wins_over_the_config),
          CASE(what_people_type_is_understood), CASE(check_gives_the_length_and_the_cues),
          CASE(files_of_format_1_still_open), CASE(print_needs_no_terminal),
          CASE(a_still_reads_on_any_theme_and_can_take_the_glow),
          CASE(print_is_coloured_and_sized_on_a_terminal),
          CASE(a_still_in_16_colours_uses_only_their_codes),
          CASE(tmux_must_pass_24_bit_colour_to_every_client), CASE(it_lists_and_explains))
