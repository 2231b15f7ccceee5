/* JMH's JSON: a list of results, each with the scores of every iteration of every fork. */
#include "core/jmh/result.h"
#include "core/run/bulk.h"

#include <string.h>

static bool read_score(const json_t *json, double *score, GError **error) {
    static const char *const specials[] = {"NaN", "+INF", "-INF", NULL};
    *score = json_is_number(json) ? json_number_value(json) : NAN;
    return json_is_number(json) ||
           (json_is_string(json) && g_strv_contains(specials, json_string_value(json))) ||
           error_set(error, ERROR_INPUT, "a score in primaryMetric is missing, or is no number");
}

static bool add_score(const json_t *json, double weight, JmhFork *sums, GError **error) {
    double score;
    if (!read_score(json, &score, error))
        return false;
    sums->score += score * weight;
    sums->weight += weight;
    return true;
}

/* In sample mode JMH takes the mean of all sampled times, whichever iteration they fell in. */
static bool add_histogram(const json_t *bins, JmhFork *sums, GError **error) {
    bool read = json_is_array(bins) ||
                error_set(error, ERROR_INPUT, "rawDataHistogram needs a list for each iteration");
    for (size_t i = 0; read && i < json_array_size(bins); i++) {
        const json_t *bin = json_array_get(bins, i);
        const json_t *count = json_array_get(bin, 1);
        if (!json_is_number(count) || json_number_value(count) < 0)
            return error_set(error, ERROR_INPUT, "rawDataHistogram needs pairs of time and count");
        read = add_score(json_array_get(bin, 0), json_number_value(count), sums, error);
    }
    return read;
}

static bool read_fork(const json_t *iterations, bool histograms, GArray *forks, GError **error) {
    JmhFork fork = {0};
    bool read = json_is_array(iterations) ||
                error_set(error, ERROR_INPUT, "the raw data needs a list for each fork");
    for (size_t i = 0; read && i < json_array_size(iterations); i++)
        read = histograms ? add_histogram(json_array_get(iterations, i), &fork, error)
                          : add_score(json_array_get(iterations, i), 1, &fork, error);
    if (fork.weight > 0) {
        fork.score /= fork.weight;
        g_array_append_val(forks, fork);
    }
    return read;
}

static void describe_subject(const json_t *item, Subject *subject) {
    if (subject->version || !json_text_at(item, "jdkVersion"))
        return;
    const char *vm = json_text_at(item, "vmName");
    subject->version =
        g_strconcat("JDK ", json_text_at(item, "jdkVersion"), vm ? ", " : "", vm, NULL);
}

/* It is kept for each benchmark, and a tree can take a hundred times what its text does. */
static json_t *as_text(const json_t *json) {
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    return json_string(text);
}

static bool read_result(const json_t *item, JmhResults *results, GError **error) {
    const json_t *metric = json_object_get(item, "primaryMetric");
    if (!json_is_object(metric))
        return error_set(error, ERROR_INPUT, "it has no primaryMetric, so JMH did not write it");
    const json_t *histograms = json_object_get(metric, "rawDataHistogram");
    const json_t *raw = histograms ? histograms : json_object_get(metric, "rawData");
    g_autoptr(GArray) forks = g_array_new(false, false, sizeof(JmhFork));
    for (size_t i = 0; i < json_array_size(raw); i++)
        if (!read_fork(json_array_get(raw, i), histograms != NULL, forks, error))
            return false;
    g_autoptr(json_t) setting =
        json_pack("[O?, O?, O?]", json_object_get(item, "jdkVersion"),
                  json_object_get(item, "jvmArgs"), json_object_get(item, "measurementBatchSize"));
    g_autoptr(json_t) setup = as_text(setting);
    JmhResult result = {
        .benchmark = json_text_at(item, "benchmark"),
        .mode = json_text_at(item, "mode"),
        .unit = json_text_at(metric, "scoreUnit"),
        .parameters = json_object_get(item, "params"),
        .setup = setup,
        .threads = json_number_value(json_object_get(item, "threads")),
        .batch_size = json_number_value(json_object_get(item, "measurementBatchSize")),
        .forks = (const JmhFork *)(void *)forks->data,
        .fork_count = forks->len,
    };
    describe_subject(item, run_head(results->run));
    return (forks->len || read_score(json_object_get(metric, "score"), &result.score, error)) &&
           jmh_results_add(results, result, error);
}

/* Returns whether any text is left. */
static bool skip_space(const char **at, const char *end) {
    while (*at < end && g_ascii_isspace(**at))
        ++*at;
    return *at < end;
}

static bool skip_mark(const char **at, const char *end, char mark) {
    bool found = skip_space(at, end) && **at == mark;
    *at += found;
    return found;
}

static bool refuse_syntax(const char *text, const char *at, const char *cause, GError **error) {
    int line = 1;
    const char *start = text;
    for (const char *next; (next = memchr(start, '\n', at - start)); start = next + 1)
        line++;
    g_autofree char *valid = g_utf8_make_valid(cause, -1);
    return error_set(error, ERROR_INPUT, "not JSON in UTF-8: %s at line %d, column %td", valid,
                     line, at - start);
}

static bool read_next(const char *text, const char **at, const char *end, int number,
                      JmhResults *results, GError **error) {
    if (number > 1 && !skip_mark(at, end, ','))
        return refuse_syntax(text, *at, "',' or ']' expected", error);
    if (bulk_check(*at, end - *at, error)) {
        json_error_t place;
        g_autoptr(json_t) item =
            json_loadb(*at, end - *at, JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &place);
        *at += place.position;
        if (!item)
            return refuse_syntax(text, *at, place.text, error);
        if (read_result(item, results, error))
            return true;
    }
    g_prefix_error(error, "result %d: ", number);
    return false;
}

/* One result is parsed at a time, since a tree of them all takes many times the file's size. */
bool jmh_read_json(const char *text, size_t length, JmhResults *results, GError **error) {
    const char *end = text + length;
    const char *at = (const char *)memchr(text, '[', length) + 1;
    for (int number = 1; !skip_mark(&at, end, ']'); number++)
        if (!read_next(text, &at, end, number, results, error))
            return false;
    return !skip_space(&at, end) || refuse_syntax(text, at, "end of file expected", error);
}
