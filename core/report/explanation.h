/* A profile's top culprits, for a terminal. */
#pragma once

#include "core/run/run.h"

/* Appends a paragraph for each of the run's workloads that has a profile. */
void explanation_render(const Run *run, bool colour, GString *out);
