/* One JMH file, or two with a form feed between them, which are compared. */
#include "core/jmh/jmh.h"
#include "core/run/join.h"
#include "tests/fuzz/fuzz.h"

static Run *read_labelled(const char *text, size_t length, GError **error) {
    Run *run = jmh_read(text, length, error);
    if (!run)
        return NULL;
    char **labels[] = {&run->project, &run->branch, &run->machine, &run->configuration};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        *labels[i] = g_strdup("label");
    return run;
}

bool fuzz_try(const char *text, size_t length, GError **error) {
    const char *mark = memchr(text, '\f', length), *second = mark ? mark + 1 : text;
    g_autoptr(Run) base = read_labelled(text, mark ? (size_t)(mark - text) : length, error);
    g_autoptr(Run) head = base ? read_labelled(second, text + length - second, error) : NULL;
    if (!head)
        return false;
    fuzz_report(head);
    g_autoptr(Run) joined = join_runs(base, head, NULL);
    if (joined)
        fuzz_report(joined);
    return true;
}
