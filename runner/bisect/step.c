#include "runner/bisect/step.h"

#include "core/report/figures.h"
#include "core/run/secrets.h"
#include "core/verdict/judge.h"
#include "runner/profile/explain.h"

enum { MAX_ATTEMPTS = 3 };

typedef struct {
    Finding finding;
    double ratio;
    char *reason; /* why it is skipped */
} Assessment;

void bisection_clear(Bisection *bisection) {
    course_clear(&bisection->course);
    journal_clear(&bisection->journal);
    g_clear_pointer(&bisection->good, contender_free);
}

static G_GNUC_PRINTF(2, 3) void tell(const Bisection *bisection, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr("%s\n", line);
    if (bisection->listener)
        bisection->listener(line, bisection->journal.steps);
}

static Contender *get(const Bisection *bisection, const char *name, GError **error) {
    g_autofree char *operand = course_operand(&bisection->course, name);
    return contender_get(operand, &bisection->setup, error);
}

static void add_subject(GString *key, const Contender *contender) {
    g_string_append_printf(key, "%s %s\n", contender->subject->source, contender->subject->build);
    for (char **argument = contender->arguments; *argument; argument++)
        g_string_append_printf(key, "%s\n", *argument);
    for (guint i = 0; i < contender->subject->agents->len; i++)
        g_string_append(key, contender->subject->agents->pdata[i]);
}

/* All that the findings depend on. The ends' builds stand for recipe and toolchain. */
static char *journal_key(const Bisection *bisection, const Contender *bad) {
    const Plan *plan = bisection->plan;
    GString *key = g_string_new(bisection->setup.build);
    add_subject(key, bisection->good);
    add_subject(key, bad);
    for (char *const *operand = bisection->course.list; operand && *operand; operand++)
        g_string_append_printf(key, "%s\n", *operand);
    for (guint i = 0; i < plan->workloads->len; i++)
        g_string_append(key, ((const Workload *)plan->workloads->pdata[i])->definition);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        g_string_append_printf(key, " %g", plan->thresholds[metric]);
    g_string_append_printf(key, " %u %d", plan->metrics, plan->size);
    return g_string_free(key, false);
}

static Run *run_pair(const Plan *plan, const Contender *base, const Contender *head,
                     GError **error) {
    g_autoptr(Run) run = run_new();
    return measure(plan, base, head, run, error) ? g_steal_pointer(&run) : NULL;
}

static bool find_symptom(Bisection *bisection, const Contender *bad, Run **unchanged,
                         GError **error) {
    Journal *journal = &bisection->journal;
    if (symptom_from_json(journal->symptom, bisection->plan, &bisection->symptom)) {
        tell(bisection, "Resuming after step %zu", json_array_size(journal->steps));
        return true;
    }
    g_autoptr(Run) run = run_pair(bisection->plan, bisection->good, bad, error);
    if (!run)
        return false;
    if (!symptom_choose(run, bisection->plan, &bisection->symptom)) {
        *unchanged = g_steal_pointer(&run);
        return true;
    }
    json_decref(journal->symptom);
    journal->symptom = symptom_to_json(&bisection->symptom);
    json_array_clear(journal->steps);
    return journal_save(journal, error);
}

bool step_begin(Bisection *bisection, Run **unchanged, GError **error) {
    bisection->good = get(bisection, bisection->course.good, error);
    g_autoptr(Contender) bad =
        bisection->good ? get(bisection, bisection->course.bad, error) : NULL;
    g_autofree char *key = bad ? journal_key(bisection, bad) : NULL;
    if (!key || !journal_open(&bisection->journal, key, error) ||
        !find_symptom(bisection, bad, unchanged, error))
        return false;
    if (!*unchanged) {
        g_autofree char *row = symptom_options(&bisection->symptom);
        g_autofree char *ratio = figures_ratio(bisection->symptom.ratio);
        tell(bisection, "Bisecting a change of %s with %s", ratio, row);
    }
    return true;
}

Finding step_finding(const Bisection *bisection, const char *name) {
    if (g_str_equal(name, bisection->course.good))
        return FINDING_GOOD;
    g_autofree char *shown = course_show(&bisection->course, name, true);
    return g_str_equal(name, bisection->course.bad) ? FINDING_BAD
                                                    : journal_finding(&bisection->journal, shown);
}

/* Measures the symptom's row by `plan`, until it is known which side of `threshold` it is on. */
static Run *run_row(const Symptom *symptom, Plan plan, double threshold, const Contender *base,
                    const Contender *head, GError **error) {
    g_autoptr(GPtrArray) workloads = g_ptr_array_new();
    g_ptr_array_add(workloads, (void *)symptom->workload);
    plan.workloads = workloads;
    plan.metrics = 1U << symptom->metric;
    plan.size = symptom->size;
    plan.thresholds[symptom->metric] = threshold;
    return run_pair(&plan, base, head, error);
}

static Comparison only_row(const Run *run) {
    const Trial *trial = run->workloads->pdata[0];
    return judge_row(run, trial, trial->rows->pdata[0]);
}

/* Counts repeat to within their threshold, so one pair of forks places a count that is not near the
 * midpoint. Anything that stays unclear is measured again, and then skipped rather than guessed. */
static bool assess(const Bisection *bisection, const Contender *head, Assessment *assessment,
                   GError **error) {
    const Symptom *symptom = &bisection->symptom;
    double midpoint = symptom_midpoint(symptom);
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        bool glance = attempt == 0 && symptom->metric == METRIC_INSTRUCTIONS;
        Plan plan = *bisection->plan;
        plan.forks = glance ? 1 : plan.forks;
        g_autoptr(Run) run = run_row(symptom, plan, midpoint, bisection->good, head, error);
        if (!run)
            return false;
        Comparison row = only_row(run);
        assessment->ratio = row.ratio.value;
        if (isnan(row.ratio.value) && !glance) {
            assessment->reason = g_strdup(row.reason ? row.reason : verdict_names[row.verdict]);
            return true;
        }
        double doubt = fmax(symptom->threshold, sqrt(midpoint));
        if (glance)
            row.ratio =
                (Estimate){assessment->ratio, assessment->ratio / doubt, assessment->ratio * doubt};
        Finding finding = search_classify(row.ratio, midpoint);
        if (finding != FINDING_UNKNOWN) {
            assessment->finding = finding;
            return true;
        }
    }
    assessment->reason = g_strdup("it lies too near halfway between good and bad");
    return true;
}

bool step_take(Bisection *bisection, const char *name, GError **error) {
    g_autoptr(GTimer) clock = g_timer_new();
    g_autoptr(GError) problem = NULL;
    g_autoptr(Contender) head = get(bisection, name, &problem);
    Assessment assessment = {FINDING_SKIPPED, NAN, head ? NULL : secrets_remove(problem->message)};
    if (head && !assess(bisection, head, &assessment, error))
        return false;
    g_autofree char *reason = assessment.reason;
    g_autofree char *brief = course_show(&bisection->course, name, false);
    g_autofree char *full = course_show(&bisection->course, name, true);
    g_autofree char *detail = reason ? g_strdup(reason) : figures_ratio(assessment.ratio);
    json_array_append_new(
        bisection->journal.steps,
        json_pack("{so ss so so sf so}", "revision", json_text_or_null(full), "finding",
                  finding_names[assessment.finding], "ratio", json_real_or_null(assessment.ratio),
                  "reason", json_text_or_null(reason), "seconds", g_timer_elapsed(clock, NULL),
                  "build_seconds",
                  json_real_or_null(head ? contender_origin(head)->build_seconds : NAN)));
    if (!journal_save(&bisection->journal, error))
        return false;
    tell(bisection, "Step %zu: %s is %s: %s", json_array_size(bisection->journal.steps), brief,
         finding_names[assessment.finding], detail);
    return true;
}

bool step_confirm(Bisection *bisection, const char *parent, const char *name, Run **proof,
                  GError **error) {
    /* The commit that a branch started from has not been measured yet, and may be slow already. */
    if (step_finding(bisection, parent) == FINDING_UNKNOWN && !step_take(bisection, parent, error))
        return false;
    if (step_finding(bisection, parent) != FINDING_GOOD)
        return true;
    const Symptom *symptom = &bisection->symptom;
    /* A change that barely passed the threshold must not fail here by chance. */
    double threshold = fmin(symptom->threshold, symptom_midpoint(symptom));
    g_autoptr(Contender) base = get(bisection, parent, error);
    g_autoptr(Contender) head = base ? get(bisection, name, error) : NULL;
    g_autoptr(Run) run =
        head ? run_row(symptom, *bisection->plan, threshold, base, head, error) : NULL;
    if (!run)
        return false;
    Estimate ratio = only_row(run).ratio;
    if (ratio.low > 1 && ratio.value > threshold)
        *proof = g_steal_pointer(&run);
    return true;
}

bool step_explain(const Bisection *bisection, const char *parent, const char *name, Run *proof,
                  GError **error) {
    g_autoptr(Contender) base = get(bisection, parent, error);
    g_autoptr(Contender) head = base ? get(bisection, name, error) : NULL;
    if (head)
        explain_run(bisection->plan, base, head, EXPLAIN_REGRESSIONS, proof);
    return head != NULL;
}
