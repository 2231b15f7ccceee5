#include "runner/commands/saved.h"

#include "core/run/document.h"
#include "core/run/secrets.h"
#include "runner/commands/input.h"

#include <string.h>

enum { MAX_TOTAL_BYTES = 256 << 20 };

/* A file's content. A failure is saved with these fields, but for the last two. */
typedef struct {
    char *error;
    char *commit;
    char *configuration;
    int shard;
    int shards;
    Run *run;
    char *label;
    bool unnamed;
} Result;

static const Field failure_fields[] = {
    {"error", offsetof(Result, error), FIELD_TEXT, true},
    {"commit", offsetof(Result, commit), FIELD_NAME},
    {"configuration", offsetof(Result, configuration), FIELD_NAME},
    {"shard", offsetof(Result, shard), FIELD_COUNT},
    {"shards", offsetof(Result, shards), FIELD_COUNT},
    {NULL},
};
static const Shape failure_shape = {sizeof(Result), failure_fields};

struct Saved {
    GPtrArray *results;
    GArray *parts;
    const char *commit;
    int idle; /* shards that had no workload, and whose files do not say which they are */
};

json_t *saved_failure(const Run *blank, const char *commit, const char *message) {
    g_autofree char *clean = secrets_remove(message);
    Result failure = {clean, (char *)commit, blank->configuration, blank->shard, blank->shards};
    return record_to_json(&failure_shape, &failure);
}

const char *saved_head_of(const Run *run) {
    return run_head(run)->revision ? run_head(run)->revision->commit : NULL;
}

char *saved_label(const char *configuration, int shard, int shards) {
    const char *label =
        g_strcmp0(configuration, RUN_DEFAULT_CONFIGURATION) != 0 ? configuration : NULL;
    return shards ? g_strdup_printf("%s%sshard %d/%d", label ? label : "", label ? ", " : "", shard,
                                    shards)
                  : g_strdup(label);
}

static void result_free(void *data) {
    Result *result = data;
    g_clear_pointer(&result->run, run_free);
    g_free(result->label);
    record_free(&failure_shape, result);
}

static Result *parse_failure(const json_t *json, GError **error) {
    Result *result = record_from_json(&failure_shape, json, error);
    if (!result || (result->shard <= result->shards && result->shards <= DOCUMENT_MAX_SHARDS))
        return result;
    error_set(error, ERROR_INPUT, "shard must be from 1 to shards, which is at most %d",
              DOCUMENT_MAX_SHARDS);
    result_free(result);
    return NULL;
}

static bool is_idle_shard(const json_t *json) {
    g_autoptr(json_t) idle = json_pack("{s[]}", "comparisons");
    return json_equal(json, idle);
}

static Result *parse_run(const char *text, size_t length, GError **error) {
    g_autoptr(Run) run = document_parse(text, length, error);
    if (run && run->subjects->len < RUN_MAX_SUBJECTS)
        error_set(error, ERROR_INPUT,
                  "it holds one subject; give two such files to `tiperf compare` instead");
    if (!run || run->subjects->len < RUN_MAX_SUBJECTS)
        return NULL;
    secrets_remove_from_run(run);
    Result result = {
        NULL, g_strdup(saved_head_of(run)), g_strdup(run->configuration), run->shard, run->shards,
        run};
    run = NULL;
    return g_memdup2(&result, sizeof result);
}

static bool is_repeated(const GPtrArray *results, const Run *run) {
    for (guint i = 0; run && i < results->len; i++) {
        const Run *earlier = ((const Result *)results->pdata[i])->run;
        if (earlier && strcmp(earlier->id, run->id) == 0)
            return true;
    }
    return false;
}

static bool add_file(Saved *saved, const char *path, size_t *total, GError **error) {
    g_autoptr(GBytes) content = input_read(path, error);
    if (!content)
        return false;
    if ((*total += g_bytes_get_size(content)) > MAX_TOTAL_BYTES)
        return error_set(error, ERROR_INPUT, "the files hold more than %d MiB; report on fewer",
                         MAX_TOTAL_BYTES >> 20);
    size_t length;
    const char *text = g_bytes_get_data(content, &length);
    g_autoptr(json_t) small =
        length <= RECORD_MAX_TEXT_BYTES ? document_parse_json(text, length, NULL) : NULL;
    if (is_idle_shard(small)) {
        saved->idle++;
        return true;
    }
    Result *result = json_object_get(small, "error") ? parse_failure(small, error)
                                                     : parse_run(text, length, error);
    if (!result) {
        g_prefix_error(error, "%s: ", input_name(path));
        return false;
    }
    if (is_repeated(saved->results, result->run)) {
        g_printerr("%s repeats an earlier file, and counts once\n", input_name(path));
        result_free(result);
        return true;
    }
    result->label = saved_label(result->configuration, result->shard, result->shards);
    result->unnamed = !result->label;
    if (result->unnamed)
        result->label = g_filename_display_basename(input_name(path));
    g_ptr_array_add(saved->results, result);
    return true;
}

static void add_missing(Saved *saved, char *label) {
    Result missing = {
        g_strdup("it left no result; its job may have failed early, or run out of time"),
        .label = label};
    g_ptr_array_add(saved->results, g_memdup2(&missing, sizeof missing));
}

static void add_missing_shards(Saved *saved) {
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint present = saved->results->len;
    for (guint i = 0; i < present; i++)
        g_hash_table_add(labels, g_strdup(((Result *)saved->results->pdata[i])->label));
    int excused = saved->idle;
    for (guint i = 0; i < present; i++) {
        const Result *result = saved->results->pdata[i];
        /* The last shards are the ones that go without workloads. */
        for (int shard = result->shards; shard && saved->results->len <= SAVED_MAX_FILES; shard--) {
            char *label = saved_label(result->configuration, shard, result->shards);
            if (g_hash_table_add(labels, label) && excused-- <= 0)
                add_missing(saved, g_strdup(label));
        }
    }
}

static void settle_commit(Saved *saved, const char *given) {
    saved->commit = given;
    for (guint i = 0; i < saved->results->len; i++) {
        Result *result = saved->results->pdata[i];
        if (!given) {
            bool agrees = !i || g_strcmp0(saved->commit, result->commit) == 0;
            saved->commit = agrees ? result->commit : NULL;
        } else if (result->commit && strcmp(result->commit, given) != 0) {
            g_clear_pointer(&result->run, run_free);
            g_free(result->error);
            result->error = g_strdup_printf("its result is of another commit than %.10s", given);
        }
    }
}

/* In the order of a matrix: JDK 8 comes before JDK 11. */
static int by_label(const void *left, const void *right) {
    g_autofree char *one = g_utf8_collate_key_for_filename(((const ReportPart *)left)->label, -1);
    g_autofree char *other =
        g_utf8_collate_key_for_filename(((const ReportPart *)right)->label, -1);
    return strcmp(one, other);
}

Saved *saved_read(GStrv paths, int expected, const char *commit, GError **error) {
    g_autoptr(Saved) saved = g_new(Saved, 1);
    *saved = (Saved){g_ptr_array_new_with_free_func(result_free),
                     g_array_new(false, false, sizeof(ReportPart))};
    size_t total = 0;
    for (char **path = paths; path && *path; path++)
        if (!add_file(saved, *path, &total, error))
            return NULL;
    settle_commit(saved, commit);
    add_missing_shards(saved);
    for (int i = 1; (int)saved->results->len + saved->idle < expected; i++)
        add_missing(saved, g_strdup_printf("missing %d", i));
    for (guint i = 0; i < saved->results->len; i++) {
        const Result *result = saved->results->pdata[i];
        g_array_append_vals(
            saved->parts, &(ReportPart){result->label, result->run, result->error, result->unnamed},
            1);
    }
    g_array_sort(saved->parts, by_label);
    return g_steal_pointer(&saved);
}

void saved_free(Saved *saved) {
    g_array_unref(saved->parts);
    g_ptr_array_unref(saved->results);
    g_free(saved);
}

const ReportPart *saved_parts(const Saved *saved, size_t *count) {
    *count = saved->parts->len;
    return (const ReportPart *)saved->parts->data;
}

const char *saved_commit(const Saved *saved) {
    return saved->commit;
}
