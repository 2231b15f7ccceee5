#include "server/alerts/ledger.h"

#include "server/alerts/recovery.h"

Ledger ledger_new(const Scope *scope) {
    return (Ledger){
        .scope = scope,
        .series = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
        .proven = g_hash_table_new(NULL, NULL),
        .disproven = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void ledger_clear(Ledger *ledger) {
    g_hash_table_unref(ledger->series);
    g_hash_table_unref(ledger->proven);
    g_hash_table_unref(ledger->disproven);
}

GPtrArray *ledger_open(Ledger *ledger, gint64 series_id, GError **error) {
    GPtrArray *changes = g_hash_table_lookup(ledger->series, ID_KEY(series_id));
    if (changes)
        return changes;
    g_autoptr(json_t) rows = query_rows(ledger->scope->connection, "changes/of-series",
                                        VALUES(NUMBER(series_id)), error);
    if (!rows)
        return NULL;
    changes = g_ptr_array_new_with_free_func((GDestroyNotify)change_free);
    for (size_t i = 0; i < json_array_size(rows); i++)
        g_ptr_array_add(changes, change_from_row(series_id, json_array_get(rows, i)));
    g_hash_table_insert(ledger->series, ID_KEY(series_id), changes);
    return changes;
}

Change *ledger_add(GPtrArray *changes, const Change *change) {
    Change *copy = g_memdup2(change, sizeof *change);
    copy->figures = json_copy(change->figures);
    copy->changed = true;
    g_ptr_array_add(changes, copy);
    return copy;
}

/* A branch that went back to an earlier revision can make the same change again. */
static bool was_taken_back(const Change *change) {
    return change->standing == STANDING_RECOVERY
               ? !span_runs_forward(change->span)
               : change->recovered.id && change->recovered.place <= change->span.head.place;
}

static Change *find_twin(const GPtrArray *changes, const Change *found, Span span) {
    Change *twin = NULL;
    for (guint i = 0; i < changes->len; i++) {
        Change *known = changes->pdata[i];
        if (known->cause == found->cause && known->verdict == found->verdict &&
            span_overlaps(known->span, span) && !was_taken_back(known) &&
            (!twin || known->standing > twin->standing))
            twin = known;
    }
    return twin;
}

/* If the inner change is less than the outer one, or more, the rest lies to one side of it. */
static void doubt_the_rest(GPtrArray *changes, Change outer, const Change *inner) {
    double rest = change_harm(&outer) - change_harm(inner);
    if (outer.verdict != VERDICT_REGRESSED || !span_runs_forward(inner->span) ||
        change_is_used_up(&outer, fabs(rest), hypot(change_error(&outer), change_error(inner))))
        return;
    double ratio = query_real(outer.figures, "ratio") / query_real(inner->figures, "ratio");
    g_autoptr(json_t) figures = json_pack("{sf sO}", "ratio", ratio, "threshold",
                                          json_object_get(outer.figures, "threshold"));
    Change doubt = {.series_id = outer.series_id,
                    .verdict = rest > 0 ? VERDICT_REGRESSED : VERDICT_IMPROVED,
                    .figures = figures};
    Span sides[] = {{outer.span.base, inner->span.base}, {inner->span.head, outer.span.head}};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        doubt.span = sides[i];
        if (span_runs_forward(doubt.span) && !find_twin(changes, &doubt, doubt.span))
            ledger_add(changes, &doubt);
    }
}

/* A profile is dear, so a later measurement without one keeps the earlier culprits. */
static void take_figures(Change *twin, const Change *found) {
    json_t *figures = json_copy(found->figures);
    if (!json_object_get(figures, "culprits") && json_object_get(twin->figures, "culprits")) {
        json_object_set(figures, "culprits", json_object_get(twin->figures, "culprits"));
        json_object_set(figures, "run", json_object_get(twin->figures, "run"));
    }
    json_decref(twin->figures);
    twin->figures = figures;
}

static void narrow(GPtrArray *changes, Change *twin, const Change *found) {
    Change before = *twin;
    g_autoptr(json_t) figures_before = json_copy(twin->figures);
    before.figures = figures_before;
    twin->span = span_meet(twin->span, found->span);
    if (span_holds(before.span, found->span)) {
        take_figures(twin, found);
        doubt_the_rest(changes, before, found);
    } else if (span_holds(found->span, before.span)) {
        doubt_the_rest(changes, *found, twin);
    }
}

void ledger_report(Ledger *ledger, GPtrArray *changes, const Change *found) {
    Change *twin = find_twin(changes, found, found->span);
    if (!twin) {
        twin = ledger_add(changes, found);
    } else if (twin->standing >= STANDING_REPORTED) {
        narrow(changes, twin, found);
    } else {
        twin->span = found->span;
        take_figures(twin, found);
    }
    twin->standing = MAX(twin->standing, STANDING_REPORTED);
    twin->changed = true;
    g_hash_table_add(ledger->proven, ID_KEY(twin->id));
    recovery_match(changes);
}

bool ledger_save(const Ledger *ledger, GHashTable *alerts, GError **error) {
    g_autoptr(json_t) rows = json_array();
    GHashTableIter series;
    GPtrArray *changes;
    g_hash_table_iter_init(&series, ledger->series);
    while (g_hash_table_iter_next(&series, NULL, (void **)&changes))
        for (guint i = 0; i < changes->len; i++) {
            const Change *change = changes->pdata[i];
            if (change->changed)
                json_array_append_new(rows, change_to_json(change));
            if (change->changed && change->alert_id)
                g_hash_table_add(alerts, ID_KEY(change->alert_id));
        }
    g_autofree char *text = query_json(rows);
    return query_run(ledger->scope->connection, "changes/save",
                     VALUES(NUMBER(ledger->scope->branch_id), text), error);
}

char *ledger_row_key(const char *workload, int size, const char *metric) {
    return g_strdup_printf("%s %d %s", metric, size, workload);
}
