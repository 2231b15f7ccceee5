#include "runner/nightly/shard.h"

#include "core/run/document.h"
#include "runner/commands/output.h"
#include "runner/workloads/workload.h"

#include <string.h>

/* Workloads that stay together, or all that a shard has so far. */
typedef struct {
    int workloads;
    int steps; /* of their ladders */
    const char *root;
} Load;

bool shard_read(const char *text, int *shard, int *shards, GError **error) {
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    gint64 index, count;
    if (!parts[0] || !parts[1] ||
        !g_ascii_string_to_signed(parts[1], 10, 1, DOCUMENT_MAX_SHARDS, &count, NULL) ||
        !g_ascii_string_to_signed(parts[0], 10, 1, count, &index, NULL))
        return error_set(error, ERROR_INPUT,
                         "--shard takes I/N, with I from 1 to N and N up to %d, not \"%s\"",
                         DOCUMENT_MAX_SHARDS, text);
    *shard = (int)index;
    *shards = (int)count;
    return true;
}

static const char *root_of(const Workload *workload) {
    return workload->baseline ? workload->baseline->name : workload->name;
}

static int compare_size(const Load *one, const Load *other) {
    return one->workloads != other->workloads ? one->workloads - other->workloads
                                              : one->steps - other->steps;
}

static int compare_largest_first(const void *left, const void *right) {
    int order = compare_size(right, left);
    return order ? order : strcmp(((const Load *)left)->root, ((const Load *)right)->root);
}

static GList *list_groups(const GPtrArray *workloads) {
    g_autoptr(GHashTable) by_root = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < workloads->len; i++) {
        const Workload *workload = workloads->pdata[i];
        Load *group = g_hash_table_lookup(by_root, root_of(workload));
        if (!group) {
            group = g_memdup2(&(Load){.root = root_of(workload)}, sizeof *group);
            g_hash_table_insert(by_root, (char *)group->root, group);
        }
        group->workloads++;
        group->steps += (int)workload->sizes->len;
    }
    return g_list_sort(g_hash_table_get_values(by_root), compare_largest_first);
}

void shard_keep(GPtrArray *workloads, int shard, int shards) {
    g_autofree Load *loads = g_new0(Load, shards);
    g_autoptr(GHashTable) kept = g_hash_table_new(g_str_hash, g_str_equal);
    GList *groups = list_groups(workloads);
    for (const GList *link = groups; link; link = link->next) {
        const Load *group = link->data;
        int lightest = 0;
        for (int i = 1; i < shards; i++)
            if (compare_size(&loads[i], &loads[lightest]) < 0)
                lightest = i;
        loads[lightest].workloads += group->workloads;
        loads[lightest].steps += group->steps;
        if (lightest == shard - 1)
            g_hash_table_add(kept, (char *)group->root);
    }
    g_list_free_full(groups, g_free);
    for (guint i = workloads->len; i-- > 0;)
        if (!g_hash_table_contains(kept, root_of(workloads->pdata[i])))
            g_ptr_array_remove_index(workloads, i);
}

Status shard_report_empty(const Options *options, GError **error) {
    g_printerr("Shard %d of %d has no workload\n", options->shard, options->shards);
    g_autoptr(json_t) nothing = json_pack("{s[]}", "comparisons");
    output_json(options, nothing, error);
    return STATUS_OK;
}
