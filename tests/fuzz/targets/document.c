/* A run document: what is accepted can be judged, stored, read again and joined with itself. */
#include "core/run/document.h"
#include "core/run/join.h"
#include "core/run/secrets.h"
#include "tests/fuzz/fuzz.h"

bool fuzz_try(const char *text, size_t length, GError **error) {
    g_autoptr(Run) run = document_parse_saved(text, length, error);
    if (!run)
        return false;
    secrets_remove_from_run(run);
    fuzz_report(run);
    g_autofree char *stored = document_to_text(run);
    g_autoptr(GError) problem = NULL;
    g_autoptr(Run) again = document_parse(stored, strlen(stored), &problem);
    g_assert_no_error(problem);
    g_autoptr(Run) joined = join_runs(run, again, NULL);
    if (joined)
        fuzz_report(joined);
    return true;
}
