#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { GATHERED_SIZE = 1 << 18, FAREWELL_SIZE = 1024 };

static struct {
    int input;
    struct termios theirs, ours;
    volatile sig_atomic_t taken, owes_farewell;
    bool failed, reads;
    size_t used, total;
    char farewell[FAREWELL_SIZE];
    char gathered[GATHERED_SIZE];
} tty;

bool tty_open(struct fault *fault)
{
    if (!isatty(STDOUT_FILENO))
        return fault_set(fault,
                         "standard output is not a terminal; use --print for a picture as text");
    /* Keys come from the terminal that shows the picture, whatever standard input is. */
    const bool readable = (fcntl(STDOUT_FILENO, F_GETFL) & O_ACCMODE) == O_RDWR;
    const char *name = readable ? NULL : ttyname(STDOUT_FILENO);
    tty.input = readable ? STDOUT_FILENO : open(name ? name : "/dev/tty", O_RDONLY | O_NOCTTY);
    return tty.input >= 0 ||
           fault_set(fault, "cannot read keys from the terminal: %s", strerror(errno));
}

int tty_input(void)
{
    return tty.input;
}

struct window tty_window(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) < 0 || !size.ws_col || !size.ws_row)
        return (struct window){80, 24, DEFAULT_ASPECT};
    const float aspect = size.ws_xpixel ? (float)size.ws_ypixel * (float)size.ws_col /
                                              ((float)size.ws_xpixel * (float)size.ws_row)
                                        : 0;
    /* Some terminals make their pixel sizes up. */
    return (struct window){size.ws_col, size.ws_row,
                           aspect > 1.5F && aspect < 2.8F ? aspect : DEFAULT_ASPECT};
}

bool tty_is_foreground(void)
{
    const pid_t group = tcgetpgrp(STDOUT_FILENO);
    return group <= 0 || group == getpgrp();
}

bool tty_is_gone(void)
{
    return !isatty(STDOUT_FILENO);
}

/* A second copy would save the first one's modes as the user's. False if a signal came. */
static bool set_lock(short type)
{
    return fcntl(STDOUT_FILENO, F_SETLKW, &(struct flock){.l_type = type}) == 0 || errno != EINTR;
}

static bool are_ours(const struct termios *modes)
{
    return modes->c_iflag == tty.ours.c_iflag && modes->c_oflag == tty.ours.c_oflag &&
           modes->c_lflag == tty.ours.c_lflag && modes->c_lflag != 0;
}

static bool set_modes(enum keyboard keyboard)
{
    tty.reads = keyboard != KEYBOARD_UNREAD;
    tty.ours = tty.theirs;
    tty.ours.c_iflag &= ~(tcflag_t)(IXON | ISTRIP);
    tty.ours.c_oflag &= ~(tcflag_t)OPOST;
    tty.ours.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    /* Without NOFLSH, Ctrl-C would cut a control sequence or a reply in two. */
    tty.ours.c_lflag |= ISIG | NOFLSH;
    if (tty.reads) {
        tty.ours.c_lflag &= ~(tcflag_t)(ICANON | IEXTEN);
        tty.ours.c_cc[VMIN] = 1;
        tty.ours.c_cc[VTIME] = 0;
    }
    /*
     * A parent in our group, such as make, would stop or die at once, and the shell would read the
     * replies that are still due. So there we read the signal keys, and pass them on afterwards.
     */
    const pid_t group = tcgetpgrp(STDOUT_FILENO);
    if (keyboard == KEYBOARD_ANY_KEY || (tty.reads && group > 0 && group != getpid()))
        tty.ours.c_lflag &= ~(tcflag_t)ISIG;
    tty.taken = true;
    tty.taken = tcsetattr(STDOUT_FILENO, TCSANOW, &tty.ours) == 0;
    return tty.taken;
}

static bool has_input(void)
{
    int count = 0;
    return ioctl(tty.input, FIONREAD, &count) == 0 && count > 0;
}

bool tty_take(enum keyboard *keyboard)
{
    struct termios found;
    /* tcdrain is what stops a background job, so the modes saved are never the shell's own. */
    if (tcdrain(STDOUT_FILENO) < 0 || !set_lock(F_WRLCK) || tcgetattr(STDOUT_FILENO, &found) < 0)
        return false;
    /* zsh's fg brings back the modes that the job had when its parent stopped. */
    if (!are_ours(&found))
        tty.theirs = found;
    /* An unfinished line can be counted only with line editing off. */
    if (*keyboard == KEYBOARD_IF_IDLE)
        *keyboard = has_input() || (set_modes(KEYBOARD_COMMANDS) && has_input())
                        ? KEYBOARD_UNREAD
                        : KEYBOARD_COMMANDS;
    return set_modes(*keyboard);
}

int tty_signal_for(uint8_t byte)
{
    const cc_t *keys = tty.ours.c_cc;
    if (byte == _POSIX_VDISABLE || tty.ours.c_lflag & ISIG)
        return 0;
    return byte == keys[VINTR]   ? SIGINT
           : byte == keys[VQUIT] ? SIGQUIT
           : byte == keys[VSUSP] ? SIGTSTP
                                 : 0;
}

void tty_retake(void)
{
    tcsetattr(STDOUT_FILENO, TCSANOW, &tty.ours);
}

void tty_give_back(void)
{
    /* If a parent stopped first, the shell has the terminal, and any modes that it set must stay.
     */
    struct termios found;
    sigset_t stop;
    sigset_t before;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTTOU);
    sigprocmask(SIG_BLOCK, &stop, &before);
    if (tty.taken &&
        (tty_is_foreground() || (tcgetattr(STDOUT_FILENO, &found) == 0 && are_ours(&found))))
        tcsetattr(STDOUT_FILENO, TCSANOW, &tty.theirs);
    sigprocmask(SIG_SETMASK, &before, NULL);
    set_lock(F_UNLCK);
    tty.taken = tty.owes_farewell = false;
}

static void write_gathered(void)
{
    for (size_t done = 0; done < tty.used && !tty.failed;) {
        const ssize_t wrote = write(STDOUT_FILENO, tty.gathered + done, tty.used - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno == EAGAIN) /* another program left the device non-blocking */
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        else
            tty.failed = errno != EINTR;
    }
    tty.used = 0;
}

void tty_add(const char *bytes, size_t size)
{
    tty.total += size;
    while (size > 0) {
        if (tty.used == GATHERED_SIZE)
            write_gathered();
        const size_t count = size < GATHERED_SIZE - tty.used ? size : GATHERED_SIZE - tty.used;
        memcpy(tty.gathered + tty.used, bytes, count);
        tty.used += count;
        bytes += count;
        size -= count;
    }
}

void tty_add_text(const char *text)
{
    tty_add(text, strlen(text));
}

size_t tty_gathered(void)
{
    return tty.total;
}

bool tty_flush(void)
{
    write_gathered();
    tty.total = 0;
    return !tty.failed;
}

void tty_set_farewell(const char *bytes)
{
    snprintf(tty.farewell, sizeof tty.farewell, "%s", bytes);
    tty.owes_farewell = *bytes != '\0';
}

void tty_add_farewell(void)
{
    tty_add_text(tty.farewell);
}

void tty_rescue(void)
{
    if (!tty.taken)
        return;
    signal(SIGTTOU, SIG_IGN);
    if (tty.owes_farewell) {
        /* Dropping what is unread makes room, and CAN ends any sequence that this cuts. */
        const int flags = fcntl(STDOUT_FILENO, F_GETFL);
        tcflush(STDOUT_FILENO, TCOFLUSH);
        fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
        if (write(STDOUT_FILENO, "\030", 1) == 1)
            tty.failed = write(STDOUT_FILENO, tty.farewell, strlen(tty.farewell)) < 0;
        fcntl(STDOUT_FILENO, F_SETFL, flags);
    }
    if (tty.reads && tty_is_foreground())
        tcflush(STDOUT_FILENO, TCIFLUSH);
    tty_give_back();
}
