#include "core/run/document.h"

#include "core/profile/culprits.h"
#include "core/profile/folded.h"
#include "core/run/bulk.h"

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

static bool check_run(const Run *run, GError **error) {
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

static size_t byte_order_mark(const char *text, size_t length) {
    return length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

char document_first_character(const char *text, size_t length) {
    for (size_t i = byte_order_mark(text, length); i < length; i++)
        if (!g_ascii_isspace(text[i]))
            return text[i];
    return 0;
}

json_t *document_parse_json(const char *text, size_t length, GError **error) {
    if (!bulk_check(text, length, error))
        return NULL;
    size_t skipped = byte_order_mark(text, length);
    json_error_t problem;
    json_t *json = json_loadb(text + skipped, length - skipped, JSON_REJECT_DUPLICATES, &problem);
    if (!json) {
        g_autofree char *cause = g_utf8_make_valid(problem.text, -1);
        error_set(error, ERROR_INPUT, "not JSON in UTF-8: %s at line %d, column %d", cause,
                  problem.line, problem.column);
    }
    return json;
}

static json_t *parse_within_limit(const char *text, size_t length, GError **error) {
    if (length > DOCUMENT_MAX_BYTES) {
        error_set(error, ERROR_INPUT, "a run document holds at most %d MiB",
                  DOCUMENT_MAX_BYTES >> 20);
        return NULL;
    }
    return document_parse_json(text, length, error);
}

static Run *read_run(const json_t *json, GError **error) {
    double format = json_number_value(json_object_get(json, "format"));
    if (format != RUN_FORMAT) {
        if (format > RUN_FORMAT)
            error_set(error, ERROR_INPUT,
                      "the run has format %g and this tiperf reads format %d; upgrade it", format,
                      RUN_FORMAT);
        else
            error_set(error, ERROR_INPUT,
                      "not a run document, since it has no number as its \"format\"; "
                      "tiperf writes one with --json FILE");
        return NULL;
    }
    g_autoptr(Run) run = record_from_json(&run_shape, json, error);
    if (!run) {
        g_prefix_error(error, "run");
        return NULL;
    }
    return check_run(run, error) ? g_steal_pointer(&run) : NULL;
}

Run *document_parse(const char *text, size_t length, GError **error) {
    g_autoptr(json_t) json = parse_within_limit(text, length, error);
    return json ? read_run(json, error) : NULL;
}

Run *document_parse_saved(const char *text, size_t length, GError **error) {
    g_autoptr(json_t) json = parse_within_limit(text, length, error);
    const json_t *runs = json_object_get(json, "runs");
    size_t count = json_array_size(runs);
    return json ? read_run(count ? json_array_get(runs, count - 1) : json, error) : NULL;
}

json_t *document_to_json(const Run *run) {
    return record_to_json(&run_shape, run);
}

char *document_to_text(const Run *run) {
    g_autoptr(json_t) json = document_to_json(run);
    return json_dumps(json, JSON_COMPACT | JSON_MEASURED);
}
