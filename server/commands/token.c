#include "server/access/token.h"
#include "server/commands/command.h"
#include "server/commands/storage.h"
#include "server/database/query.h"

#include <stdio.h>
#include <string.h>

static char *project;
static char **role_names;
static char *expiry;

static const GOptionEntry create_options[] = {
    {"project", 0, 0, G_OPTION_ARG_FILENAME, &project, "Cover this project alone (default: all)",
     "NAME"},
    {"role", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &role_names,
     "read, post, work, triage or admin; repeatable (default: read and post)", "ROLE"},
    {"expires", 0, 0, G_OPTION_ARG_FILENAME, &expiry,
     "Stop working after 90d, 12h, or the day 2030-06-30 in UTC (default: never)", "WHEN"},
    {NULL},
};

static bool read_grant(Grant *grant, GError **error) {
    *grant = (Grant){role_names ? 0 : ROLE_READ | ROLE_POST, project};
    for (char **name = role_names; name && *name; name++) {
        if (!roles_from_name(*name)) {
            g_autofree char *known = roles_to_text(~0U, ", ");
            return error_set(error, ERROR_INPUT, "there is no role %s; the roles are %s", *name,
                             known);
        }
        grant->roles |= roles_from_name(*name);
    }
    return !project || command_check_name("project", project, error);
}

static gint64 end_of(const char *when) {
    char *unit;
    double count = g_ascii_strtod(when, &unit);
    unit += *unit == ' ';
    bool days = g_regex_match_simple("^d(ays?)?$", unit, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    if ((days || g_regex_match_simple("^h(ours?)?$", unit, G_REGEX_CASELESS | G_REGEX_RAW, 0)) &&
        fabs(count) < 1e6)
        return (gint64)(count * (days ? 24 : 1) * 3600) + g_get_real_time() / G_USEC_PER_SEC;
    g_autofree char *last_second = g_strconcat(when, "T23:59:59Z", NULL);
    g_autoptr(GDateTime) day = g_date_time_new_from_iso8601(last_second, NULL);
    return day ? g_date_time_to_unix(day) : 0;
}

static bool create(const char *name, GError **error) {
    Grant grant;
    if (!command_check_name("token", name, error) || !read_grant(&grant, error))
        return false;
    if (!name[strspn(name, "0123456789")])
        return error_set(error, ERROR_INPUT, "%s would pass for a token's id; put a letter in it",
                         name);
    gint64 expires = expiry ? end_of(expiry) : 0;
    if (expiry && expires <= g_get_real_time() / G_USEC_PER_SEC)
        return error_set(error, ERROR_INPUT,
                         "--expires takes a time to come, as 90d, 12h or 2030-06-30");
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    g_autofree char *token =
        storage ? token_create(storage->connection, name, &grant, expires, error) : NULL;
    if (token)
        puts(token);
    return token != NULL;
}

static void print_table(const json_t *rows) {
    static const char *const columns[] = {"id", "name", "project", "roles", "created", "expires"};
    enum { COLUMNS = G_N_ELEMENTS(columns) };
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    long widths[COLUMNS] = {0};
    for (size_t i = 0; i < (json_array_size(rows) + 1) * COLUMNS; i++) {
        const char *cell = columns[i % COLUMNS];
        if (i >= COLUMNS)
            cell = query_column(json_array_get(rows, i / COLUMNS - 1), cell);
        widths[i % COLUMNS] = MAX(widths[i % COLUMNS], g_utf8_strlen(cell, -1));
        g_ptr_array_add(cells, (char *)cell);
    }
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        if (i % COLUMNS == COLUMNS - 1)
            puts(cell);
        else
            printf("%s%*s", cell, (int)(widths[i % COLUMNS] - g_utf8_strlen(cell, -1) + 2), "");
    }
}

static bool list(const char *operand G_GNUC_UNUSED, GError **error) {
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    g_autoptr(json_t) rows =
        storage ? query_rows(storage->connection, "tokens/list", NO_VALUES, error) : NULL;
    if (rows)
        print_table(rows);
    return rows != NULL;
}

static bool revoke_tokens(const char *name, GError **error) {
    if (!command_check_name("token", name, error))
        return false;
    g_autoptr(Storage) storage = storage_open(CLUSTER_VISIT, error);
    g_autoptr(json_t) rows =
        storage ? query_rows(storage->connection, "tokens/revoke", VALUES(name), error) : NULL;
    if (!rows)
        return false;
    size_t count = json_array_size(rows);
    if (!count)
        return error_set(error, ERROR_INPUT,
                         "no token has the name or id %s; `tiperf-server token list` shows them",
                         name);
    printf("Revoked %zu token%s\n", count, count == 1 ? "" : "s");
    return true;
}

const Command command_token_create = {"token create", "NAME", "Make a token and print it",
                                      create_options, true,   create};
const Command command_token_list = {"token list", NULL, "List the tokens that are not revoked",
                                    .uses_storage = true, .run = list};
const Command command_token_revoke = {"token revoke", "NAME|ID",
                                      "Revoke the token with this id, or all with this name",
                                      .uses_storage = true, .run = revoke_tokens};
