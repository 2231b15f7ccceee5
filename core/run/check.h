/* What a run must keep to, beyond the types of its fields, to be safe and quick to judge. */
#pragma once

#include "core/run/run.h"

/* An ERROR_INPUT says which value is wrong. */
bool check_document(const Run *run, GError **error);
