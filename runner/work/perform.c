#include "runner/work/perform.h"

#include "core/run/secrets.h"
#include "runner/bisect/result.h"
#include "runner/jdk/failure.h"
#include "runner/service/settings.h"
#include "runner/system/ini.h"
#include "runner/work/ends.h"
#include "runner/work/notes.h"
#include "runner/work/pair.h"

static json_t *compare(const Job *job, char *const *operands, Sandbox *sandbox,
                       double build_seconds, GError **error) {
    g_auto(Pair) pair = {0};
    return pair_get(&pair, job, operands, sandbox, build_seconds, error)
               ? pair_measure(&pair, job, error)
               : NULL;
}

static json_t *report_unchanged(const Job *job, char *const *ends, Run *run, GError **error) {
    g_auto(Pair) pair = {0};
    if (!pair_get(&pair, job, ends, NULL, 0, error))
        return NULL;
    json_t *result = pair_adopt(&pair, job, run);
    json_object_set_new(result, "bisection", result_unchanged_json(run));
    return result;
}

/* The server knows only the branch's first parents, so the run is of the two nearest of those. */
static json_t *report_answer(const Job *job, const Bisection *bisection, const Answer *answer,
                             GError **error) {
    const char *good, *bad;
    answer_on_line(answer, &good, &bad);
    g_autofree char *base = course_operand(&bisection->course, good);
    g_autofree char *head = course_operand(&bisection->course, bad);
    json_t *result = compare(job, (char *[]){base, head}, NULL, 0, error);
    if (!result)
        return NULL;
    json_object_set_new(result, "bisection", result_json(bisection, answer, &job->watch->options));
    journal_remove(&bisection->journal);
    return result;
}

static json_t *bisect(const Job *job, char *const *ends, GError **error) {
    const Options *options = &job->watch->options;
    g_auto(Bisection) bisection = {&options->plan, options_setup(options), true, notes_progress};
    g_autoptr(Run) unchanged = NULL;
    notes_progress("Comparing the ends", NULL);
    if (!course_open(&bisection.course, ends, error) || !step_begin(&bisection, &unchanged, error))
        return NULL;
    if (unchanged)
        return report_unchanged(job, ends, unchanged, error);
    g_auto(Answer) answer = {0};
    return hunt(&bisection, &answer, error) ? report_answer(job, &bisection, &answer, error) : NULL;
}

/* The configuration file and the token file may lie in a folder that the sandbox shows. */
static Sandbox *open_sandbox(const Job *job, const Config *config, GError **error) {
    g_autoptr(GPtrArray) lines = ini_read_lines(config->path, error);
    if (!lines)
        return NULL;
    g_autofree char *token_file = NULL;
    for (guint i = 0; i < lines->len && !token_file; i++) {
        const IniLine *line = lines->pdata[i];
        if (g_strcmp0(line->key, "token-file") == 0)
            token_file = settings_path(config->path, line->value);
    }
    return sandbox_new((const char *const *)job->watch->sandbox_read,
                       (const char *[]){config->path, token_file, NULL}, error);
}

static json_t *attempt(json_t *json, const Config *config, double build_seconds, GError **error) {
    Job job;
    if (!job_read(json, config, &job, error) || !job_choose(&job, error))
        return NULL;
    g_autoptr(Sandbox) sandbox = NULL;
    if (job.kind == PURPOSE_PULL && !(sandbox = open_sandbox(&job, config, error)))
        return NULL;
    g_auto(GStrv) ends = ends_find(&job, error);
    if (!ends)
        return NULL;
    return job.kind == PURPOSE_BISECT ? bisect(&job, ends, error)
                                      : compare(&job, ends, sandbox, build_seconds, error);
}

json_t *perform(json_t *job, const Config *config, double build_seconds) {
    g_autoptr(GError) error = NULL;
    json_t *result = attempt(job, config, build_seconds, &error);
    if (result)
        return result;
    const char *output = failure_output(error);
    g_autofree char *cause = secrets_remove(error->message);
    g_autofree char *text = g_strjoin("\n", cause, output, NULL);
    return json_pack("{so sb}", "error", json_text_or_null(text), "retry",
                     !output && !g_error_matches(error, TIPERF_ERROR, ERROR_INPUT));
}
