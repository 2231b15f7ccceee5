#include "core/run/check.h"

#include "core/profile/culprits.h"
#include "core/profile/folded.h"
#include "core/run/document.h"

#include <string.h>

static bool check_measurement(const Measurement *measurement, GError **error) {
    if (metric_sampled(measurement->metric) != measurement->metric)
        return error_set(error, ERROR_INPUT, "%s is computed, and has no samples of its own",
                         metric_names[measurement->metric]);
    /* Only memory can cost nothing. */
    double least = measurement->metric == METRIC_MEMORY ? 0 : DOCUMENT_LEAST_SAMPLE;
    for (guint i = 0; i < measurement->samples->len; i++) {
        double sample = g_array_index(measurement->samples, double, i);
        if (sample < least || sample > DOCUMENT_MOST_SAMPLE)
            return error_set(error, ERROR_INPUT, "the %s sample %g is out of range",
                             metric_names[measurement->metric], sample);
    }
    return true;
}

static bool check_forks(const Run *run, const Trial *trial, GError **error) {
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < trial->forks->len; i++) {
        const Fork *fork = trial->forks->pdata[i];
        if (fork->subject >= (int)run->subjects->len)
            return error_set(error, ERROR_INPUT, "a fork names subject %d, which the run lacks",
                             fork->subject);
        if (fork->block >= DOCUMENT_MAX_FORKS || fork->measurements->len > DOCUMENT_MAX_ROWS)
            return error_set(error, ERROR_INPUT,
                             "a fork's block must be below %d, with at most %d measurements",
                             DOCUMENT_MAX_FORKS, DOCUMENT_MAX_ROWS);
        int place = (fork->block * RUN_MAX_SUBJECTS + fork->subject) * 2 + fork->baseline;
        if (!g_hash_table_add(places, GINT_TO_POINTER(place + 1)))
            return error_set(error, ERROR_INPUT, "block %d has two forks of subject %d",
                             fork->block, fork->subject);
        for (guint j = 0; j < fork->measurements->len; j++)
            if (!check_measurement(fork->measurements->pdata[j], error))
                return false;
    }
    return true;
}

static bool check_sampling(const Sampling *sampling, GError **error) {
    if (!sampling->samples || sampling->stacks->len > FOLDED_MAX_STACKS)
        return error_set(error, ERROR_INPUT,
                         "each side of a profile needs a sample, and holds at most %d stacks",
                         FOLDED_MAX_STACKS);
    for (guint i = 0; i < sampling->stacks->len; i++) {
        const FoldedStack *stack = sampling->stacks->pdata[i];
        if (!*folded_leaf(stack->frames) || stack->cost > 1e30)
            return error_set(error, ERROR_INPUT,
                             "a profile's stack needs a leaf, and a cost of at most 1e30");
    }
    return true;
}

static bool check_profile(const Run *run, const Profile *profile, GError **error) {
    if (run->subjects->len != RUN_MAX_SUBJECTS)
        return error_set(error, ERROR_INPUT, "a profile needs two subjects");
    return check_sampling(profile->base, error) && check_sampling(profile->head, error);
}

static bool check_trial(const Run *run, const Trial *trial, GError **error) {
    if (trial->rows->len > DOCUMENT_MAX_ROWS || trial->forks->len > DOCUMENT_MAX_FORKS)
        return error_set(error, ERROR_INPUT, "the limits are %d rows and %d forks",
                         DOCUMENT_MAX_ROWS, DOCUMENT_MAX_FORKS);
    for (guint i = 0; i < trial->rows->len; i++) {
        const Row *row = trial->rows->pdata[i];
        /* A document is written with seven digits, and must be readable afterwards. */
        if (row->threshold < 1.000001)
            return error_set(error, ERROR_INPUT,
                             "a threshold must be a ratio at least a millionth above 1");
        if (row->metric == METRIC_GROWTH && row->size)
            return error_set(error, ERROR_INPUT, "growth is of all sizes, so its row has none");
        for (guint j = 0; j < i; j++) {
            const Row *earlier = trial->rows->pdata[j];
            if (earlier->size == row->size && earlier->metric == row->metric)
                return error_set(error, ERROR_INPUT, "two rows have size %d and metric %s",
                                 row->size, metric_names[row->metric]);
        }
    }
    return check_forks(run, trial, error) &&
           (!trial->profile || check_profile(run, trial->profile, error));
}

/* At most how much of a workload's text the verdict of each of its rows repeats. */
static size_t repeated_bytes(const Trial *trial) {
    size_t bytes = 0;
    for (guint i = 0; i < trial->forks->len; i++) {
        const char *reason = ((const Fork *)trial->forks->pdata[i])->reason;
        bytes = MAX(bytes, reason ? strlen(reason) : 0);
    }
    g_autoptr(GArray) culprits = trial->profile ? culprits_rank(trial->profile) : NULL;
    for (guint i = 0; culprits && i < culprits->len; i++) {
        const Culprit *culprit = &g_array_index(culprits, Culprit, i);
        bytes += strlen(culprit->function) + strlen(culprit->stack);
    }
    return bytes + strlen(trial->name);
}

static bool check_totals(const Run *run, GError **error) {
    size_t rows = 0, repeated = 0;
    for (guint i = 0; i < run->workloads->len; i++) {
        const Trial *trial = run->workloads->pdata[i];
        rows += trial->rows->len;
        repeated += trial->rows->len * repeated_bytes(trial);
    }
    if (rows > DOCUMENT_MAX_RUN_ROWS)
        return error_set(error, ERROR_INPUT, "a run holds at most %d rows; split it with --shard",
                         DOCUMENT_MAX_RUN_ROWS);
    return repeated <= DOCUMENT_MAX_BYTES ||
           error_set(
               error, ERROR_INPUT,
               "the rows would repeat more than %d MiB of names, reasons and stacks; shorten those",
               DOCUMENT_MAX_BYTES >> 20);
}

static bool check_workloads(const Run *run, GError **error) {
    if (run->workloads->len > DOCUMENT_MAX_WORKLOADS)
        return error_set(error, ERROR_INPUT, "a run holds at most %d workloads",
                         DOCUMENT_MAX_WORKLOADS);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < run->workloads->len; i++) {
        const Trial *trial = run->workloads->pdata[i];
        if (!g_hash_table_add(names, trial->name))
            return error_set(error, ERROR_INPUT, "workload %s appears twice", trial->name);
        if (!check_trial(run, trial, error)) {
            g_prefix_error(error, "workload %s: ", trial->name);
            return false;
        }
    }
    return true;
}

bool check_document(const Run *run, GError **error) {
    g_autoptr(GDateTime) started = g_date_time_new_from_iso8601(run->started, NULL);
    if (!started)
        return error_set(error, ERROR_INPUT, "run.started must be an ISO 8601 time with a zone");
    if (!g_uuid_string_is_valid(run->id))
        return error_set(error, ERROR_INPUT, "run.id must be a UUID");
    if (run->subjects->len < 1 || run->subjects->len > RUN_MAX_SUBJECTS)
        return error_set(error, ERROR_INPUT, "run.subjects must hold one subject or two");
    if (run->false_alarm_rate < 1e-9 || run->false_alarm_rate > 0.5)
        return error_set(error, ERROR_INPUT, "run.false_alarm_rate must be from 1e-9 to 0.5");
    if (run->family < 1)
        return error_set(error, ERROR_INPUT, "run.family must be at least 1");
    if (run->shard > run->shards || !run->shard != !run->shards ||
        run->shards > DOCUMENT_MAX_SHARDS)
        return error_set(error, ERROR_INPUT,
                         "run.shard must be from 1 to run.shards, which is at most %d",
                         DOCUMENT_MAX_SHARDS);
    return check_workloads(run, error) && check_totals(run, error);
}
