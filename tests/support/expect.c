#include "support/expect.h"

#include <unistd.h>

void await_frames(struct rig *rig, int count)
{
    const int wanted = rig->frames + count;
    AWAIT(rig, rig->frames >= wanted);
}

void await_silence(struct rig *rig, double seconds)
{
    const double start = rig_clock();
    AWAIT(rig,
          rig_clock() -
                  fmax(start, rig->arrival_count ? rig->arrivals[rig->arrival_count - 1].at : 0) >
              seconds);
}

int await_exit(struct rig *rig)
{
    AWAIT(rig, rig->ended && rig->quiet);
    return WIFSIGNALED(rig->status) ? -WTERMSIG(rig->status) : WEXITSTATUS(rig->status);
}

const char *leftover_input(struct rig *rig)
{
    static char bytes[256];
    struct termios raw = rig->first_modes;
    raw.c_lflag &= ~(tcflag_t)ICANON;
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(rig->slave, TCSANOW, &raw);
    const ssize_t count = read(rig->slave, bytes, sizeof bytes - 1);
    bytes[count > 0 ? count : 0] = '\0';
    return bytes;
}

void assert_screen_restored(const struct rig *rig)
{
    static const int off[] = {1000, 1002, 1006, 1049, 2026};
    for (int i = 0; i < COUNT(off); i++)
        if (rig->modes[off[i]])
            fail_msg("mode %d was left on", off[i]);
    assert_true(rig->modes[25]);
    assert_int_equal(braille(rig), 0);
}

void assert_clean_exit(struct rig *rig, int status)
{
    assert_int_equal(await_exit(rig), status);
    assert_screen_restored(rig);
    assert_false(rig->modes[2004]);
    struct termios modes;
    tcgetattr(rig->slave, &modes);
    assert_int_equal(modes.c_iflag, rig->first_modes.c_iflag);
    assert_int_equal(modes.c_oflag, rig->first_modes.c_oflag);
    assert_int_equal(modes.c_lflag, rig->first_modes.c_lflag);
    assert_memory_equal(modes.c_cc, rig->first_modes.c_cc, sizeof modes.c_cc);
    assert_string_equal(leftover_input(rig), "");
    rig_stop(rig);
}
