/* The commands. Each returns its exit status; if it also sets `error`, main() reports that. */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/commands/options.h"

typedef struct {
    Syntax syntax;
    Status (*run)(const Options *options, GError **error);
} Command;

extern const Command command_list;
extern const Command command_fetch;
extern const Command command_run;
extern const Command command_compare;
extern const Command command_track;
extern const Command command_work;
extern const Command command_alerts;
extern const Command command_bisect;
extern const Command command_changes;
extern const Command command_import;
extern const Command command_report;
extern const Command command_reproduce;
extern const Command command_doctor;
