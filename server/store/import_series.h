/* Finds or creates the series of an imported history. */
#pragma once

#include "server/store/import.h"

typedef struct {
    gint64 id;
    double factor; /* from the table's unit to the stored one */
} ImportedSeries;

/* One for each of the table's series, to be freed with g_free. */
ImportedSeries *import_series(const Import *import, GError **error);
