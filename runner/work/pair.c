#include "runner/work/pair.h"

#include "core/run/document.h"
#include "core/run/secrets.h"
#include "runner/profile/explain.h"
#include "runner/work/notes.h"

#include <string.h>

bool pair_get(Pair *pair, const Job *job, char *const *operands, Sandbox *sandbox,
              double build_seconds, GError **error) {
    Setup setup = options_setup(&job->watch->options);
    notes_progress("Building the base", NULL);
    pair->base = contender_get(operands[0], &setup, error);
    if (!pair->base)
        return false;
    if (sandbox)
        contender_confine(pair->base, sandbox);
    setup.sandbox = sandbox;
    setup.build_seconds = build_seconds;
    notes_progress("Building the head", NULL);
    pair->head = contender_get(operands[1], &setup, error);
    return pair->head != NULL;
}

void pair_clear(Pair *pair) {
    g_clear_pointer(&pair->base, contender_free);
    g_clear_pointer(&pair->head, contender_free);
}

json_t *pair_measure(const Pair *pair, const Job *job, GError **error) {
    const Plan *plan = &job->watch->options.plan;
    g_autoptr(Run) run = run_new();
    notes_progress("Measuring", NULL);
    if (!measure(plan, pair->base, pair->head, run, error))
        return NULL;
    explain_run(plan, pair->base, pair->head, EXPLAIN_REGRESSIONS, run);
    return pair_adopt(pair, job, run);
}

/* The server may know one of the job's ends by another name than its own. */
static Revision *revision_of(const Contender *contender, const JobEnd *end) {
    Revision *revision = revision_copy(contender_origin(contender)->revision);
    if (end->name && g_strcmp0(end->commit, revision->commit) == 0) {
        g_free(revision->name);
        revision->name = g_strdup(end->name);
    }
    return revision;
}

/* A job's process has only 32 bits of seed, too few for the ids of years of runs. */
static char *new_id(void) {
    g_autoptr(GRand) fresh = g_rand_new();
    char *id = g_uuid_string_random();
    for (char *digit = strrchr(id, '-') + 1; *digit; digit++)
        *digit = "0123456789abcdef"[g_rand_int_range(fresh, 0, 16)];
    return id;
}

json_t *pair_adopt(const Pair *pair, const Job *job, Run *run) {
    g_autoptr(Run) labels = watch_new_run(job->watch);
    run->project = g_steal_pointer(&labels->project);
    run->branch = g_steal_pointer(&labels->branch);
    run->machine = g_steal_pointer(&labels->machine);
    run->configuration = g_steal_pointer(&labels->configuration);
    run->host->name = g_steal_pointer(&labels->host->name);
    run->host->kernel = g_steal_pointer(&labels->host->kernel);
    g_free(run->id);
    run->id = new_id();
    run->purpose = job->kind;
    ((Subject *)run->subjects->pdata[0])->revision = revision_of(pair->base, &job->base);
    run_head(run)->revision = revision_of(pair->head, &job->head);
    secrets_remove_from_run(run);
    return json_pack("{so}", "run", document_to_json(run));
}
