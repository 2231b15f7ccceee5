/* The commands. Each returns its exit status; if it also sets `error`, main() reports that. */
#pragma once

#include "core/verdict/comparison.h"
#include "runner/commands/options.h"

Status command_list(const Options *options, GError **error);
Status command_fetch(const Options *options, GError **error);
Status command_doctor(const Options *options, GError **error);
Status command_run(const Options *options, GError **error);
Status command_compare(const Options *options, GError **error);
Status command_reproduce(const Options *options, GError **error);
Status command_track(const Options *options, GError **error);
Status command_bisect(const Options *options, GError **error);
