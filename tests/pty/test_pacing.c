/* Caps and slow links, on the real binary. */
#include "support/expect.h"

TEST(a_cap_holds_and_a_blind_link_gets_one)
{
    static const struct {
        const char *environment, *arguments;
        bool mute;
        double cap;
    } cases[] = {{"", "--bandwidth 256kbit", false, 32e3},
                 {"SSH_TTY=x TMUX=x", "", false, 75e3},
                 {"SSH_TTY=x ZELLIJ=0", "", false, 75e3},
                 {"SSH_TTY=x", "", true, 75e3}};
    for (int i = 0; i < COUNT(cases); i++) {
        const double start = rig_clock();
        struct rig *rig = rig_start(
            (struct rig_setup){200, 50, .mute = cases[i].mute, .blind = true},
            "%s exec $FW --show finale --speed 4 %s", cases[i].environment, cases[i].arguments);
        AWAIT(rig, rig->size > 1.5 * cases[i].cap);
        assert_between((double)rig->size / (rig_clock() - start), 0, 1.1 * cases[i].cap);
        rig_stop(rig);
    }
}

TEST(a_slow_link_never_has_much_in_flight)
{
    struct rig *rig = start_playing((struct rig_setup){200, 50, 32e3, 0.08}, "", "--show finale");
    size_t most = 0;
    while (rig->delivered < 100000 && !rig->ended) {
        rig_pump(rig);
        most = rig->size - rig->delivered > most ? rig->size - rig->delivered : most;
    }
    assert_between((double)most, 1, 32e3);
    quit(rig);
}

RUN_TESTS(CASE(a_cap_holds_and_a_blind_link_gets_one), CASE(a_slow_link_never_has_much_in_flight))
