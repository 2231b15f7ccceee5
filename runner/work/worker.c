#include "runner/work/worker.h"

#include "runner/sandbox/yard.h"
#include "runner/work/notes.h"
#include "runner/work/perform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BLOCK_BYTES = 1 << 16 };

static volatile sig_atomic_t stopping;
static volatile sig_atomic_t working; /* the worker's process, or 0 */

static void stop(G_GNUC_UNUSED int number) {
    stopping = true;
    if (working)
        kill(working, SIGKILL);
}

static void handle_signals(void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGINT, &action, NULL);
}

void worker_catch_signals(void) {
    handle_signals(stop);
}

bool worker_told_to_stop(void) {
    return stopping;
}

static void say_nothing(G_GNUC_UNUSED const char *text) {}

static void become_worker(pid_t runner, int notes, bool verbose) {
    handle_signals(SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "tiperf-job");
    if (getppid() != runner)
        _exit(1);
    /* Or else each job would draw the same numbers as the last. */
    g_autoptr(GRand) fresh = g_rand_new();
    g_random_set_seed(g_rand_int(fresh));
    if (!verbose)
        g_set_printerr_handler(say_nothing);
    notes_open(notes);
}

static void give_back(Worker *worker, const char *what, const char *cause) {
    g_autofree char *text = g_strconcat(what, cause, NULL);
    json_decref(worker->result);
    worker->result = json_pack("{so sb}", "error", json_text_or_null(text), "retry", true);
}

void worker_start(Worker *worker, json_t *job, const Config *config, double build_seconds,
                  bool verbose) {
    int ends[2] = {-1, -1};
    pid_t runner = getpid();
    fflush(NULL);
    pid_t process = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (process == 0) {
        close(ends[0]);
        become_worker(runner, ends[1], verbose);
        notes_result(perform(job, config, build_seconds));
        exit(0);
    }
    *worker = (Worker){MAX(process, 0), ends[0], g_string_new(NULL)};
    if (process < 0)
        give_back(worker, "the runner cannot start a process: ", g_strerror(errno));
    close(ends[1]);
    working = worker->process;
    if (stopping)
        stop(SIGTERM);
}

static int reap(Worker *worker) {
    int status = 0;
    working = 0;
    TEMP_FAILURE_RETRY(waitpid(worker->process, &status, 0));
    worker->process = 0;
    return status;
}

static void finish(Worker *worker) {
    g_autofree char *ending = child_describe_status(reap(worker));
    /* Whoever stopped the runner may have stopped a build or a JVM too, and so made it fail. */
    if (stopping)
        give_back(worker, "the runner was stopped", NULL);
    else if (!worker->result)
        give_back(worker, "the job's process ended with ", ending);
}

static void read_note(Worker *worker, size_t length) {
    g_autoptr(json_t) note = json_loadb(worker->unread->str, length, 0, NULL);
    g_string_erase(worker->unread, 0, (gssize)length);
    worker->result = json_incref(json_object_get(note, "result"));
    if (worker->result)
        return;
    json_decref(worker->progress);
    worker->progress = json_incref(json_object_get(note, "progress"));
}

void worker_listen(Worker *worker, double seconds) {
    bool heard = false;
    while (!heard && poll(&(struct pollfd){worker->notes, POLLIN}, 1, (int)(seconds * 1000)) > 0) {
        char block[BLOCK_BYTES];
        ssize_t count = read(worker->notes, block, sizeof block);
        g_string_append_len(worker->unread, block, MAX(count, 0));
        for (const char *end; (end = strchr(worker->unread->str, '\n')); heard = true)
            read_note(worker, (size_t)(end + 1 - worker->unread->str));
        if (count <= 0 || worker->result) {
            finish(worker);
            return;
        }
    }
}

void worker_clear(Worker *worker) {
    if (worker->process) {
        kill(worker->process, SIGKILL);
        reap(worker);
    }
    close(worker->notes);
    g_string_free(worker->unread, true);
    json_decref(worker->progress);
    json_decref(worker->result);
    yard_sweep();
}
