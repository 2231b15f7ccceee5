/* The one row by which a bisection tells good from bad. */
#pragma once

#include "runner/measure/measure.h"
#include "runner/workloads/workload.h"

typedef struct {
    const Workload *workload; /* belongs to the catalogue */
    int size;
    Metric metric;
    double ratio; /* of BAD to GOOD */
    double threshold;
} Symptom;

/* Chooses the cheapest row of `run` that shows its regression clearly. False if none regressed. */
bool symptom_choose(const Run *run, const Plan *plan, Symptom *symptom);

/* The ratio to GOOD that divides good from bad. Changes smaller than it do not mislead a step. */
double symptom_midpoint(const Symptom *symptom);

json_t *symptom_to_json(const Symptom *symptom);

/* False unless `json` names one of the plan's workloads. */
bool symptom_from_json(json_t *json, const Plan *plan, Symptom *symptom);

/* The options that measure this row alone. */
char *symptom_options(const Symptom *symptom);
