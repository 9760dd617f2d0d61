#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/tty.h"

enum { PAST_LAST_SIGNAL = 128 }; /* sigaction refuses the numbers that a system lacks */

static volatile sig_atomic_t noted[SIGNAL_KINDS];
static volatile sig_atomic_t fatal, interrupts;
static volatile sig_atomic_t alarm_due; /* whole seconds on steady_clock, or 0 */
static volatile sig_atomic_t patient;
static bool for_group; /* the signal was a key that we read in the tty's place */
static int wake[2] = {-1, -1};

static void set_action(int number, void (*action)(int))
{
    struct sigaction setting = {.sa_handler = action};
    sigemptyset(&setting.sa_mask);
    sigaction(number, &setting, NULL);
}

static void set_blocked(int number, bool blocked)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    sigprocmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &only, NULL);
}

/* Leaves the signal pending, with its default action. */
static void send_blocked(int number)
{
    set_blocked(number, true);
    set_action(number, SIG_DFL);
    kill(for_group ? 0 : getpid(), number);
    for_group = false;
}

static void die_of(int number)
{
    send_blocked(number);
    set_blocked(number, false);
}

static void wake_up(void)
{
    const int saved = errno;
    if (write(wake[1], "", 1) < 0) /* a full pipe is readable already */
        errno = saved;
}

static void set_alarm(unsigned seconds)
{
    alarm_due = seconds ? (sig_atomic_t)(steady_clock() + seconds) : 0;
    alarm(seconds);
}

static void note(int number)
{
    if (number == SIGWINCH) {
        noted[SIGNAL_RESIZE] = true;
    } else if (number == SIGTSTP || number == SIGCONT) {
        noted[SIGNAL_SUSPEND] = number == SIGTSTP;
        noted[SIGNAL_CONTINUE] = number == SIGCONT;
    } else if (!fatal) {
        /* The loop has a second to leave. It cannot, if the terminal has stopped reading. */
        fatal = number;
        set_alarm(!patient);
    }
    interrupts += number == SIGINT;
    wake_up();
}

static bool is_crash(int number, const siginfo_t *info)
{
    const bool from_outside = info->si_code == SI_USER && info->si_pid != getpid();
    return !from_outside &&
           (number == SIGSEGV || number == SIGBUS || number == SIGFPE || number == SIGILL ||
            number == SIGABRT || number == SIGTRAP || number == SIGSYS);
}

static void on_signal(int number, siginfo_t *info, void *context)
{
    (void)context;
    const bool overdue = number == SIGALRM && alarm_due && steady_clock() >= (double)alarm_due;
    if (!overdue && !is_crash(number, info)) {
        note(number);
        return;
    }
    tty_rescue();
    if (!overdue || fatal)
        die_of(overdue ? (int)fatal : number);
    _exit(EXIT_SUCCESS);
}

/* Without SA_RESTART, so that a wait for the foreground ends. */
static void handle(int number)
{
    struct sigaction setting = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO};
    sigfillset(&setting.sa_mask);
    sigaction(number, &setting, NULL);
}

static bool is_ignored(int number)
{
    struct sigaction setting;
    return sigaction(number, NULL, &setting) == 0 && setting.sa_handler == SIG_IGN;
}

static bool is_wanted(int number)
{
#ifdef SIGINFO
    if (number == SIGINFO)
        return false;
#endif
    /* An ignored TSTP means that nothing would bring us back, as under tmux's lock-command. */
    if (number == SIGTSTP)
        return !is_ignored(number);
    return number != SIGCHLD && number != SIGURG && number != SIGTTIN && number != SIGTTOU;
}

bool signals_install(struct fault *fault)
{
    if (pipe(wake) < 0)
        return fault_set(fault, "cannot make a pipe: %s", strerror(errno));
    fcntl(wake[1], F_SETFL, O_NONBLOCK);
    for (int number = 1; number < PAST_LAST_SIGNAL; number++)
        if (is_wanted(number))
            handle(number);
    set_action(SIGTTOU, SIG_DFL);
    return true;
}

int signals_fd(void)
{
    return wake[0];
}

void signals_drain(void)
{
    char bytes[256];
    while (read(wake[0], bytes, sizeof bytes) < 0 && errno == EINTR)
        continue;
}

void signals_press(int number)
{
    if (is_ignored(number))
        return;
    for_group = true;
    note(number);
}

bool signals_take(enum signal_kind kind)
{
    if (!noted[kind])
        return false;
    noted[kind] = false;
    return true;
}

int signals_fatal(void)
{
    return (int)fatal;
}

int signals_interrupts(void)
{
    return (int)interrupts;
}

void signals_leave_within(double seconds)
{
    if (!fatal)
        set_alarm((unsigned)ceil(seconds));
}

void signals_allow_time(void)
{
    if (!fatal || fatal == SIGINT)
        set_alarm(0);
}

void signals_never_hurry(void)
{
    patient = true;
}

void signals_stop(void)
{
    /* A parent that stopped first may have been continued already. Ignoring a signal drops it. */
    if (!noted[SIGNAL_CONTINUE])
        send_blocked(SIGTSTP);
    if (noted[SIGNAL_CONTINUE])
        set_action(SIGTSTP, SIG_IGN);
    set_blocked(SIGTSTP, false);
    handle(SIGTSTP);
}

void signals_raise_again(void)
{
    if (fatal)
        die_of((int)fatal);
}
