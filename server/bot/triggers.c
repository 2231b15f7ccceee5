/* The rounds that nobody asks for. */
#include "server/bot/rounds.h"

#include <fnmatch.h>

static bool has_label(const Visit *visit) {
    const char *wanted = query_column(visit->settings, "label");
    for (char **label = visit->pull->labels; wanted && *label; label++)
        if (!g_ascii_strcasecmp(*label, wanted))
            return true;
    return false;
}

static bool touches_paths(const Visit *visit, bool *touches, GError **error) {
    const json_t *globs = json_object_get(visit->settings, "path");
    if (!json_array_size(globs))
        return true;
    g_auto(GStrv) files = forge_pull_files(visit->forge, visit->pull->number, error);
    if (!files)
        return false;
    /* The forge lists no more than that, and the rest might match. */
    *touches = g_strv_length(files) >= FORGE_MAX_FILES;
    for (size_t i = 0; i < json_array_size(globs); i++)
        for (char **file = files; *file; file++)
            *touches |=
                !fnmatch(json_string_value(json_array_get(globs, i)), *file, FNM_LEADING_DIR);
    return true;
}

bool triggers_check(const Visit *visit, GError **error) {
    g_autoptr(json_t) standing =
        query_row(visit->database, "bot/standing", VALUES(visit->id), error);
    g_autoptr(json_t) takers = standing ? rounds_takers(visit, error) : NULL;
    if (!takers)
        return false;
    if (!visit->pull->open || query_is(standing, "has_round") || !json_array_size(takers))
        return true;
    bool whole_suite = has_label(visit);
    if (!whole_suite && !touches_paths(visit, &whole_suite, error))
        return false;
    g_autoptr(json_t) workloads =
        whole_suite ? json_array() : json_incref(json_object_get(standing, "following"));
    Scope scope;
    return !json_is_array(workloads) ||
           (rounds_begin(visit, &scope, error) &&
            rounds_start(visit, &scope, takers, workloads, NULL, error) &&
            query_script(visit->database, "COMMIT", error));
}
