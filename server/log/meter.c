#include "server/log/meter.h"

#include <unistd.h>

#define DURATION "tiperf_request_duration_seconds"

static const double bounds[] = {0.005, 0.02, 0.05, 0.25, 1, 5};

typedef struct {
    guint64 within[G_N_ELEMENTS(bounds)];
    guint64 count;
    double seconds;
} Histogram;

static GMutex mutex;
static GTree *histograms; /* by their labels */

void meter_count(const char *method, const char *path, unsigned status, double seconds) {
    g_autofree char *labels =
        g_strdup_printf("method=\"%s\",route=\"%s\",status=\"%u\"", method, path, status);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (!histograms)
        histograms = g_tree_new((GCompareFunc)g_strcmp0);
    Histogram *histogram = g_tree_lookup(histograms, labels);
    if (!histogram)
        g_tree_insert(histograms, g_steal_pointer(&labels), histogram = g_new0(Histogram, 1));
    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++)
        histogram->within[i] += seconds <= bounds[i];
    histogram->count++;
    histogram->seconds += seconds;
}

void meter_describe(GString *out, const char *name, const char *type, const char *help) {
    g_string_append_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static gboolean render_histogram(void *key, void *value, void *out) {
    const char *labels = key;
    const Histogram *histogram = value;
    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++)
        g_string_append_printf(out, DURATION "_bucket{%s,le=\"%g\"} %" G_GUINT64_FORMAT "\n",
                               labels, bounds[i], histogram->within[i]);
    g_string_append_printf(out, DURATION "_bucket{%s,le=\"+Inf\"} %" G_GUINT64_FORMAT "\n", labels,
                           histogram->count);
    g_string_append_printf(out, DURATION "_sum{%s} %.6f\n", labels, histogram->seconds);
    g_string_append_printf(out, DURATION "_count{%s} %" G_GUINT64_FORMAT "\n", labels,
                           histogram->count);
    return FALSE;
}

static void render_memory(GString *out) {
    g_autofree char *text = NULL;
    char *rest = NULL;
    if (!g_file_get_contents("/proc/self/statm", &text, NULL, NULL))
        return;
    g_ascii_strtoull(text, &rest, 10);
    meter_describe(out, "process_resident_memory_bytes", "gauge", "Resident memory size in bytes.");
    g_string_append_printf(out, "process_resident_memory_bytes %" G_GUINT64_FORMAT "\n",
                           g_ascii_strtoull(rest, NULL, 10) * getpagesize());
}

void meter_render(GString *out) {
    render_memory(out);
    meter_describe(out, DURATION, "histogram", "From a request's headers to the end of its reply.");
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    if (histograms)
        g_tree_foreach(histograms, render_histogram, out);
}
