#include "runner/jdk/meter.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

void meter_show(Meter *meter, uint64_t bytes, double fraction) {
    gint64 now = g_get_monotonic_time();
    if (!bytes || now - meter->shown_at < G_USEC_PER_SEC / 10 || !isatty(STDERR_FILENO))
        return;
    meter->shown_at = now;
    g_printerr(ERASE_LINE "  %.1f MB", (double)bytes / 1e6);
    if (fraction > 0)
        g_printerr(", %.0f%%", 100 * fraction);
}

void meter_show_work(Meter *meter, double seconds, const char *line) {
    struct winsize terminal = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &terminal);
    g_autofree char *text =
        g_strdup_printf("  %d:%02d %s", (int)seconds / 60, (int)seconds % 60, line);
    /* One byte must be one column, or the line would wrap. */
    for (char *at = text; *at; at++)
        if (!g_ascii_isprint(*at))
            *at = ' ';
    meter->shown_at = g_get_monotonic_time();
    g_printerr(ERASE_LINE "%.*s", terminal.ws_col - 1, text);
}

void meter_clear(Meter *meter) {
    if (meter->shown_at)
        g_printerr(ERASE_LINE);
}
