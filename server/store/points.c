#include "server/store/points.h"

#include "core/verdict/judge.h"

enum { HASH_LENGTH = 16 };

json_t *points_series(const Scope *scope, const json_t *rows, bool create, GError **error) {
    g_autofree char *text = query_json(rows);
    if (create && !query_run(scope->connection, "series/create", VALUES(SCOPE(scope), text), error))
        return NULL;
    g_autoptr(json_t) row =
        query_row(scope->connection, "series/of-rows", VALUES(SCOPE(scope), text), error);
    return json_incref(json_object_get(row, "ids"));
}

static char *short_hash(const char *text) {
    char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text ? text : "", -1);
    hash[HASH_LENGTH] = '\0';
    return hash;
}

/* Where the revisions are an agent's, the JDK is part of how it was run. */
static char *arguments_hash(const Subject *subject) {
    g_autoptr(GString) all = g_string_new(subject->agent ? subject->build : NULL);
    for (guint i = 0; i < subject->arguments->len; i++)
        g_string_append_printf(all, "\n%s", (const char *)subject->arguments->pdata[i]);
    return short_hash(all->str);
}

/* The id of what the subject's values depend on, other than revision and workload. */
static gint64 find_setting(const Scope *scope, const Host *host, const Subject *subject,
                           GError **error) {
    g_autofree char *compiler = short_hash(subject->compiler);
    g_autofree char *arguments = arguments_hash(subject);
    return query_id(
        scope->connection, "series/setting",
        VALUES(NUMBER(scope->project_id), host->name, host->kernel, compiler, arguments), error);
}

/* An anchor that is built again may differ, so it is known by its content. */
static char *anchor_hash(const Run *run) {
    const Subject *base = run->subjects->pdata[0];
    const Subject *head = run_head(run);
    if (base == head || (!base->anchor && run->purpose != PURPOSE_ANCHOR))
        return NULL;
    g_autofree char *arguments = arguments_hash(head);
    g_autoptr(GString) all = g_string_new(NULL);
    g_string_printf(all, "%s %s %s", base->build, arguments, head->compiler ? head->compiler : "");
    for (guint i = 0; i < base->agents->len; i++)
        g_string_append(all, base->agents->pdata[i]);
    return short_hash(all->str);
}

/* A row that did not end well has no value. `comparisons` may be NULL. */
static json_t *points_of(const Run *run, int subject, const GArray *comparisons) {
    g_autoptr(GArray) costs = cost_of_run(run, subject);
    json_t *points = json_array();
    for (guint i = 0; i < costs->len; i++) {
        Cost cost = g_array_index(costs, Cost, i);
        if (cost.outcome != OUTCOME_OK)
            cost.estimate = ESTIMATE_UNKNOWN;
        json_t *point = cost_to_json(&cost);
        json_object_set_new(point, "definition", json_string(cost.trial->definition));
        if (comparisons && cost.outcome == OUTCOME_OK) {
            const Comparison *pair = &g_array_index(comparisons, Comparison, i);
            Estimate ratio = pair->base.outcome == OUTCOME_OK ? pair->ratio : ESTIMATE_UNKNOWN;
            json_object_set_new(point, "ratio", json_real_or_null(ratio.value));
            json_object_set_new(point, "ratio_low", json_real_or_null(ratio.low));
            json_object_set_new(point, "ratio_high", json_real_or_null(ratio.high));
        }
        json_array_append_new(points, point);
    }
    return points;
}

static bool add_subject(const Scope *scope, const Measured *measured, int subject, json_t *points,
                        const json_t *series, GError **error) {
    const Run *run = measured->run;
    bool is_head = subject == (int)run->subjects->len - 1;
    for (size_t i = 0; i < json_array_size(points); i++)
        json_object_set(json_array_get(points, i), "series", json_array_get(series, i));
    g_autofree char *text = query_json(points);
    g_autofree char *anchor = is_head ? anchor_hash(run) : NULL;
    Spot spot = measured->spots[subject];
    bool own_point = is_head && run->purpose != PURPOSE_ANCHOR;
    gint64 setting = find_setting(scope, run->host, run->subjects->pdata[subject], error);
    return setting &&
           query_run(scope->connection, "series/add-points",
                     VALUES(text, NUMBER(spot.id), NUMBER(spot.place), NUMBER(measured->run_id),
                            NUMBER(setting), anchor, query_flag(own_point)),
                     error);
}

/* The head goes first, so that a base at the same revision finds its points there. */
json_t *points_add(const Scope *scope, const Measured *measured, GError **error) {
    int head = (int)measured->run->subjects->len - 1;
    g_autoptr(json_t) points = points_of(measured->run, head, measured->comparisons);
    g_autoptr(json_t) series = points_series(scope, points, true, error);
    if (!series || !add_subject(scope, measured, head, points, series, error))
        return NULL;
    if (head > 0 && measured->spots[0].id) {
        g_autoptr(json_t) base_points = points_of(measured->run, 0, NULL);
        if (!add_subject(scope, measured, 0, base_points, series, error))
            return NULL;
    }
    return g_steal_pointer(&series);
}
