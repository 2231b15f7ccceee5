#include "core/run/unit.h"

#include "core/history/units.h"

#include <math.h>
#include <string.h>

const char *unit_standard(const char *unit) {
    if (!strchr(unit, '/'))
        return unit;
    return isfinite(units_factor(unit, UNIT_TIME))   ? UNIT_TIME
           : isfinite(units_factor(unit, UNIT_RATE)) ? UNIT_RATE
                                                     : unit;
}
