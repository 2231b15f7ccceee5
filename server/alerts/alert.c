#include "server/alerts/alert.h"

#include "server/alerts/title.h"

const char *const alert_states[] = {"open", "confirmed", "expected", "false alarm", "fixed", NULL};

/* What the changes that stay in an alert have in common. */
typedef struct {
    Span span;
    json_t *members; /* their rows, worst first */
    json_t *leavers; /* the ids of the others */
    int worse;       /* the members that are not improvements, and of those: */
    int dismissed;
    int recovered;
    int abandoned;
    bool news; /* a member has just come */
    bool bad_news;
} Company;

static void company_clear(Company *company) {
    json_decref(company->members);
    json_decref(company->leavers);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Company, company_clear)

static bool has(const json_t *row, const char *column, const char *text) {
    return g_strcmp0(query_column(row, column), text) == 0;
}

/* Where changes disagree, the alert goes with those that rank first. */
typedef enum { RANK_PROVEN, RANK_MEMBER, RANK_DISPROVEN, RANK_NEWCOMER, RANK_DISMISSED } Rank;

static Rank rank_of(const Ledger *ledger, const json_t *row, GHashTable *newcomers) {
    void *id = ID_KEY(query_integer(row, "id"));
    g_autofree char *key =
        ledger_row_key(query_column(row, "workload"), (int)query_integer(row, "size"),
                       query_column(row, "metric"));
    if (has(row, "standing", "dismissed"))
        return RANK_DISMISSED;
    if (g_hash_table_contains(newcomers, id))
        return RANK_NEWCOMER;
    if (g_hash_table_contains(ledger->proven, id))
        return has(row, "verdict", "improved") ? RANK_MEMBER : RANK_PROVEN;
    return g_hash_table_contains(ledger->disproven, key) ? RANK_DISPROVEN : RANK_MEMBER;
}

/* Returns whether the change stays. */
static bool admit(Company *company, const Ledger *ledger, const json_t *row, Rank rank) {
    Span span = span_from_row(row);
    if (!company->span.head.id) {
        company->span = span;
    } else if (rank != RANK_DISMISSED) {
        if (!span_overlaps(company->span, span) ||
            (rank == RANK_DISPROVEN && span_holds(ledger->span, company->span)))
            return false;
        company->span = span_meet(company->span, span);
    }
    company->news |= rank == RANK_NEWCOMER;
    if (has(row, "verdict", "improved"))
        return true;
    company->worse++;
    if (rank == RANK_DISMISSED)
        company->dismissed++;
    else if (query_integer(row, "recovered_revision_id"))
        company->recovered++;
    else if (query_is(row, "abandoned"))
        company->abandoned++;
    else
        company->bad_news |= rank == RANK_NEWCOMER;
    return true;
}

static Company choose_company(const Ledger *ledger, const json_t *rows, GHashTable *newcomers) {
    Company company = {.members = json_array(), .leavers = json_array()};
    size_t count = json_array_size(rows);
    g_autofree Rank *ranks = g_new(Rank, count);
    g_autofree bool *stays = g_new0(bool, count);
    for (size_t i = 0; i < count; i++)
        ranks[i] = rank_of(ledger, json_array_get(rows, i), newcomers);
    for (Rank rank = RANK_PROVEN; rank <= RANK_DISMISSED; rank++)
        for (size_t i = 0; i < count; i++)
            if (ranks[i] == rank)
                stays[i] = admit(&company, ledger, json_array_get(rows, i), rank);
    bool all_dismissed = company.dismissed == company.worse;
    for (size_t i = 0; i < count; i++) {
        json_t *row = json_array_get(rows, i);
        if (!stays[i])
            json_array_append(company.leavers, json_object_get(row, "id"));
        else if (ranks[i] != RANK_DISMISSED || all_dismissed)
            json_array_append(company.members, row);
    }
    return company;
}

typedef struct {
    const char *state; /* NULL to leave it */
    const char *what;  /* NULL if nothing happened that is worth recording */
} Turn;

/* What a person has closed stays closed, unless it was called fixed and has spread. */
static Turn next_turn(const Company *company, const json_t *alert, bool bisected, bool moved) {
    bool active = query_is(alert, "active");
    bool over = company->worse &&
                company->dismissed + company->recovered + company->abandoned == company->worse;
    bool dropped = company->worse ? over && company->abandoned : query_is(alert, "abandoned");
    if ((over || dropped) && active)
        return company->recovered ? (Turn){"fixed", "recovered"}
               : dropped          ? (Turn){"fixed", "dropped by a force-push"}
                                  : (Turn){"false alarm", "not there when measured again"};
    if (!query_column(alert, "title"))
        return (Turn){NULL, "opened"};
    if (query_is(alert, "improvement") && company->worse)
        return (Turn){over ? "fixed" : "open", "opened"};
    if (!over && !active && company->worse &&
        (!query_column(alert, "changed_by") || (company->bad_news && has(alert, "state", "fixed"))))
        return (Turn){"open", "reopened"};
    if (bisected || (moved && query_integer(alert, "commits") == 1 && has(alert, "cause", "step")))
        return (Turn){NULL, "narrowed"};
    return (Turn){NULL, NULL};
}

bool alert_settle(const Ledger *ledger, gint64 id, GHashTable *newcomers, GError **error) {
    Connection *connection = ledger->scope->connection;
    const char *key = NUMBER(id);
    g_autoptr(json_t) rows = query_rows(connection, "changes/of-alert", VALUES(key), error);
    if (!rows)
        return false;
    g_auto(Company) company = choose_company(ledger, rows, newcomers);
    g_autofree char *leavers = query_json(company.leavers);
    if (!query_run(connection, "jobs/withdraw", VALUES(key), error) ||
        !query_run(connection, "changes/split", VALUES(leavers), error))
        return false;
    g_autoptr(json_t) range =
        query_row(connection, "alerts/narrow",
                  VALUES(key, ID(company.span.base.id), ID(company.span.head.id)), error);
    g_autoptr(json_t) alert =
        range ? query_row(connection, "alerts/place", VALUES(key), error) : NULL;
    if (!alert)
        return false;
    /* A bisection is told of once, in the round before any change is put in an alert. */
    bool bisected = id == ledger->bisected_id && !g_hash_table_size(newcomers);
    Turn turn = next_turn(&company, alert, bisected, query_is(range, "moved"));
    g_autofree char *title = title_of_alert(alert, company.members);
    /* Nobody needs to hear of an improvement, or of a regression that was over when it was found.
     */
    bool announce = company.worse && (query_column(alert, "title") || !turn.state);
    bool news =
        company.worse ? company.bad_news || g_strcmp0(turn.state, "open") == 0 : company.news;
    return query_run(connection, "alerts/describe",
                     VALUES(key, title, query_flag(!company.worse), turn.state), error) &&
           (!turn.what || alert_record(connection, id, turn.what, NULL, announce, error)) &&
           (!ledger->run_id ||
            query_run(connection, "alerts/link-run",
                      VALUES(NUMBER(ledger->run_id), key, query_flag(news)), error));
}

bool alert_record(Connection *connection, gint64 id, const char *what, const char *actor,
                  bool announce, GError **error) {
    return query_run(connection, "events/add",
                     VALUES(NUMBER(id), what, actor, query_flag(announce)), error);
}

bool alert_review_troubles(Connection *connection, GError **error) {
    g_autoptr(json_t) rows = query_script(connection, "BEGIN", error)
                                 ? query_rows(connection, "alerts/troubles", NO_VALUES, error)
                                 : NULL;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        gint64 id = query_integer(json_array_get(rows, i), "id");
        const char *ended_title = query_column(json_array_get(rows, i), "title");
        if ((ended_title && !query_run(connection, "alerts/describe",
                                       VALUES(NUMBER(id), ended_title, "false", "fixed"), error)) ||
            !alert_record(connection, id, ended_title ? "recovered" : "opened", NULL, true, error))
            return false;
    }
    return rows && query_script(connection, "COMMIT", error);
}
