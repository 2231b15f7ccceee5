#include "core/report/markup.h"
#include "server/bot/mention.h"
#include "server/bot/rounds.h"

#include <string.h>

/* Whoever asks sooner than this after a push has not read what it brought. */
enum { READING_SECONDS = 30 };

static const char help[] =
    "Begin a line of a comment with one of these. The first three need write permission.\n\n"
    "| Command | What it does |\n|---|---|\n"
    "| `@tiperf run [GLOB...]` | Compares the head commit with its merge base, on the usual "
    "workloads or on those that match. Later pushes are measured too, unless they come from a "
    "fork |\n"
    "| `@tiperf run [GLOB...] COMMIT` | The same, but only if that is still the head commit |\n"
    "| `@tiperf cancel` | Stops the run, and the measuring of later pushes |\n"
    "| `@tiperf help` | Shows this |";

typedef struct {
    const Visit *visit;
    const Mention *mention;
    const char *comment;
    const char *author;
    gint64 written;
} Order;

static bool close_order(const Order *order, const char *state, GError **error) {
    return query_run(order->visit->database, "bot/close-mention",
                     VALUES(order->visit->id, order->comment, state), error);
}

/* Hands on a problem that will pass. */
static bool is_worth_waiting(GError **problem, GError **error) {
    if (!forge_retry_seconds(*problem))
        return false;
    g_propagate_error(error, g_steal_pointer(problem));
    return true;
}

/* There is one reply for each `subject`, however often it is given. */
static bool reply(const Order *order, const char *subject, const char *text, GError **error) {
    const Visit *visit = order->visit;
    g_autofree char *key = g_strjoin(".", "reply", visit->project, subject, NULL);
    g_autoptr(GError) problem = NULL;
    if (!forge_put_comment(visit->forge, visit->pull->number, &(ForgeComment){key, text}, NULL,
                           &problem)) {
        if (is_worth_waiting(&problem, error))
            return false;
        /* A reply that is refused must not keep a result from being shown. */
        visit_log(visit->project, visit->pull->number, problem);
    }
    return close_order(order, "answered", error);
}

static char *ask_for_commit(const Order *order, const char *cause) {
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "Nothing was run: %s. Once you have read the head commit, ask with its "
                    "full id:\n\n```\n@tiperf run",
                    cause);
    for (size_t i = 0; i < json_array_size(order->mention->globs); i++)
        g_string_append_printf(text, " %s",
                               json_string_value(json_array_get(order->mention->globs, i)));
    g_string_append_printf(text, " %s\n```", order->visit->pull->head);
    return g_string_free(text, false);
}

/* Why the run may not start, or NULL. */
static char *objection(const Order *order, const json_t *takers) {
    const ForgePull *pull = order->visit->pull;
    const char *commit = order->mention->commit;
    if (!pull->open)
        return g_strdup("Nothing was run: this pull request is closed.");
    if (!json_array_size(takers)) {
        GString *text = g_string_new("Nothing was run: no runner takes pull requests for ");
        markup_code(text, pull->branch);
        g_string_append(text, ". Start `tiperf work` with `pull-requests = yes` for that branch, "
                              "and ask again.");
        return g_string_free(text, false);
    }
    if (commit && !g_str_has_prefix(pull->head, commit))
        return ask_for_commit(order, "that is not the head commit");
    if (pull->fork && commit && !g_str_equal(pull->head, commit))
        return ask_for_commit(order, "a fork could push another commit with the same short id");
    if (pull->fork && !commit && order->written < order->visit->head_since + READING_SECONDS)
        return ask_for_commit(order, "this fork may have pushed since you last looked");
    return NULL;
}

static bool run(const Order *order, GError **error) {
    const Visit *visit = order->visit;
    g_autoptr(json_t) takers = rounds_takers(visit, error);
    if (!takers)
        return false;
    g_autofree char *refusal = objection(order, takers);
    if (refusal)
        return reply(order, order->comment, refusal, error);
    g_autofree char *globs = query_json(order->mention->globs);
    Scope scope;
    if (!rounds_begin(visit, &scope, error))
        return false;
    g_autoptr(json_t) joined = query_rows(visit->database, "bot/join-round",
                                          VALUES(visit->id, globs, order->author), error);
    return joined &&
           (json_array_size(joined) ||
            (rounds_end(visit, "Cancelled by a new request", false, error) &&
             rounds_start(visit, &scope, takers, order->mention->globs, order->author, error))) &&
           query_run(visit->database, "bot/follow", VALUES(visit->id, globs), error) &&
           close_order(order, "obeyed", error) && query_script(visit->database, "COMMIT", error);
}

static bool cancel(const Order *order, GError **error) {
    const Visit *visit = order->visit;
    g_autofree char *why = g_strconcat("Cancelled by ", order->author, NULL);
    return query_script(visit->database, "BEGIN", error) && rounds_end(visit, why, false, error) &&
           query_run(visit->database, "bot/follow", VALUES(visit->id, NULL), error) &&
           close_order(order, "obeyed", error) && query_script(visit->database, "COMMIT", error);
}

static bool obey_writer(const Order *order, GError **error) {
    g_autoptr(json_t) later = query_rows(order->visit->database, "bot/overruled",
                                         VALUES(order->visit->id, order->comment), error);
    if (!later)
        return false;
    if (json_array_size(later))
        return close_order(order, "answered", error);
    return order->mention->verb == VERB_RUN ? run(order, error) : cancel(order, error);
}

bool obey_mention(const Visit *visit, const json_t *row, GError **error) {
    g_auto(Mention) mention = mention_parse(query_column(row, "line"));
    Order order = {visit, &mention, NUMBER(query_integer(row, "comment")),
                   query_column(row, "author"), query_integer(row, "written")};
    bool may_write = false;
    g_autoptr(GError) problem = NULL;
    if (!forge_may_write(visit->forge, order.author, &may_write, &problem)) {
        if (is_worth_waiting(&problem, error))
            return false;
        visit_log(visit->project, visit->pull->number, problem);
    }
    /* A stranger cannot make the bot flood a pull request. */
    g_autofree char *subject =
        may_write ? g_strdup(order.comment) : g_strconcat("to.", order.author, NULL);
    if (mention.verb == VERB_HELP)
        return reply(&order, subject, help, error);
    if (mention.verb == VERB_UNKNOWN) {
        g_autofree char *text = g_strconcat("That is not a command. ", help, NULL);
        return reply(&order, subject, text, error);
    }
    if (may_write)
        return obey_writer(&order, error);
    return reply(&order, subject,
                 problem ? "Nothing was done: the forge does not tell the bot who may write here. "
                           "On Gitea, make the bot's account an administrator of this repository."
                         : "Nothing was done: only someone with write permission can start or "
                           "cancel a run.",
                 error);
}
