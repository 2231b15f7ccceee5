#include "runner/work/job.h"

#include "core/json.h"
#include "runner/nightly/operand.h"
#include "runner/workloads/catalogue.h"

enum { MAX_NAMES = 5000 };

static json_t *offer_of(const Watch *watch) {
    g_autoptr(Run) run = watch_new_run(watch);
    return json_pack("{ss ss ss ss s[sss*]}", "project", run->project, "branch", run->branch,
                     "machine", run->machine, "configuration", run->configuration, "kinds",
                     purpose_names[PURPOSE_CONFIRM], purpose_names[PURPOSE_BISECT],
                     watch->pull_requests ? purpose_names[PURPOSE_PULL] : NULL);
}

json_t *job_offers(const Config *config) {
    json_t *offers = json_array();
    for (guint i = 0; i < config->watches->len; i++)
        json_array_append_new(offers, offer_of(config->watches->pdata[i]));
    return offers;
}

static bool has_name(const json_t *names, const char *name) {
    for (size_t i = 0; i < json_array_size(names); i++)
        if (g_strcmp0(json_string_value(json_array_get(names, i)), name) == 0)
            return true;
    return false;
}

static bool was_offered(const json_t *json, const Watch *watch) {
    g_autoptr(json_t) offer = offer_of(watch);
    const char *key;
    json_t *label;
    json_object_foreach(offer, key, label) {
        if (json_is_string(label) && !json_equal(label, json_object_get(json, key)))
            return false;
    }
    return has_name(json_object_get(offer, "kinds"), json_text_at(json, "kind"));
}

static bool read_end(const json_t *json, const char *key, JobEnd *end, GError **error) {
    const json_t *object = json_object_get(json, key);
    *end = (JobEnd){json_text_at(object, "name"), json_text_at(object, "commit")};
    return ((!end->commit || operand_is_commit(end->commit)) &&
            (!end->name || record_is_name(end->name))) ||
           error_set(error, ERROR_INPUT,
                     "the job's %s must have a name of one line, and a commit id of 40 hex digits",
                     key);
}

static bool read_names(const json_t *json, const char *key, const json_t **names, GError **error) {
    *names = json_object_get(json, key);
    bool fine = json_array_size(*names) <= MAX_NAMES;
    for (size_t i = 0; fine && i < json_array_size(*names); i++)
        fine = record_is_name(json_string_value(json_array_get(*names, i)));
    return fine ||
           error_set(error, ERROR_INPUT, "the job's %s must be at most %d names", key, MAX_NAMES);
}

bool job_read(json_t *json, const Config *config, Job *job, GError **error) {
    *job = (Job){PURPOSE_CONFIRM};
    for (guint i = 0; i < config->watches->len && !job->watch; i++)
        job->watch =
            was_offered(json, config->watches->pdata[i]) ? config->watches->pdata[i] : NULL;
    if (!job->watch)
        return error_set(error, ERROR_FAILED, "this runner did not ask for such a job");
    while (!g_str_equal(purpose_names[job->kind], json_text_at(json, "kind")))
        job->kind++;
    if (!read_end(json, "base", &job->base, error) || !read_end(json, "head", &job->head, error) ||
        !read_names(json, "workloads", &job->workloads, error) ||
        !read_names(json, "metrics", &job->metrics, error))
        return false;
    json_int_t pull = json_integer_at(json, "pull");
    job->pull = pull <= G_MAXINT ? (int)MAX(pull, 0) : 0;
    return job->kind != PURPOSE_PULL || (job->pull && job->head.commit) ||
           error_set(error, ERROR_INPUT, "the job names no pull request, or not its commit");
}

static bool is_wanted(const Job *job, const Workload *workload) {
    if (job->kind != PURPOSE_PULL)
        return has_name(job->workloads, workload->name);
    for (size_t i = 0; i < json_array_size(job->workloads); i++) {
        const char *glob = json_string_value(json_array_get(job->workloads, i));
        if (catalogue_matches((const char *[]){glob, NULL}, workload->name))
            return true;
    }
    return false;
}

static bool choose_workloads(const Job *job, Options *options, GError **error) {
    if (!json_array_size(job->workloads))
        return true;
    g_ptr_array_set_size(options->workloads, 0);
    for (guint i = 0; i < options->catalogue->len; i++)
        if (is_wanted(job, options->catalogue->pdata[i]))
            g_ptr_array_add(options->workloads, options->catalogue->pdata[i]);
    return options->workloads->len ||
           error_set(error, ERROR_INPUT,
                     "no workload of this runner matches '%s'; `tiperf list` shows their names",
                     json_string_value(json_array_get(job->workloads, 0)));
}

static bool choose_metrics(const Job *job, Plan *plan, GError **error) {
    if (!json_array_size(job->metrics))
        return true;
    plan->metrics = 0;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        if (has_name(job->metrics, metric_names[metric]))
            plan->metrics |= 1U << metric;
    return plan->metrics || error_set(error, ERROR_INPUT, "this runner has no metric '%s'",
                                      json_string_value(json_array_get(job->metrics, 0)));
}

bool job_choose(const Job *job, GError **error) {
    Options *options = &job->watch->options;
    /* One runner does all of a job, whichever part of the nightly suite is its own. */
    options->shard = options->shards = 0;
    return options_complete(options, error) && choose_workloads(job, options, error) &&
           choose_metrics(job, &options->plan, error) && measure_check_plan(&options->plan, error);
}
