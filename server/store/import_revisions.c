#include "server/store/import_revisions.h"

static const char *name_of(const HistoryTable *table, guint index) {
    return ((const HistoryRevision *)table->revisions->pdata[index])->name;
}

/* A revision is known by its commit before its name. One that is not known gets the id 0. */
static bool find(const Scope *scope, const HistoryTable *table, ImportedRevision *found,
                 GError **error) {
    g_autoptr(json_t) rows =
        query_rows(scope->connection, "import/revisions", VALUES(NUMBER(scope->branch_id)), error);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) commits = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_t *row = json_array_get(rows, i);
        g_hash_table_insert(names, (char *)query_column(row, "name"), row);
        if (query_column(row, "commit"))
            g_hash_table_insert(commits, (char *)query_column(row, "commit"), row);
    }
    for (guint i = 0; i < table->revisions->len; i++) {
        const HistoryRevision *revision = table->revisions->pdata[i];
        const json_t *row =
            g_hash_table_lookup(commits, revision->commit ? revision->commit : revision->name);
        if (!row)
            row = g_hash_table_lookup(names, revision->name);
        found[i] = (ImportedRevision){query_integer(row, "id"), query_integer(row, "place"),
                                      query_is(row, "abandoned")};
    }
    return rows != NULL;
}

static bool check_order(const HistoryTable *table, const ImportedRevision *found, GError **error) {
    g_autoptr(GHashTable) ids = g_hash_table_new(g_int64_hash, g_int64_equal);
    const ImportedRevision *last = NULL;
    for (guint i = 0; i < table->revisions->len; i++) {
        if (found[i].id && !g_hash_table_add(ids, (void *)&found[i].id))
            return error_set(error, ERROR_INPUT,
                             "%s and an earlier revision are one commit; give them one name",
                             name_of(table, i));
        if (!found[i].id || found[i].abandoned)
            continue;
        if (last && last->place > found[i].place)
            return error_set(error, ERROR_INPUT,
                             "the history has %s before %s, and the branch has it after; list the "
                             "oldest revision first, or import into another branch",
                             name_of(table, (guint)(last - found)), name_of(table, i));
        last = &found[i];
    }
    return true;
}

static json_t *list_new(const HistoryTable *table, const ImportedRevision *found) {
    json_t *list = json_array();
    guint count = table->revisions->len;
    for (guint i = 0, next = 0; i < count; i++) {
        while (next < count && (next < i || !found[next].id || found[next].abandoned))
            next++;
        const HistoryRevision *revision = table->revisions->pdata[i];
        if (!found[i].id)
            json_array_append_new(
                list, json_pack("{ss ss? so?}", "name", revision->name, "commit", revision->commit,
                                "before", next < count ? json_integer(found[next].id) : NULL));
    }
    return list;
}

ImportedRevision *import_revisions(const Scope *scope, const HistoryTable *table, GError **error) {
    g_autofree ImportedRevision *found = g_new(ImportedRevision, table->revisions->len + 1);
    if (!find(scope, table, found, error) || !check_order(table, found, error))
        return NULL;
    g_autoptr(json_t) added = list_new(table, found);
    g_autofree char *text = query_json(added);
    if (json_array_size(added) && !(query_run(scope->connection, "import/add-revisions",
                                              VALUES(NUMBER(scope->branch_id), text), error) &&
                                    find(scope, table, found, error)))
        return NULL;
    return g_steal_pointer(&found);
}
