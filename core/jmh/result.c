#include "core/jmh/result.h"

#include "core/history/units.h"
#include "core/jmh/jmh.h"
#include "core/jmh/name.h"
#include "core/run/document.h"
#include "core/run/unit.h"

static const char *const modes[] = {"thrpt", "avgt", "sample", "ss", NULL};

static char *plain_word(const char *word) {
    return g_strcanon(g_strstrip(g_ascii_strdown(word ? word : "", -1)), G_CSET_a_2_z "/", '?');
}

static bool is_throughput(const JmhResult *result) {
    return g_str_equal(result->mode, "thrpt");
}

static bool check(const JmhResult *result, GError **error) {
    if (!result->benchmark || !g_unichar_isgraph(g_utf8_get_char(result->benchmark)))
        return error_set(error, ERROR_INPUT, "the benchmark has no name");
    if (!g_strv_contains(modes, result->mode))
        return error_set(error, ERROR_INPUT, "the mode \"%s\" must be thrpt, avgt, sample or ss",
                         result->mode);
    if (!(result->threads >= 1 && result->threads <= G_MAXINT) ||
        result->threads != floor(result->threads))
        return error_set(error, ERROR_INPUT, "threads must be a whole number above 0");
    const char *standard = is_throughput(result) ? UNIT_RATE : UNIT_TIME;
    return g_str_equal(unit_standard(result->unit), standard) ||
           error_set(error, ERROR_INPUT, "the unit \"%s\" must be like %s in mode %s", result->unit,
                     standard, result->mode);
}

/* A score is the time of a whole batch, so scores of different batches cannot be compared. */
static char *definition_of(const JmhResult *result) {
    return result->batch_size > 1 ? g_strdup_printf("jmh, batches of %g", result->batch_size)
                                  : g_strdup("jmh");
}

static Trial *trial_of(JmhResults *results, const JmhResult *result, GError **error) {
    g_autofree char *name = jmh_name(result);
    g_autofree char *definition = definition_of(result);
    Trial *trial = g_hash_table_lookup(results->trials, name);
    if (trial && result->setup &&
        !json_equal(json_object_get(results->setups, name), result->setup)) {
        error_set(error, ERROR_INPUT,
                  "%s appears again with another jdkVersion, jvmArgs or measurementBatchSize; "
                  "give each setting a file of its own",
                  name);
        return NULL;
    }
    if (trial)
        return trial;
    if (results->run->workloads->len == JMH_MAX_BENCHMARKS) {
        error_set(error, ERROR_INPUT, "a file holds at most %d benchmarks; split it",
                  JMH_MAX_BENCHMARKS);
        return NULL;
    }
    trial = run_add_trial(results->run, name, definition, NULL);
    trial->unit = g_strdup(result->unit);
    trial->higher_is_better = is_throughput(result);
    run_add_row(trial, 0, METRIC_TIME, metric_default_threshold(METRIC_TIME))->stopped =
        STOP_FORK_LIMIT;
    g_hash_table_insert(results->trials, trial->name, trial);
    json_object_set(results->setups, name, result->setup);
    return trial;
}

static Fork *add_fork(Trial *trial, JmhFork read, double factor) {
    Fork *fork = run_add_fork(trial, 0, (int)trial->forks->len);
    double score = read.score * factor;
    fork->weight = read.weight;
    if (score >= DOCUMENT_LEAST_SAMPLE && score <= DOCUMENT_MOST_SAMPLE) {
        g_array_append_val(run_add_measurement(fork, 0, METRIC_TIME)->samples, score);
    } else {
        fork->outcome = OUTCOME_FAILED;
        fork->reason = g_strdup(
            score == 0 ? "JMH's score is 0; if its CSV rounded it, use -rf json or another -tu"
                       : "JMH's score is NaN, infinite or negative");
    }
    return fork;
}

static bool has_score(const Fork *fork, double score) {
    const Measurement *measured = fork->measurements->len ? fork->measurements->pdata[0] : NULL;
    return measured && g_array_index(measured->samples, double, 0) == score;
}

/* A copy of a result is no new evidence. */
static bool is_copy(const Trial *trial, const JmhResult *result, double factor) {
    size_t matched = 0;
    for (guint i = 0; i < trial->forks->len && matched < result->fork_count; i++)
        matched += has_score(trial->forks->pdata[i], result->forks[matched].score * factor);
    return matched && matched == result->fork_count;
}

static bool add(JmhResults *results, const JmhResult *result, GError **error) {
    Trial *trial = check(result, error) ? trial_of(results, result, error) : NULL;
    if (!trial)
        return false;
    double factor = units_factor(result->unit, trial->unit);
    if (is_copy(trial, result, factor))
        return true;
    if (trial->forks->len + MAX(result->fork_count, 1) > DOCUMENT_MAX_FORKS)
        return error_set(error, ERROR_INPUT, "a benchmark holds at most %d forks",
                         DOCUMENT_MAX_FORKS);
    results->forks += MAX(result->fork_count, 1);
    if (results->forks > JMH_MAX_FORKS)
        return error_set(error, ERROR_INPUT, "a file holds at most %d forks; split it",
                         JMH_MAX_FORKS);
    if (!result->fork_count)
        add_fork(trial, (JmhFork){result->score, 1}, factor)->pooled = true;
    for (size_t i = 0; i < result->fork_count; i++)
        add_fork(trial, result->forks[i], factor);
    return true;
}

bool jmh_results_add(JmhResults *results, JmhResult result, GError **error) {
    g_autofree char *mode = plain_word(result.mode);
    g_autofree char *unit = plain_word(result.unit);
    result.mode = mode;
    result.unit = unit;
    return add(results, &result, error);
}
