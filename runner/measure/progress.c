#include "runner/measure/progress.h"

#include <math.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum { LOG_INTERVAL_SECONDS = 30 };

void progress_show(Progress *progress, const char *workload, int stopped_rows, int rows,
                   double seconds_left) {
    g_autofree char *time_left = seconds_left > 0
                                     ? g_strdup_printf("up to %.0f s left", ceil(seconds_left))
                                     : g_strdup("finishing");
    g_autofree char *line =
        g_strdup_printf("%d of %d rows done, %s: %s", stopped_rows, rows, time_left, workload);
    gint64 now = g_get_monotonic_time();
    struct winsize terminal;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal) == 0) {
        g_printerr(ERASE_LINE "%.*s", terminal.ws_col - 1, line);
    } else if (!progress->shown_at) {
        progress->shown_at = now;
    } else if (now - progress->shown_at > LOG_INTERVAL_SECONDS * G_USEC_PER_SEC) {
        g_printerr("%s\n", line);
        progress->shown_at = now;
    }
}

void progress_clear(G_GNUC_UNUSED Progress *progress) {
    if (isatty(STDERR_FILENO))
        g_printerr(ERASE_LINE);
}
