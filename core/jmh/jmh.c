#include "core/jmh/jmh.h"

#include "core/jmh/result.h"
#include "core/run/document.h"

static bool is_json(const char *text, size_t length) {
    return document_first_character(text, length) == '[';
}

bool jmh_is(const char *text, size_t length) {
    return jmh_is_csv(text, length) || is_json(text, length);
}

static Run *new_run(void) {
    Run *run = run_new();
    run->purpose = PURPOSE_IMPORT;
    run->false_alarm_rate = RUN_FALSE_ALARM_RATE;
    run->host->name = g_strdup("unknown");
    run->host->kernel = g_strdup("unknown");
    Subject *subject = subject_new();
    subject->name = g_strdup("JMH");
    subject->source = g_strdup("JMH");
    subject->build = g_strdup("unknown");
    g_ptr_array_add(run->subjects, subject);
    return run;
}

Run *jmh_read(const char *text, size_t length, GError **error) {
    if (length > JMH_MAX_BYTES) {
        error_set(error, ERROR_INPUT, "a JMH file holds at most %d MiB; split it",
                  JMH_MAX_BYTES >> 20);
        return NULL;
    }
    g_autoptr(Run) run = new_run();
    g_autoptr(GHashTable) trials = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(json_t) setups = json_object();
    JmhResults results = {run, trials, setups};
    bool json = is_json(text, length) && !jmh_is_csv(text, length);
    if (!(json ? jmh_read_json : jmh_read_csv)(text, length, &results, error))
        return NULL;
    if (!run->workloads->len) {
        error_set(error, ERROR_INPUT,
                  "the file holds no benchmark; see JMH's log for why none ran");
        return NULL;
    }
    run->family = (int)run->workloads->len;
    return g_steal_pointer(&run);
}
