#include "runner/measure/autopsy.h"

#include "core/run/secrets.h"
#include "runner/measure/launch.h"
#include "runner/measure/scratch.h"
#include "runner/system/child.h"
#include "runner/system/folders.h"

#include <string.h>

enum {
    MAX_OUTPUT_BYTES = 600,
    MAX_CRASH_FILE_BYTES = 8 << 20,
    /* A run document holds the report's start: the error, the stack and the threads. */
    MAX_STORED_REPORT_BYTES = 24 << 10,
};

static char *read_report(const Remains *remains) {
    g_autoptr(GString) bytes =
        scratch_read(remains->scratch, LAUNCH_CRASH_FILE, MAX_CRASH_FILE_BYTES);
    if (!bytes)
        return NULL;
    g_autofree char *raw = g_utf8_make_valid(bytes->str, (gssize)bytes->len);
    g_autofree char *unknown = secrets_remove_known(raw, remains->secrets);
    return secrets_remove_from_crash_report(unknown);
}

static char *keep(const char *report) {
    g_autofree char *folder = folders_state("crashes", NULL);
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *name = g_date_time_format(now, "hs_err_%Y%m%dT%H%M%S.%f.log");
    g_autofree char *path = folder ? g_build_filename(folder, name, NULL) : NULL;
    return path && g_file_set_contents(path, report, -1, NULL) ? g_steal_pointer(&path) : NULL;
}

static char *explain_crash(const char *report, bool trusted) {
    g_autoptr(GString) reason = g_string_new("the JVM crashed");
    const char *heading = "# Problematic frame:\n# ";
    const char *frame = strstr(report, heading);
    if (frame) {
        frame += strlen(heading);
        g_string_append_printf(reason, " in %.*s", (int)MIN(strcspn(frame, "\n"), MAX_OUTPUT_BYTES),
                               frame);
    }
    g_autofree char *path = trusted ? keep(report) : NULL;
    if (path)
        g_string_append_printf(reason, "; its report is %s", path);
    return g_utf8_make_valid(reason->str, -1);
}

/* The JVM echoes arguments, in which a secret may hold spaces. */
char *autopsy_clean(const char *text, const char *const *secrets) {
    g_autofree char *unknown = secrets_remove_known(text, secrets);
    g_auto(GStrv) lines = g_strsplit(unknown, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *raw = *line;
        char *echo = strstr(raw, HIDDEN_ECHO);
        if (echo)
            *echo = '\0';
        *line = secrets_remove_from_argument(raw);
    }
    g_autofree char *joined = g_strjoinv("\n", lines);
    return secrets_remove(joined);
}

char *autopsy_explain(const Remains *remains, char **crash_report) {
    g_autofree char *report = read_report(remains);
    if (report) {
        *crash_report =
            g_utf8_make_valid(report, (gssize)MIN(strlen(report), MAX_STORED_REPORT_BYTES));
        return explain_crash(report, remains->trusted);
    }
    g_autofree char *ending = child_describe_status(remains->wait_status);
    g_autofree char *output = transcript_end(remains->output, 8L * MAX_OUTPUT_BYTES, NULL);
    /* Secrets go before the cut, which could part a value from its name. */
    g_autofree char *cleaned = g_strstrip(autopsy_clean(output, remains->secrets));
    size_t length = strlen(cleaned);
    g_autofree char *tail = g_utf8_make_valid(cleaned + length - MIN(length, MAX_OUTPUT_BYTES), -1);
    return g_strdup_printf("the JVM ended with %s%s%s", ending, *tail ? ": " : "", tail);
}
