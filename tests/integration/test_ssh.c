/* A show through a real OpenSSH server on loopback, with throwaway keys, behind a slow relay. */
#include <arpa/inet.h>
#include <unistd.h>

#include "support/expect.h"

enum { RATE = 32000 };

static struct rig *server;
static int port;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, sizeof address), 0);
    getsockname(probe, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    close(probe);
    return ntohs(address.sin_port);
}

static int start_server(__attribute__((unused)) void **state)
{
    port = free_port();
    server = rig_start(
        PLAIN,
        "cd $SCRATCH; rm -f host* user*; for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done; "
        "exec /usr/sbin/sshd -De -f /dev/null -h $PWD/host -o ListenAddress=127.0.0.1:%d "
        "-o AuthorizedKeysFile=$PWD/user.pub -o StrictModes=no -o PidFile=none -o PasswordAuthentication=no",
        port);
    AWAIT(server, wrote(server, "listening"));
    return 0;
}

static int stop_server(__attribute__((unused)) void **state)
{
    rig_stop(server);
    return 0;
}

static struct rig *remote_show(void)
{
    struct rig *rig = rig_start(
        (struct rig_setup){200, 50},
        "cd $SCRATCH; TERM=unheard-of exec ssh -qt -F /dev/null -i user -o IdentitiesOnly=yes -o IdentityAgent=none "
        "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "
        "-o ProxyCommand=\"sh -c 'echo \\$\\$ >relay.pid; exec $RELAY %d %d'\" 127.0.0.1 "
        "\"echo \\$\\$ >$PWD/show.pid; LC_ALL=xx_XX.UTF-8 exec $FW --config /dev/null --show finale\"",
        port, RATE);
    AWAIT(rig, braille(rig) > 300);
    return rig;
}

static pid_t pid_in(const char *name)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    const pid_t pid = (pid_t)strtol(file_text(path), NULL, 10);
    assert_true(pid > 1);
    return pid;
}

static bool is_running(pid_t pid)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/cmdline", (int)pid);
    return *file_text(path) != '\0';
}

TEST(little_is_queued_when_it_quits)
{
    struct rig *rig = remote_show();
    await_frames(rig, 120);
    const size_t before = rig->size;
    rig_type(rig, "q");
    await_exit(rig);
    assert_between((double)(rig->size - before), 1, RATE);
    assert_false(wrote(rig, "^[[0n"));
    assert_clean_exit(rig, 0);
}

TEST(a_dropped_connection_leaves_no_process)
{
    struct rig *rig = remote_show();
    const pid_t show = pid_in("show.pid");
    assert_true(is_running(show));
    kill(pid_in("relay.pid"), SIGKILL);
    AWAIT(rig, !is_running(show));
    rig_stop(rig);
}

RUN_TESTS(cmocka_unit_test_setup_teardown(little_is_queued_when_it_quits, start_server,
                                          stop_server),
          cmocka_unit_test_setup_teardown(a_dropped_connection_leaves_no_process, start_server,
                                          stop_server))
