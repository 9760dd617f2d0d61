#include "support/rig.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/files.h"

enum { MOST_OUTPUT = 1 << 29, MOST_ARRIVALS = 1 << 21, CHUNK = 1 << 14, CURSOR_MODE = 25 };

double rig_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void become(const struct rig *rig, const char *command)
{
    static const char *const unwanted[] = {
        "LINES",    "COLUMNS",        "TMUX",       "STY",           "WINDOW",
        "NO_COLOR", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY",       "LANG",
        "LC_CTYPE", "TERMCAP",        "COLORTERM",  "XTERM_VERSION", "ZELLIJ"};
    setsid();
    if (!rig->setup.uncontrolled)
        ioctl(rig->slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= 2; fd++)
        dup2(rig->slave, fd);
    for (int i = 0; i < COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    for (int number = 1; number < 32; number++)
        signal(number, SIG_DFL);
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    setenv("XDG_CONFIG_HOME", scratch_folder(), true);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
}

struct rig *rig_start(struct rig_setup setup, const char *format, ...)
{
    char command[4096] = "ulimit -c 0; ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);

    struct rig *rig = memory_take(1, sizeof *rig);
    rig->setup = setup;
    rig->output = memory_take(MOST_OUTPUT, 1);
    rig->arrivals = memory_take(MOST_ARRIVALS, sizeof *rig->arrivals);
    rig->modes[CURSOR_MODE] = true;
    rig->vterm = vterm_new(24, 80);
    vterm_set_utf8(rig->vterm, true);
    rig->screen = vterm_obtain_screen(rig->vterm);
    vterm_screen_enable_altscreen(rig->screen, true);
    vterm_screen_reset(rig->screen, true);

    scratch_folder();
    rig->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (rig->master < 0 || grantpt(rig->master) < 0 || unlockpt(rig->master) < 0)
        abort();
    rig->slave = open(ptsname(rig->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(rig->master, F_SETFD, FD_CLOEXEC);
    fcntl(rig->master, F_SETFL, O_NONBLOCK);
    rig_resize(rig, setup.cols ? setup.cols : 80, setup.rows ? setup.rows : 24);
    tcgetattr(rig->slave, &rig->first_modes);
    rig->pid = fork();
    if (rig->pid == 0)
        become(rig, command);
    return rig;
}

void rig_hang_up(struct rig *rig)
{
    close(rig->master);
    close(rig->slave);
    rig->master = rig->slave = -1;
}

void rig_stop(struct rig *rig)
{
    if (!rig->ended) {
        kill(rig->pid, SIGKILL);
        waitpid(rig->pid, NULL, 0);
    }
    if (rig->master >= 0)
        rig_hang_up(rig);
    vterm_free(rig->vterm);
    free(rig->output);
    free(rig->arrivals);
    free(rig);
}

static void reply(struct rig *rig, const char *format, const char *argument)
{
    rig->queries++;
    if (rig->setup.mute || rig->reply_count == RIG_REPLIES)
        return;
    struct reply *next = &rig->replies[rig->reply_count++];
    next->due = fmax(rig_clock() + rig->setup.trip, next > rig->replies ? next[-1].due : 0);
    snprintf(next->text, sizeof next->text, format, argument);
}

/* Acts on any sequence that ends at a byte. libvterm's hooks for these differ between versions. */
static void obey(struct rig *rig, size_t end)
{
    const char last = rig->output[end];
    if (last != 'h' && last != 'l' && last != 'n' && last != 'q')
        return;
    const char *start = rig->output + end;
    while (start > rig->output && *start != '\033' && start > rig->output + end - 48)
        start--;
    const size_t length = (size_t)(rig->output + end - start);
    char *after = NULL;
    const long mode = strncmp(start, "\033[?", 3) == 0 ? strtol(start + 3, &after, 10) : 0;
    if (length == 3 && rig->setup.name && strncmp(start, "\033[>q", 4) == 0)
        reply(rig, "\033P>|%s\033\\", rig->setup.name);
    else if (length == 3 && strncmp(start, "\033[5n", 4) == 0)
        reply(rig, "%s", "\033[0n");
    else if (after == rig->output + end && mode > 0 && mode < RIG_MODES)
        rig->modes[mode] = last == 'h';
    rig->frames += after == rig->output + end && mode == 2026 && last == 'h';
}

void rig_show(struct rig *rig, size_t end)
{
    char answers[256];
    while (rig->shown < end) {
        size_t count = end - rig->shown < CHUNK ? end - rig->shown : CHUNK;
        /* libvterm cannot join a character that comes in two pieces. */
        const unsigned char *bytes = (const unsigned char *)rig->output + rig->shown;
        size_t lead = count - 1;
        while (lead > 0 && (bytes[lead] & 0xc0) == 0x80)
            lead--;
        if (bytes[lead] >= 0xc0 &&
            count - lead < 2U + (bytes[lead] >= 0xe0) + (bytes[lead] >= 0xf0))
            count = lead;
        if (count == 0)
            return;
        rig->shown += vterm_input_write(rig->vterm, rig->output + rig->shown, count);
        while (vterm_output_read(rig->vterm, answers, sizeof answers))
            continue;
    }
}

static void deliver(struct rig *rig, double now)
{
    for (; rig->oldest < rig->arrival_count; rig->oldest++) {
        const struct arrival next = rig->arrivals[rig->oldest];
        const double sending =
            rig->setup.rate > 0 ? (double)(next.end - rig->delivered) / rig->setup.rate : 0;
        const double through = fmax(rig->link_free_at, next.at) + sending;
        if (through > now)
            break;
        rig->link_free_at = through;
        rig->worst_lag = fmax(rig->worst_lag, through - next.at);
        while (rig->delivered < next.end)
            obey(rig, rig->delivered++);
    }
    if (!rig->setup.blind)
        rig_show(rig, rig->delivered);
    int kept = 0;
    for (int i = 0; i < rig->reply_count; i++) {
        const struct reply next = rig->replies[i];
        if (next.due > rig_clock() || write(rig->master, next.text, strlen(next.text)) < 0)
            rig->replies[kept++] = next;
    }
    rig->reply_count = rig->master < 0 ? 0 : kept;
}

void rig_pump(struct rig *rig)
{
    const bool had_ended = rig->ended || waitpid(rig->pid, &rig->status, WNOHANG) == rig->pid;
    const bool busy = rig->reply_count || rig->oldest < rig->arrival_count;
    struct pollfd ready = {rig->deaf ? -1 : rig->master, POLLIN, 0};
    const bool room = rig->size + CHUNK < MOST_OUTPUT && rig->arrival_count < MOST_ARRIVALS;
    const ssize_t count = poll(&ready, 1, busy ? 1 : 10) > 0 && room
                              ? read(rig->master, rig->output + rig->size, CHUNK)
                              : 0;
    if (count > 0) {
        rig->size += (size_t)count;
        rig->arrivals[rig->arrival_count++] = (struct arrival){rig_clock(), rig->size};
    }
    rig->ended = had_ended;
    rig->quiet = count <= 0 && !busy;
    deliver(rig, rig_clock());
}

void rig_type(struct rig *rig, const char *bytes)
{
    for (size_t left = strlen(bytes); left > 0 && rig->master >= 0;) {
        const ssize_t count = write(rig->master, bytes, left);
        if (count < 0)
            rig_pump(rig);
        if (count < 0 && rig->ended)
            return;
        bytes += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
}

void rig_resize(struct rig *rig, int cols, int rows)
{
    /* libvterm needs two columns, and no test looks further than this. */
    rig->setup.cols = iclamp(cols, 2, 1100);
    rig->setup.rows = iclamp(rows, 2, 320);
    vterm_set_size(rig->vterm, rig->setup.rows, rig->setup.cols);
    ioctl(rig->master, TIOCSWINSZ, &(struct winsize){(unsigned short)rows, (unsigned short)cols});
}

VTermScreenCell rig_cell(const struct rig *rig, int col, int row)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(rig->screen, (VTermPos){row, col}, &cell);
    return cell;
}

const char *rig_text(const struct rig *rig)
{
    static char text[1 << 21];
    const VTermRect all = {0, rig->setup.rows, 0, rig->setup.cols};
    text[vterm_screen_get_text(rig->screen, text, sizeof text - 1, all)] = '\0';
    return text;
}

int rig_count(const struct rig *rig, uint32_t first, uint32_t last)
{
    int count = 0;
    for (int i = 0; i < rig->setup.cols * rig->setup.rows; i++) {
        const uint32_t character = rig_cell(rig, i % rig->setup.cols, i / rig->setup.cols).chars[0];
        count += character >= first && character <= last;
    }
    return count;
}
