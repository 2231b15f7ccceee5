#include "server/alerts/hindsight.h"

#include "server/alerts/recovery.h"

/* Any other lasting change could be what offset it. */
static bool stands_alone(const GPtrArray *changes, const Change *found, Span around) {
    int others = 0;
    bool awaited = false;
    for (guint i = 0; i < changes->len; i++) {
        const Change *change = changes->pdata[i];
        if (change->cause != CAUSE_STEP || change->standing != STANDING_REPORTED ||
            change->recovered.id || !span_overlaps(change->span, around))
            continue;
        if (recovery_is_awaited(change) && span_overlaps(change->span, found->span))
            awaited = true;
        else
            others++;
    }
    return awaited && !others;
}

bool hindsight_apply(Ledger *ledger, GPtrArray *changes, const Change *found, GError **error) {
    g_autoptr(json_t) pair =
        query_row(ledger->scope->connection, "changes/around",
                  VALUES(NUMBER(found->series_id), NUMBER(found->span.base.place),
                         NUMBER(found->span.head.place)),
                  error);
    if (!json_is_object(pair))
        return pair != NULL;
    double ratio = query_real(found->figures, "ratio");
    Span around = span_from_row(pair);
    if (!stands_alone(changes, found, around) ||
        !change_is_ruled_out(ratio, query_real(pair, "paired_low"),
                             query_real(pair, "paired_high")))
        return true;
    g_autoptr(json_t) figures = json_pack("{sf sO}", "ratio", 1 / ratio, "threshold",
                                          json_object_get(found->figures, "threshold"));
    ledger_report(ledger, changes,
                  &(Change){.series_id = found->series_id,
                            .verdict = VERDICT_IMPROVED,
                            .span = {found->span.head, around.head},
                            .figures = figures});
    return true;
}
