#include "core/history/units.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static const char nanos[] = "ns", bytes[] = "B", count[] = "";

/* A unit as a multiple of a base, which is a piece of text. One that is not known is its own. */
typedef struct {
    const char *base;
    size_t length;
    double size;
} Scale;

static Scale find_scale(const char *name, size_t length) {
    // clang-format off
    static const struct { const char *name, *base; double size; } known[] = {
        {"ns", nanos, 1}, {"us", nanos, 1e3}, {"\u00B5s", nanos, 1e3},
        {"\u03BCs", nanos, 1e3}, {"ms", nanos, 1e6}, {"s", nanos, 1e9}, {"sec", nanos, 1e9},
        {"min", nanos, 60e9}, {"h", nanos, 3600e9}, {"hr", nanos, 3600e9},
        {"day", nanos, 86400e9},
        {"B", bytes, 1}, {"bytes", bytes, 1}, {"kB", bytes, 1e3}, {"KB", bytes, 1e3},
        {"MB", bytes, 1e6}, {"GB", bytes, 1e9}, {"KiB", bytes, 0x1p10}, {"MiB", bytes, 0x1p20},
        {"GiB", bytes, 0x1p30},
        {"op", count, 1}, {"ops", count, 1},
    };
    // clang-format on
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        /* Mb is not MB. */
        int (*compare)(const char *, const char *, size_t) =
            known[i].base == bytes ? strncmp : g_ascii_strncasecmp;
        if (strlen(known[i].name) == length && compare(name, known[i].name, length) == 0)
            return (Scale){known[i].base, strlen(known[i].base), known[i].size};
    }
    return (Scale){name, length, 1};
}

static Scale numerator(const char *unit) {
    return find_scale(unit, strcspn(unit, "/"));
}

static Scale denominator(const char *unit) {
    const char *slash = strchr(unit, '/');
    return slash ? find_scale(slash + 1, strlen(slash + 1)) : (Scale){count, 0, 1};
}

static double scale_factor(Scale from, Scale to) {
    bool alike = from.length == to.length && memcmp(from.base, to.base, to.length) == 0;
    return alike ? from.size / to.size : NAN;
}

double units_factor(const char *from, const char *to) {
    return scale_factor(numerator(from), numerator(to)) /
           scale_factor(denominator(from), denominator(to));
}

bool units_is_rate(const char *unit) {
    return denominator(unit).base == nanos && numerator(unit).base != nanos;
}

const char *units_metric_name(const char *metric, const char *unit) {
    return units_is_rate(unit) ? "throughput" : metric;
}
