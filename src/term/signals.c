#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "term/tty.h"

static volatile sig_atomic_t noted[SIGNAL_KINDS];
static volatile sig_atomic_t fatal;
static int wake[2] = {-1, -1};

/* Without SA_RESTART, so that a wait for the foreground ends. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void act_as_usual(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    handle(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

static void wake_up(void)
{
    const int saved = errno;
    if (write(wake[1], "", 1) < 0) /* a full pipe is readable already */
        errno = saved;
}

static void on_notice(int number)
{
    noted[number == SIGWINCH  ? SIGNAL_RESIZE
          : number == SIGTSTP ? SIGNAL_SUSPEND
                              : SIGNAL_CONTINUE] = true;
    wake_up();
}

/* The loop has a second to leave in good order. It cannot, if the terminal has stopped reading. */
static void on_fatal(int number)
{
    if (!fatal) {
        fatal = number;
        alarm(1);
    }
    wake_up();
}

static void on_emergency(int number)
{
    handle(SIGTTOU, SIG_IGN);
    tty_rescue();
    if (number != SIGALRM || fatal)
        act_as_usual(number == SIGALRM ? fatal : number);
    _exit(EXIT_SUCCESS);
}

bool signals_install(struct fault *fault)
{
    static const int fatals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE,
                                 SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    static const int emergencies[] = {SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    if (pipe(wake) < 0)
        return fault_set(fault, "cannot make a pipe: %s", strerror(errno));
    fcntl(wake[1], F_SETFL, O_NONBLOCK);
    for (int i = 0; i < COUNT(fatals); i++)
        handle(fatals[i], on_fatal);
    for (int i = 0; i < COUNT(emergencies); i++)
        handle(emergencies[i], on_emergency);
    handle(SIGWINCH, on_notice);
    handle(SIGCONT, on_notice);
    handle(SIGTTOU, SIG_DFL);
    /* Ignored means that nothing would bring us back, as under tmux's lock-command. */
    struct sigaction inherited;
    if (sigaction(SIGTSTP, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        handle(SIGTSTP, on_notice);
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

bool signals_take(enum signal_kind kind)
{
    if (!noted[kind])
        return false;
    noted[kind] = false;
    return true;
}

int signals_fatal(void)
{
    return fatal;
}

void signals_leave_within(double seconds)
{
    if (!fatal)
        alarm((unsigned)seconds + 1);
}

void signals_stop(void)
{
    act_as_usual(SIGTSTP);
    handle(SIGTSTP, on_notice);
}

void signals_raise_again(void)
{
    if (fatal)
        act_as_usual(fatal);
}
