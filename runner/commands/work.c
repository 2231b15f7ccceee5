#include "core/json.h"
#include "core/report/markup.h"
#include "runner/commands/commands.h"
#include "runner/commands/output.h"
#include "runner/work/job.h"
#include "runner/work/lease.h"
#include "runner/work/worker.h"

#include <poll.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 500, MAX_LEASE_SECONDS = 600 };

static gboolean once;
static gboolean verbose;
static int lease_seconds = 60;
static int build_seconds = 4 * 60 * 60;
static GStrv watches;

// clang-format off
static const GOptionEntry entries[] = {
    {"once", 0, 0, G_OPTION_ARG_NONE, &once, "Exit when no job is left", NULL},
    {"watch", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &watches, "Only the jobs of this section of the configuration file; repeatable", "NAME"},
    {"lease", 0, 0, G_OPTION_ARG_INT, &lease_seconds, "How long the server waits for a silent runner (60)", "SECONDS"},
    {"build-limit", 0, 0, G_OPTION_ARG_INT, &build_seconds, "Kill a pull request's build after this long (14400)", "SECONDS"},
    {"verbose", 0, 0, G_OPTION_ARG_NONE, &verbose, "Print each job's progress, even without a terminal", NULL},
    {NULL},
};
// clang-format on

/* One line, in which the server's text and a build's cannot drive the terminal. */
static void say(const Options *options, const json_t *job, const char *state, const char *cause) {
    g_autofree char *text =
        g_strdup_printf("Job %" JSON_INTEGER_FORMAT " (%s, %s) %s%.*s", json_integer_at(job, "id"),
                        json_text_at(job, "kind"), json_text_at(job, "project"), state,
                        (int)strcspn(cause, "\n"), cause);
    g_autofree char *printable = markup_printable(text);
    g_autofree char *line = g_strconcat(printable, "\n", NULL);
    output_text(options, line);
}

static bool see_through(Lease *lease, Worker *worker, GError **error) {
    while (!worker->result) {
        worker_listen(worker, lease_interval(lease));
        if (!worker->result && !worker_told_to_stop() &&
            !lease_renew(lease, worker->progress, error))
            return false;
    }
    return lease_hand_in(lease, worker->result, error);
}

static void do_job(const Options *options, const Config *config, Lease *lease) {
    bool chatty = verbose || isatty(STDERR_FILENO);
    if (chatty)
        say(options, lease->job, "has begun", "");
    g_auto(Worker) worker = {0};
    worker_start(&worker, lease->job, config, build_seconds, chatty);
    g_autoptr(GError) error = NULL;
    bool handed_in = see_through(lease, &worker, &error);
    const char *failure = json_text_at(worker.result, "error");
    if (!handed_in)
        say(options, lease->job, "is dropped: ", error->message);
    else if (json_is_true(json_object_get(worker.result, "retry")))
        say(options, lease->job, "is given back: ", failure);
    else
        say(options, lease->job, failure ? "failed: " : "is done", failure ? failure : "");
}

static bool take_jobs(const Options *options, const Config *config, Client *client,
                      GError **error) {
    g_autofree char *runner = g_strdup_printf("%.150s", g_get_host_name());
    g_autoptr(json_t) offers = job_offers(config);
    worker_catch_signals();
    for (bool was_down = false; !worker_told_to_stop();) {
        g_auto(Lease) lease = {client, lease_seconds};
        g_autoptr(GError) problem = NULL;
        bool down = !lease_claim(&lease, runner, offers, &problem);
        if (down && (once || problem->code == ERROR_INPUT))
            return error_set(error, problem->code, "%s", problem->message);
        if (down != was_down)
            g_printerr("%s%s\n", down ? "Will keep trying: " : "The server answers again",
                       down ? problem->message : "");
        was_down = down;
        if (lease.job)
            do_job(options, config, &lease);
        else if (once)
            break;
        else
            poll(NULL, 0, POLL_MILLISECONDS);
    }
    return true;
}

static Config *load(const Options *options, GError **error) {
    if (lease_seconds < 1 || lease_seconds > MAX_LEASE_SECONDS || build_seconds < 1) {
        error_set(error, ERROR_INPUT, "--lease takes 1 to %d seconds, and --build-limit 1 or more",
                  MAX_LEASE_SECONDS);
        return NULL;
    }
    Options given = *options;
    given.watches = watches;
    g_autoptr(Config) config = config_load(&given, error);
    /* A watch that is wrong is better found now than by each of its jobs. */
    for (guint i = 0; config && i < config->watches->len; i++) {
        Watch *watch = config->watches->pdata[i];
        if (!options_complete(&watch->options, error)) {
            g_prefix_error(error, "%s: [%s] ", config->path, watch->name);
            return NULL;
        }
    }
    return g_steal_pointer(&config);
}

static Status execute(const Options *options, GError **error) {
    g_autoptr(Config) config = load(options, error);
    g_autoptr(Client) client = config ? client_new(error) : NULL;
    if (client)
        take_jobs(options, config, client, error);
    return STATUS_OK;
}

const Command command_work = {{"work", "", 0, 0, OPTIONS_SERVER,
                               "Do the server's jobs: confirm, bisect, and pull requests", entries},
                              execute};
