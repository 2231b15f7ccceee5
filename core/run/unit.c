#include "core/run/unit.h"

#include <glib.h>
#include <math.h>

typedef struct {
    const char *name;
    const char *standard;
    double scale; /* how many of the standard unit make one of this */
} Unit;

// clang-format off
static const Unit units[] = {
    {"ns/op",  UNIT_TIME, 1},       {"ops/ns",  UNIT_RATE, 1e9},
    {"us/op",  UNIT_TIME, 1e3},     {"ops/us",  UNIT_RATE, 1e6},
    {"ms/op",  UNIT_TIME, 1e6},     {"ops/ms",  UNIT_RATE, 1e3},
    {"s/op",   UNIT_TIME, 1e9},     {"ops/s",   UNIT_RATE, 1},
    {"min/op", UNIT_TIME, 60e9},    {"ops/min", UNIT_RATE, 1 / 60.0},
    {"hr/op",  UNIT_TIME, 3600e9},  {"ops/hr",  UNIT_RATE, 1 / 3600.0},
    {"day/op", UNIT_TIME, 86400e9}, {"ops/day", UNIT_RATE, 1 / 86400.0},
};
// clang-format on

static Unit find(const char *name) {
    for (size_t i = 0; name && i < G_N_ELEMENTS(units); i++)
        if (g_str_equal(name, units[i].name))
            return units[i];
    return (Unit){name, name, 1};
}

const char *unit_standard(const char *unit) {
    return find(unit).standard;
}

double unit_factor(const char *from, const char *to) {
    Unit old = find(from), new = find(to);
    return g_strcmp0(old.standard, new.standard) == 0 ? old.scale / new.scale : NAN;
}
