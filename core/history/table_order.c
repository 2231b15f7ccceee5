#include "core/history/table_order.h"

/* Some series has `later` next after the revision in whose list this is. */
typedef struct {
    guint later;
    guint next; /* the list's next link, from 1 */
} Link;

typedef struct {
    guint links;   /* the first of its list, from 1 */
    guint waiting; /* links to it from revisions that have no place yet */
    guint seen_in; /* the last series that had it, from 1 */
    guint place;   /* from 1 */
} Node;

static GArray *link_revisions(const HistoryTable *table, Node *nodes) {
    GArray *links = g_array_new(false, false, sizeof(Link));
    for (guint s = 0; s < table->series->len; s++) {
        const GArray *readings = ((HistorySeries *)table->series->pdata[s])->readings;
        Node *earlier = NULL;
        for (guint i = 0; i < readings->len; i++) {
            guint revision = g_array_index(readings, Reading, i).revision;
            if (nodes[revision].seen_in == s + 1)
                continue;
            nodes[revision].seen_in = s + 1;
            if (earlier) {
                g_array_append_val(links, ((Link){revision, earlier->links}));
                earlier->links = links->len;
                nodes[revision].waiting++;
            }
            earlier = &nodes[revision];
        }
    }
    return links;
}

static int compare_addresses(const void *one, const void *other) {
    return (one > other) - (one < other);
}

/* A topological sort. The first mention settles what the series leave open, or disagree on. */
static void place_revisions(HistoryTable *table, Node *nodes, const GArray *links) {
    guint count = table->revisions->len;
    g_autoptr(GTree) ready = g_tree_new(compare_addresses);
    for (guint i = 0; i < count; i++)
        if (!nodes[i].waiting)
            g_tree_insert(ready, &nodes[i], NULL);
    Node *first_left = nodes;
    for (guint place = 1; place <= count; place++) {
        while (first_left->place)
            first_left++;
        GTreeNode *first_ready = g_tree_node_first(ready);
        Node *node = first_ready ? g_tree_node_key(first_ready) : first_left;
        if (!g_tree_remove(ready, node) && !table->disputed)
            table->disputed = table->revisions->pdata[node - nodes];
        node->place = place;
        for (guint at = node->links; at;) {
            Link link = g_array_index(links, Link, at - 1);
            if (!--nodes[link.later].waiting && !nodes[link.later].place)
                g_tree_insert(ready, &nodes[link.later], NULL);
            at = link.next;
        }
    }
}

static int compare_readings(const void *one, const void *other) {
    guint left = ((const Reading *)one)->revision, right = ((const Reading *)other)->revision;
    return (left > right) - (left < right);
}

void history_table_order(HistoryTable *table) {
    guint count = table->revisions->len;
    g_autofree Node *nodes = g_new0(Node, count);
    g_autoptr(GArray) links = link_revisions(table, nodes);
    place_revisions(table, nodes, links);
    g_autofree void **mentioned = g_memdup2(table->revisions->pdata, count * sizeof(void *));
    for (guint i = 0; i < count; i++)
        table->revisions->pdata[nodes[i].place - 1] = mentioned[i];
    for (guint s = 0; s < table->series->len; s++) {
        GArray *array = ((HistorySeries *)table->series->pdata[s])->readings;
        Reading *readings = &g_array_index(array, Reading, 0);
        for (guint i = 0; i < array->len; i++)
            readings[i].revision = nodes[readings[i].revision].place - 1;
        g_array_sort(array, compare_readings);
        g_array_set_size(array, (guint)points_join(readings, array->len));
    }
}
