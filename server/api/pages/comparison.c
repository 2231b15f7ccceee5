#include "core/run/join.h"
#include "server/api/handlers.h"
#include "server/api/pages/judged.h"
#include "server/api/pages/side.h"
#include "server/database/query.h"

/* Which two things to compare. Without a base, they are the run's own two subjects. */
typedef struct {
    const char *run, *revision, *base, *base_revision;
    json_t *workloads;
} Question;

static bool agree(const Side *base, const Side *head, const char *key) {
    return json_equal(json_object_get(base->run, key), json_object_get(head->run, key));
}

/* The head's run may have measured the base revision too, and that says more than a join. */
static bool were_paired(const Side *base, const Side *head) {
    return !head->is_base && agree(base, head, "branch") && agree(base, head, "machine") &&
           agree(base, head, "configuration") && g_strcmp0(base->revision, head->revision) != 0 &&
           g_strcmp0(base->revision, query_column(head->run, "base_revision")) == 0;
}

static bool add_as_posted(const Request *request, const Side *head, Judged *judged,
                          GError **error) {
    g_autoptr(json_t) parts = side_parts(request, head, error);
    for (size_t i = 0; i < json_array_size(parts); i++) {
        const json_t *part = json_array_get(parts, i);
        Run *run = NULL;
        if (!side_parse(part, &run, error))
            return false;
        judged_add(judged, run, json_object_get(part, "comparisons"));
    }
    return parts != NULL;
}

static bool add_joined(const Request *request, const Side *base, const Side *head, Judged *judged,
                       GError **error) {
    g_autoptr(Run) old = side_load(request, base, error);
    g_autoptr(Run) new = old ? side_load(request, head, error) : NULL;
    if (!new)
        return false;
    /* Whoever picks two machines means to compare them. The reply names both. */
    g_free(old->machine);
    old->machine = g_strdup(new->machine);
    Run *joined = join_runs(old, new, NULL);
    if (!joined)
        return error_set(error, ERROR_INPUT,
                         "the two sides have no workload in common with the same "
                         "definition; pick runs that measured the same workloads");
    /* No command of tiperf's measures another tool's results again. */
    if (old->purpose == PURPOSE_IMPORT || new->purpose == PURPOSE_IMPORT)
        joined->purpose = PURPOSE_IMPORT;
    judged_add(judged, joined, NULL);
    /* Core's reason would blame JMH for the forks that a history never had. */
    for (size_t i = 0; !query_column(head->run, "revision") && i < json_array_size(judged->rows);
         i++)
        json_object_set(json_array_get(judged->rows, i), "reason", json_null());
    return true;
}

static bool link_series(const Request *request, const Side *head, json_t *rows, GError **error) {
    g_autofree char *text = query_json(rows);
    g_autoptr(json_t) found =
        query_rows(request->database, "pages/series-of-run",
                   VALUES(NUMBER(query_integer(head->run, "run_id")), text), error);
    for (size_t i = 0; i < json_array_size(found); i++)
        json_object_set(json_array_get(rows, i), "series",
                        json_object_get(json_array_get(found, i), "id"));
    return found != NULL;
}

static json_t *side_to_json(const Side *side, const char *revision) {
    return json_pack("{sO ss?}", "run", side->run, "revision", revision);
}

static json_t *compare(const Request *request, const Question *question, GError **error) {
    g_auto(Side) base = {0};
    g_auto(Side) head = {0};
    if (!side_find(request, question->run, question->revision, &head, error) ||
        (question->base &&
         !side_find(request, question->base, question->base_revision, &base, error)))
        return NULL;
    bool as_posted = !question->base || (question->base_revision && were_paired(&base, &head));
    g_auto(Judged) judged = judged_new(question->workloads);
    if (!(as_posted ? add_as_posted(request, &head, &judged, error)
                    : add_joined(request, &base, &head, &judged, error)) ||
        !link_series(request, &head, judged.rows, error))
        return NULL;
    json_t *reply = judged_to_json(&judged);
    json_object_set_new(reply, "base",
                        as_posted ? side_to_json(&head, query_column(head.run, "base_revision"))
                                  : side_to_json(&base, base.revision));
    json_object_set_new(
        reply, "head",
        side_to_json(&head, as_posted ? query_column(head.run, "revision") : head.revision));
    return reply;
}

json_t *api_get_comparison(Request *request, GError **error) {
    Question question = {request->id, .base = request_parameter(request, "base")};
    return request_optional_name(request, "revision", &question.revision, error) &&
                   request_optional_name(request, "base_revision", &question.base_revision, error)
               ? compare(request, &question, error)
               : NULL;
}

/* An alert about the service has no runs, and the ends of a step may have nothing in common. */
json_t *api_get_evidence(Request *request, GError **error) {
    g_autoptr(json_t) row =
        query_row(request->database, "pages/evidence",
                  VALUES(request->project_id, request_numeric_id(request)), error);
    if (json_is_null(row))
        g_set_error(error, HTTP_ERROR, MHD_HTTP_NOT_FOUND,
                    "none of the project's alerts has that id; /api/v1/alerts lists them");
    if (!json_is_object(row))
        return NULL;
    Question question = {query_column(row, "paired")};
    if (!question.run && query_column(row, "base_run"))
        question = (Question){query_column(row, "run"), query_column(row, "revision"),
                              query_column(row, "base_run"), query_column(row, "base_revision")};
    question.workloads = json_object_get(row, "workloads");
    g_autoptr(GError) problem = NULL;
    json_t *comparison = question.run ? compare(request, &question, &problem) : NULL;
    if (g_error_matches(problem, TIPERF_ERROR, ERROR_FAILED)) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return NULL;
    }
    return json_pack("{ss? so?}", "repository", query_column(row, "repository"), "comparison",
                     comparison);
}
