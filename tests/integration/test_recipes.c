/* The man page's screensaver recipes, in a real tmux, screen and zsh, through to waking. */
#include "support/expect.h"
#include "support/manual.h"

#define HOME "cd $SCRATCH; export HOME=$PWD ZDOTDIR=$PWD SHELL=/bin/sh PATH=${FW%%/*}:$PATH; "

/* Half a line is typed before it starts and half after, so a leaked or lost key spoils it. */
static void sleep_and_wake(struct rig *rig)
{
    AWAIT(rig, shows(rig, "ready>"));
    rig_type(rig, "echo awa");
    AWAIT(rig, braille(rig) > 100);
    rig_type(rig, "\033[A");
    AWAIT(rig, braille(rig) == 0 && shows(rig, "ready> echo awa"));
    await_silence(rig, 0.25); /* what follows the waking key at once is taken for part of it */
    rig_type(rig, "ke$((6*7))\r");
    AWAIT(rig, shows(rig, "awake42"));
    rig_type(rig, "exit 0\r");
    assert_int_equal(await_exit(rig), 0);
    assert_screen_restored(rig);
    rig_stop(rig);
}

TEST(tmux_with_bash)
{
    sleep_and_wake(rig_start(
        PLAIN,
        HOME
        "exec tmux -S socket -f %s new \"PS1='ready> ' bash --norc\" \\; set destroy-unattached on",
        manual_sample("tmux")));
}

TEST(screen)
{
    sleep_and_wake(rig_start(PLAIN,
                             HOME "mkdir -m 700 sockets; echo 'autodetach off' >>screen; "
                                  "SCREENDIR=$PWD/sockets exec screen -c %s env PS1='ready> ' sh",
                             manual_sample("screen")));
}

TEST(zsh)
{
    sleep_and_wake(rig_start(PLAIN,
                             HOME "{ echo \"PS1='ready> '\"; cat %s; } >.zshrc; exec zsh -di",
                             manual_sample("zsh")));
}

TEST(it_plays_inside_tmux_and_screen)
{
    static const char *const hosts[] = {"tmux -S inside -f /dev/null new", "screen -c /dev/null"};
    for (int i = 0; i < COUNT(hosts); i++) {
        struct rig *rig = rig_start(
            PLAIN, HOME "mkdir -pm 700 sockets; SCREENDIR=$PWD/sockets exec %s fireworks -d 16",
            hosts[i]);
        AWAIT(rig, braille(rig) > 100);
        rig_type(rig, "q");
        assert_int_equal(await_exit(rig), 0);
        assert_screen_restored(rig);
        rig_stop(rig);
    }
}

TEST(zsh_and_fish_complete_options)
{
    int status = 0;
    assert_contains(
        command_output(
            "cd $SCRATCH; $FW --completion fish >f.fish; HOME=$PWD fish -c 'source f.fish; complete -C \"fireworks --scene l\"'",
            &status),
        "lake");
    assert_contains(
        command_output(
            "cd $SCRATCH; HOME=$PWD fish -c 'source f.fish; complete -C \"fireworks --shells heart,ri\"; complete -C \"fireworks --palette=gold,cri\"' | cut -f1",
            &status),
        "heart,ring\n--palette=gold,crimson");
    struct rig *rig = rig_start(
        PLAIN, HOME
        "$FW --completion zsh >_fireworks; "
        "echo 'PS1=\"ready> \"; fpath+=$PWD; autoload compinit; compinit -u' >.zshrc; exec zsh -di");
    AWAIT(rig, shows(rig, "ready>"));
    rig_type(rig, "fireworks --pal\tgold,cri\t --shells ring,wil\t");
    AWAIT(rig, shows(rig, "--palette=gold,crimson --shells ring,willow"));
    rig_stop(rig);
}

RUN_TESTS(CASE(tmux_with_bash), CASE(screen), CASE(zsh), CASE(it_plays_inside_tmux_and_screen),
          CASE(zsh_and_fish_complete_options))
