/* What the history of one series adds to what its paired runs have said. */
#pragma once

#include "server/alerts/ledger.h"
#include "server/scan/stretch.h"

typedef struct {
    Ledger *ledger;
    const Stretch *stretch;
    gint64 series_id;
    double threshold;
    bool higher_is_better;
    bool exponents;
    bool has_runner; /* a doubt can be put to one */
    bool drifting;   /* its last change is drift, in an alert that is still open */
} Search;

/* Enters the steps that are not known yet, and sets `found` if it reported any. */
bool findings_steps(const Search *search, bool *found, GError **error);

/* The stretch must begin at the series' last change. */
bool findings_drift(const Search *search, GError **error);
