#include "runner/measure/spares.h"

#include <string.h>

typedef struct {
    Jvm *jvm;
    int subject;
    const Workload *workload;
} Spare;

struct Spares {
    GArray *list;
};

Spares *spares_new(void) {
    Spares *spares = g_new(Spares, 1);
    spares->list = g_array_new(false, false, sizeof(Spare));
    return spares;
}

void spares_free(Spares *spares) {
    spares_drop(spares);
    g_array_unref(spares->list);
    g_free(spares);
}

void spares_put(Spares *spares, Jvm *jvm, int subject, const Workload *workload) {
    g_array_append_vals(spares->list, &(Spare){jvm, subject, workload}, 1);
}

Jvm *spares_take(Spares *spares, int subject, const Workload *workload) {
    for (guint i = 0; i < spares->list->len; i++) {
        Spare spare = g_array_index(spares->list, Spare, i);
        if (spare.subject == subject && strcmp(spare.workload->jvm_kind, workload->jvm_kind) == 0) {
            g_array_remove_index(spares->list, i);
            return spare.jvm;
        }
    }
    return NULL;
}

void spares_drop(Spares *spares) {
    for (guint i = 0; i < spares->list->len; i++)
        jvm_free(g_array_index(spares->list, Spare, i).jvm);
    g_array_set_size(spares->list, 0);
}
