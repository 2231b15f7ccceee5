#include "server/log/log.h"

#include "core/run/secrets.h"

#include <stdio.h>

void log_write(const char *level, const char *event, json_t *fields) {
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format_iso8601(now);
    g_autoptr(json_t) entry = json_pack("{ss ss ss}", "time", time, "level", level, "event", event);
    json_object_update_new(entry, fields);
    g_autofree char *text = json_dumps(entry, JSON_COMPACT | JSON_MEASURED);
    g_autofree char *line = g_strconcat(text, "\n", NULL);
    fputs(line, stderr);
}

void log_error(const char *event, const GError *error, json_t *fields) {
    g_autofree char *message = secrets_remove(error->message);
    json_t *all = json_pack("{so}", "message", json_text_or_null(message));
    json_object_update_new(all, fields);
    log_write("error", event, all);
}
