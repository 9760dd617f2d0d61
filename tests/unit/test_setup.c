/* The files that are read before a show, and the settings that depend on others. */
#include <sys/stat.h>
#include <unistd.h>

#include "app/print.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

static const char art[] = " /\\_/\\\n( o.o )\n > ^ <\n";
static struct setup setup;
static struct fault fault;
static const struct options *const options = &setup.options;

/* Spaces divide the arguments. The scratch folder is both the current one and the home. */
static bool load(const char *arguments)
{
    char line[2048];
    snprintf(line, sizeof line, "%s", arguments);
    setup_free(&setup);
    assert_int_equal(chdir(scratch_folder()), 0);
    setenv("HOME", scratch_folder(), true);
    unsetenv("XDG_CONFIG_HOME");
    return headless_load(&setup, line, &fault);
}

static void prepare(const char *command)
{
    char line[512];
    int status = 0;
    snprintf(line, sizeof line, "cd %s && %s", scratch_folder(), command);
    command_output(line, &status);
    assert_int_equal(status, 0);
}

TEST(a_logo_is_a_plain_file_beside_its_show)
{
    static const char *const refused[][2] = {{"1 logo link", "plain file"},
                                             {"1 logo deep", "plain file"},
                                             {"1 logo deep/cat", "own folder"},
                                             {"1 logo ./../outside", "own folder"},
                                             {"1 logo outside", "cannot read"}};
    scratch_text("outside", art);
    prepare("mkdir -p d/deep && cp outside d/cat && cp outside d/deep/cat && ln -s cat d/link");
    scratch_text("d/s", "1 logo ./cat\n9 logo cat\n");
    assert_true(load("--show d/s"));
    assert_int_equal(setup.logos.count, 1);
    for (int i = 0; i < COUNT(refused); i++) {
        scratch_text("d/s", refused[i][0]);
        assert_false(load("--show d/s"));
        assert_contains(fault.text, refused[i][1]);
    }
}

TEST(a_show_names_at_most_64_logos)
{
    char script[2048] = "";
    for (int i = 1; i <= 65; i++) {
        char name[16];
        snprintf(name, sizeof name, "n%d", i);
        scratch_text(name, art);
        snprintf(script + strlen(script), sizeof script - strlen(script), "1 logo %s\n", name);
    }
    scratch_text("s", script);
    assert_false(load("--show ./s"));
    assert_contains(fault.text, "s:65: a show has at most 64 logos");
}

TEST(a_given_logo_comes_first_unless_a_cue_shows_it)
{
    scratch_text("cat", art);
    scratch_text("s", "1 logo\n");
    assert_true(load("Hi --logo cat") && setup.turn_count == 2 && setup.turns[0].logo);
    assert_true(load("Hi --logo cat --show ./s") && setup.turn_count == 1 && setup.turns[0].text);
    assert_false(load("--logo none"));
    assert_contains(fault.text, "cannot read none");
}

TEST(the_config_is_found_in_the_home_and_may_keep_options_for_later)
{
    prepare("mkdir -p .config/fireworks");
    scratch_text(".config/fireworks/config",
                 "fps = 7\nlabel = Tea\nbell = yes\nclosing = Bye\nno-mouse = yes\nno-keys = no\n");
    const bool good = load("");
    prepare("rm -r .config");
    assert_true(good && options->fps == 7 && !options->mouse && options->keys);
    assert_true(load("--no-bell") && options->fps == 60);
    scratch_text("c", "record = a.gif\n");
    assert_false(load("--config c"));
    assert_contains(fault.text, "a config file cannot set record");
    assert_false(load("--config none"));
}

TEST(messages_add_up_within_a_source_and_replace_those_of_a_weaker_one)
{
    scratch_text("c", "message = One\nmessage = Two\n");
    assert_true(load("--config c") && setup.turn_count == 2);
    assert_true(load("--config c Three") && setup.turn_count == 1);
    assert_true(wcscmp(setup.turns[0].text, L"Three") == 0);
    scratch_text("s", "message = Four\n");
    assert_true(load("--config c --show ./s") && setup.turn_count == 1);
    assert_true(wcscmp(setup.turns[0].text, L"Four") == 0);
}

TEST(a_value_takes_only_the_words_that_belong_to_it)
{
    assert_true(load("--clock 12") && options->style.clock == 12 && setup.turn_count == 0);
    assert_true(load("--clock 24") && options->style.clock == 24 && setup.turn_count == 0);
    assert_true(load("--clock 13") && options->style.clock == 24 && setup.turn_count == 1);
    assert_true(load("--print 3") && options->print_at < 0 && setup.turn_count == 1);
    assert_true(load("--countdown 5m ET") && setup.turn_count == 1);
    assert_true(load("--shells ring hello") && setup.turn_count == 1);
    assert_true(load("--palette rainbow red") && setup.turn_count == 1);
    assert_true(load("--bandwidth 256kbit") && options->bandwidth == 32000);
    assert_false(load("--countdown 19:30 pacific"));
    assert_contains(fault.text, "as an offset");
    assert_true(load("--countdown 5s --label a\\nb") && !wcschr(options->label, L'\\'));
}

static int coloured_cues(void)
{
    int count = 0;
    for (int i = 0; i < setup.script.count; i++)
        count += setup.script.cues[i].hue != ANY_HUE;
    return count;
}

TEST(only_a_built_in_show_is_fitted_to_the_palette_and_the_duration)
{
    assert_true(load("--show birthday") && setup_ends(&setup) && coloured_cues() > 0);
    assert_true(load("--show birthday --palette blue") && coloured_cues() == 0);
    assert_true(load("--show birthday --countdown 9s") && !setup_ends(&setup));
    assert_true(load("--show birthday -d 10 --speed 2") && setup.then_director);
    assert_between((double)setup.script.cues[setup.script.count - 1].at, steps_in(8), steps_in(10));
    scratch_text("s", "30 peony color=red\n");
    assert_true(load("--show ./s --palette blue -d 10") && coloured_cues() == 1);
    assert_true(setup.script.cues[0].at == steps_in(30) && !setup.then_director);
}

TEST(a_still_is_taken_from_the_start_on_at_any_speed)
{
    static const struct {
        const char *arguments;
        double from, to; /* in the show's own seconds */
    } cases[] = {{"--print=3 --speed 2", 6, 6},
                 {"--print --start 10 --speed 2", 20, 29},
                 {"--print --show ./s", 40, 44},
                 {"--print --countdown 1h", 0.1, 0.9}};
    scratch_text("s", "seed = 1\n40 peony\n");
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(load(cases[i].arguments));
        assert_between((double)print_moment(&setup, (struct window){30, 10, DEFAULT_ASPECT}),
                       steps_in(cases[i].from), steps_in(cases[i].to));
    }
}

TEST(messages_have_a_limit)
{
    char config[4096] = "";
    for (int i = 0; i < MAX_MESSAGES; i++)
        snprintf(config + strlen(config), sizeof config - strlen(config), "message = a\n");
    scratch_text("c", config);
    assert_true(load("--config c") && setup.turn_count == MAX_MESSAGES);
    snprintf(config + strlen(config), sizeof config - strlen(config), "message = a\n");
    scratch_text("c", config);
    assert_false(load("--config c"));
    assert_contains(fault.text, "messages; use a show file");
}

TEST(the_close_is_by_the_clock_and_ignores_its_jitter)
{
    struct headless *show = headless_start(20, 6, "-d 10 --countdown 5s --speed 2");
    const int64_t *deadline = &show->engine.settings.deadline;
    assert_int_equal(*deadline, steps_in(30));
    engine_close_in(&show->engine, 15.08);
    assert_int_equal(*deadline, steps_in(30));
    engine_close_in(&show->engine, 14.75);
    assert_int_equal(*deadline, steps_in(29.5));
    headless_stop(show);
}

TEST(the_installed_font_is_opened_for_any_words_that_need_it)
{
    static const char *const needing[] = {"新", "-d 20 --closing 新", "--show cue", "--show repeat",
                                          "--countdown 9 --label 新 --record a.png"};
    struct unifont *installed = unifont_open_installed();
    if (!installed)
        skip();
    unifont_close(installed);
    scratch_text("cue", "1 text 新\n");
    scratch_text("repeat", "every 9 text 新\n");
    for (int i = 0; i < COUNT(needing); i++)
        assert_true(load(needing[i]) && setup.font);
    assert_true(load("-d 20 --closing Bye Zoë") && !setup.font);
}

RUN_TESTS(CASE(the_installed_font_is_opened_for_any_words_that_need_it),
          CASE(a_logo_is_a_plain_file_beside_its_show), CASE(a_show_names_at_most_64_logos),
          CASE(a_given_logo_comes_first_unless_a_cue_shows_it),
          CASE(the_config_is_found_in_the_home_and_may_keep_options_for_later),
          CASE(messages_add_up_within_a_source_and_replace_those_of_a_weaker_one),
          CASE(a_value_takes_only_the_words_that_belong_to_it),
          CASE(only_a_built_in_show_is_fitted_to_the_palette_and_the_duration),
          CASE(a_still_is_taken_from_the_start_on_at_any_speed), CASE(messages_have_a_limit),
          CASE(the_close_is_by_the_clock_and_ignores_its_jitter))
