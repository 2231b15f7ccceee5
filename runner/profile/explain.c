#include "runner/profile/explain.h"

#include "core/report/table.h"
#include "runner/profile/samples.h"
#include "runner/profile/sampling.h"
#include "runner/profile/suspects.h"
#include "runner/system/lock.h"
#include "runner/workloads/catalogue.h"

/* One cause often slows a whole family of functions, and the worst few show it. */
enum { MAX_WORKLOADS = 12 };

typedef struct {
    const Plan *plan;
    const Contender *base;
    const Contender *head;
    SampleReader *reader;
} Inquiry;

static bool profile_suspect(const Inquiry *inquiry, const Suspect *suspect, GError **error) {
    g_autoptr(MachineLock) lock = machine_lock_take("profiling", error);
    if (!lock)
        return false;
    Sampled sides[] = {{inquiry->base}, {inquiry->head}};
    g_autoptr(Profile) profile = profile_new(suspect->size, suspect->improved);
    const Workload *workload = catalogue_find(inquiry->plan->workloads, suspect->trial->name);
    bool fine = sampling_run(workload, suspect->size, inquiry->plan->deadline, sides, error);
    g_autoptr(GString) base_samples = sides[0].samples;
    g_autoptr(GString) head_samples = sides[1].samples;
    for (int i = 0; fine && i < RUN_MAX_SUBJECTS; i++) {
        /* The run's own times rest on many forks, and agree with the row that is explained. */
        double nanos = isfinite(suspect->nanos[i]) ? suspect->nanos[i] : sides[i].nanos;
        fine = samples_read(inquiry->reader, (i ? head_samples : base_samples)->str, nanos,
                            !workload->cpu_clock, i ? profile->head : profile->base, error);
    }
    if (fine)
        suspect->trial->profile = g_steal_pointer(&profile);
    return fine;
}

static void warn(const Trial *trial, const char *reason) {
    g_autofree char *text = g_strdup_printf("No profile of %s: %s", trial->name, reason);
    g_autoptr(GString) line = g_string_new(NULL);
    table_render_line(text, TONE_PLAIN, false, line);
    g_printerr("%s", line->str);
}

void explain_run(const Plan *plan, const Contender *base, const Contender *head, ExplainScope scope,
                 Run *run) {
    if (!base)
        return;
    g_autoptr(GArray) suspects = suspects_of_run(run);
    while (scope == EXPLAIN_REGRESSIONS && suspects->len &&
           g_array_index(suspects, Suspect, suspects->len - 1).improved)
        g_array_set_size(suspects, suspects->len - 1);
    if (suspects->len > MAX_WORKLOADS)
        g_printerr("Profiling the worst %d of %u workloads; --only chooses others\n", MAX_WORKLOADS,
                   suspects->len);
    g_autoptr(SampleReader) reader = samples_reader_new(head->sandbox);
    Inquiry inquiry = {plan, base, head, reader};
    for (guint i = 0; i < MIN(suspects->len, MAX_WORKLOADS); i++) {
        const Suspect *suspect = &g_array_index(suspects, Suspect, i);
        g_autoptr(GError) error = NULL;
        if (!profile_suspect(&inquiry, suspect, &error))
            warn(suspect->trial, error->message);
    }
}
