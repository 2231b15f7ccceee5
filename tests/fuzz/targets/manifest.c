/* A workloads.ini. */
#include "runner/workloads/workload.h"
#include "tests/fuzz/fuzz.h"

bool fuzz_try(const char *text, size_t length, GError **error) {
    g_autoptr(GPtrArray) workloads = g_ptr_array_new_with_free_func((GDestroyNotify)workload_free);
    if (!workload_read_manifest(&(Family){fuzz_file(text, length), "hash"}, workloads, error))
        return false;
    for (guint i = 0; i < workloads->len; i++) {
        const Workload *workload = workloads->pdata[i];
        g_assert_true(record_is_name_within(workload->name, RUN_MAX_WORKLOAD_BYTES));
        g_assert_true(!workload->axis || record_is_name(workload->axis));
        g_assert_cmpuint(workload->sizes->len, >, 0);
        g_assert_true(
            isfinite(workload->slice_ms + workload->warm_ms + workload->threshold_percent));
    }
    return true;
}
