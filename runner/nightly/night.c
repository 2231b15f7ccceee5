#include "runner/nightly/night.h"

#include "core/run/secrets.h"
#include "runner/commands/output.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/hash.h"
#include "runner/nightly/tips.h"
#include "runner/nightly/visit.h"
#include "runner/nightly/voice.h"
#include "runner/system/folders.h"

#include <errno.h>

static void fail(Ledger *ledger, const Watch *watch, const GError *problem) {
    voice_complain(watch->name, problem);
    bool input = g_error_matches(problem, TIPERF_ERROR, ERROR_INPUT);
    ledger->status = status_worse(ledger->status, input ? STATUS_USAGE : STATUS_INCOMPLETE);
}

static bool measure_watch(Tracker *tracker, Watch *watch, bool backfill_only, GError **error) {
    if (!options_complete(&watch->options, error))
        return false;
    if (!watch->options.workloads->len) {
        g_printerr("This shard has no workload\n");
        return true;
    }
    tracker_open(tracker, NULL);
    return visit_watch(tracker, watch, backfill_only, error);
}

static void do_watch(Ledger *ledger, Watch *watch, bool backfill_only) {
    g_printerr("[%s]\n", watch->name);
    g_auto(Tracker) tracker = {ledger, &watch->options, true};
    g_autoptr(GError) failure = NULL;
    g_autoptr(GError) unposted = NULL;
    if (!measure_watch(&tracker, watch, backfill_only, &failure))
        fail(ledger, watch, failure);
    if (!tracker_check_posted(&tracker, &unposted))
        fail(ledger, watch, unposted);
    if (backfill_only)
        return;
    const GError *problem = failure ? failure : unposted;
    g_autofree char *cause = problem ? secrets_remove(problem->message) : NULL;
    g_autoptr(Run) labels = watch_new_run(watch);
    g_autoptr(GError) unheard = NULL;
    g_autoptr(json_t) reply =
        client_check_in(ledger->client, labels, watch->every, cause, &unheard);
    voice_relay(&watch->options, ledger->client, labels, reply);
    /* Whatever kept the runs from the server has been said once. */
    if (!reply && !unposted)
        fail(ledger, watch, unheard);
}

/* Nights that do the same watches share a lock. Sets `*lock`, unless another night has it. */
static bool take_turn(const Config *config, CacheLock **lock, GError **error) {
    g_autoptr(GString) key = g_string_new(config->path);
    for (guint i = 0; i < config->watches->len; i++) {
        const Watch *watch = config->watches->pdata[i];
        g_autoptr(Run) run = watch_new_run(watch);
        g_string_append_printf(key, "\n%s\n%s\n%s\n%d/%d", watch->name, run->machine,
                               run->configuration, run->shard, run->shards);
    }
    g_autofree char *folder = folders_state("nights", error);
    if (!folder)
        return false;
    g_autofree char *name = hash_text(key->str);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) problem = NULL;
    *lock = cache_lock_take(path, NULL, &problem);
    if (*lock || errno == EWOULDBLOCK)
        return true;
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}

static bool check_options(const Options *given, GError **error) {
    if (given->revisions || given->base_arguments || given->head_arguments)
        return error_set(error, ERROR_INPUT,
                         "--revision, --base-arg and --head-arg are for JDKs on the command line; "
                         "a watch takes --arg");
    return tips_check(given, error);
}

Status night_run(const Options *given, GError **error) {
    g_autoptr(Config) config = check_options(given, error) ? config_load(given, error) : NULL;
    if (!config)
        return STATUS_USAGE;
    if (given->print_tips)
        return tips_print(config, given);
    if (given->backfill && config->watches->len > 1) {
        error_set(error, ERROR_INPUT, "say with --watch NAME which watch --backfill is for");
        return STATUS_USAGE;
    }
    g_auto(Ledger) ledger = {0};
    g_autoptr(CacheLock) turn = NULL;
    if (!ledger_open(&ledger, error) || (!given->backfill && !take_turn(config, &turn, error)))
        return STATUS_INCOMPLETE;
    /* If that night never ends, the server misses its check-in. */
    bool overlaps = !given->backfill && !turn;
    if (overlaps)
        g_printerr("An earlier night is still at work, so this one is skipped\n");
    for (guint i = 0; !overlaps && i < config->watches->len; i++)
        do_watch(&ledger, config->watches->pdata[i], given->backfill != NULL);
    output_json(given, ledger.results, error);
    return ledger.status;
}
