#include "runner/measure/jvm.h"

#include "runner/measure/autopsy.h"
#include "runner/measure/scratch.h"
#include "runner/system/folders.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_PACKET_BYTES = 1024, MAX_AWAITED = 8, EXIT_SECONDS = 2 };

struct Jvm {
    pid_t process; /* 0 once it is reaped */
    pid_t replier; /* the JVM, which a wrapper or a sandbox may have started; 0 until it replies */
    Sandbox *sandbox;
    int channel;
    char *scratch;
    Transcript output;
    GStrv secrets;
    bool paused;
    bool owes_reply;
    gint64 asked_at;
    Reply reply;
};

static bool spawn(Jvm *jvm, const Contender *contender, const Workload *workload, GError **error) {
    g_autofree char *place = g_build_filename(jvm->scratch, "output", NULL);
    if (!transcript_open(&jvm->output, place, false, error))
        return false;
    int ends[2] = {-1, -1};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0 ||
        setsockopt(ends[0], SOL_SOCKET, SO_PASSCRED, &(int){1}, sizeof(int)) != 0) {
        error_set(error, ERROR_FAILED, "cannot set up a fork in %s: %s", jvm->scratch,
                  g_strerror(errno));
    } else {
        g_auto(GStrv) command = launch_command(contender, workload, jvm->scratch);
        g_auto(GStrv) environment = launch_environment(contender);
        ChildSpec spec = {(const char *const *)command, (const char *const *)environment, NULL,
                          jvm->output.raw, ends[1]};
        if (jvm->sandbox && workload->compiled && !sandbox_shows(jvm->sandbox, workload->compiled))
            sandbox_show(jvm->sandbox, workload->compiled);
        jvm->process = sandbox_start(jvm->sandbox, &spec, jvm->scratch, error);
    }
    jvm->channel = ends[0];
    close(ends[1]);
    return jvm->process != 0;
}

static void expect_reply(Jvm *jvm) {
    g_free(jvm->reply.reason);
    g_free(jvm->reply.crash_report);
    jvm->reply = (Reply){0};
    jvm->owes_reply = true;
    jvm->asked_at = g_get_monotonic_time();
}

Jvm *jvm_start(const Contender *contender, const Workload *workload, GError **error) {
    char *scratch = scratch_create(contender, error);
    if (!scratch)
        return NULL;
    Jvm *jvm = g_new0(Jvm, 1);
    jvm->scratch = scratch;
    jvm->sandbox = contender->sandbox;
    jvm->channel = -1;
    jvm->secrets = g_strdupv(contender->hidden.secrets);
    expect_reply(jvm);
    if (!spawn(jvm, contender, workload, error))
        g_clear_pointer(&jvm, jvm_free);
    return jvm;
}

static int reap(Jvm *jvm, double grace_seconds) {
    int status = jvm->process ? sandbox_finish(jvm->sandbox, jvm->process, grace_seconds) : 0;
    jvm->process = jvm->replier = 0;
    return status;
}

void jvm_free(Jvm *jvm) {
    reap(jvm, 0);
    close(jvm->channel);
    folders_remove(jvm->scratch, NULL);
    g_free(jvm->scratch);
    transcript_clear(&jvm->output);
    g_strfreev(jvm->secrets);
    g_free(jvm->reply.reason);
    g_free(jvm->reply.crash_report);
    g_free(jvm);
}

static void set_paused(Jvm *jvm, bool paused) {
    if (jvm->process && jvm->paused != paused)
        kill(-jvm->process, paused ? SIGSTOP : SIGCONT);
    jvm->paused = paused;
}

void jvm_pause(Jvm *jvm) {
    set_paused(jvm, true);
}

void jvm_send(Jvm *jvm, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    expect_reply(jvm);
    set_paused(jvm, false);
    /* If the fork has died or does not listen, waiting for its reply finds that out. */
    send(jvm->channel, command, strlen(command), MSG_NOSIGNAL | MSG_DONTWAIT);
}

static void parse_reply(const char *text, GStrv secrets, Reply *reply) {
    static const char *const kinds[] = {"ok ", "unmeasurable ", "unsupported ", "failed "};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        if (!g_str_has_prefix(text, kinds[kind]))
            continue;
        char *rest = (char *)text + strlen(kinds[kind]);
        reply->kind = (ReplyKind)kind;
        if (reply->kind != REPLY_OK)
            reply->reason = autopsy_clean(rest, (const char *const *)secrets);
        for (size_t i = 0; i < G_N_ELEMENTS(reply->numbers); i++)
            reply->numbers[i] = (double)g_ascii_strtoll(rest, &rest, 10);
        return;
    }
    reply->kind = REPLY_FAILED;
    reply->reason = g_strdup("something in the JVM wrote to descriptor 3, which is the runner's");
}

static void note_death(Jvm *jvm) {
    int status = reap(jvm, EXIT_SECONDS);
    /* The kernel kills a process that blocks SIGTRAP while it is stepped through. */
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGTRAP) {
        jvm->reply.kind = REPLY_UNMEASURABLE;
        jvm->reply.reason = g_strdup("the operation blocks SIGTRAP, which counting needs");
        return;
    }
    jvm->reply.kind = REPLY_FAILED;
    Remains remains = {jvm->scratch, &jvm->output, (const char *const *)jvm->secrets, status,
                       !jvm->sandbox};
    jvm->reply.reason = autopsy_explain(&remains, &jvm->reply.crash_report);
}

static void receive(Jvm *jvm) {
    char packet[MAX_PACKET_BYTES + 1] = "";
    /* The kernel says who sent it, by an id that holds outside the sender's namespace. There is
     * room for no more, so no descriptor can be passed in. */
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct ucred))] = {0};
    struct msghdr message = {.msg_iov = &(struct iovec){packet, MAX_PACKET_BYTES},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    if (TEMP_FAILURE_RETRY(recvmsg(jvm->channel, &message, 0)) <= 0) {
        note_death(jvm);
        return;
    }
    parse_reply(packet, jvm->secrets, &jvm->reply);
    struct ucred sender;
    memcpy(&sender, CMSG_DATA((struct cmsghdr *)control), sizeof sender);
    jvm->replier = sender.pid;
}

/* Returns the seconds that the fork has left, or 0 once it owes nothing. */
static double collect(Jvm *jvm, bool readable, double deadline) {
    if (!jvm->owes_reply)
        return 0;
    jvm->reply.seconds = (double)(g_get_monotonic_time() - jvm->asked_at) / G_USEC_PER_SEC;
    if (readable) {
        receive(jvm);
    } else if (jvm->reply.seconds < deadline) {
        return deadline - jvm->reply.seconds;
    } else {
        bool started = jvm->replier != 0;
        reap(jvm, 0);
        jvm->reply.kind = started ? REPLY_TIMEOUT : REPLY_FAILED;
        jvm->reply.reason =
            g_strdup_printf("%s within %g s (--deadline)",
                            started ? "no answer" : "the JVM did not start", deadline);
    }
    jvm->owes_reply = false;
    return 0;
}

void jvm_await(Jvm *const *jvms, size_t count, double deadline) {
    struct pollfd channels[MAX_AWAITED] = {0};
    g_assert(count <= MAX_AWAITED);
    for (double wait = 0;;) {
        for (size_t i = 0; i < count; i++)
            channels[i] = (struct pollfd){jvms[i]->owes_reply ? jvms[i]->channel : -1, POLLIN};
        poll(channels, count, (int)ceil(wait * 1000));
        wait = INFINITY;
        for (size_t i = 0; i < count; i++) {
            double left = collect(jvms[i], channels[i].revents, deadline);
            wait = left > 0 ? fmin(wait, left) : wait;
        }
        if (isinf(wait))
            return;
    }
}

const Reply *jvm_reply(const Jvm *jvm) {
    return &jvm->reply;
}

bool jvm_is_alive(const Jvm *jvm) {
    return jvm->process != 0;
}

double jvm_resident_bytes(const Jvm *jvm) {
    g_autofree char *path = g_strdup_printf("/proc/%d/smaps_rollup", jvm->replier);
    g_autofree char *text = NULL;
    const char *line = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, "Rss:") : NULL;
    return line ? g_ascii_strtod(line + strlen("Rss:"), NULL) * 1024 : 0;
}

void jvm_pin(Jvm *jvm, int processor) {
    cpu_set_t processors;
    CPU_ZERO(&processors);
    if (processor < 0)
        sched_getaffinity(0, sizeof processors, &processors);
    else
        CPU_SET(processor, &processors);
    g_autofree char *folder = g_strdup_printf("/proc/%d/task", jvm->replier);
    g_autoptr(GDir) threads = g_dir_open(folder, 0, NULL);
    for (const char *id; threads && (id = g_dir_read_name(threads));)
        sched_setaffinity((pid_t)g_ascii_strtoll(id, NULL, 10), sizeof processors, &processors);
}

const char *jvm_scratch(const Jvm *jvm) {
    return jvm->scratch;
}
