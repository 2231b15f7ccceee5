/* What each key of a watch means. */
#pragma once

#include "runner/nightly/watch.h"
#include "runner/system/ini.h"

#define KEYS_NO_ANCHOR "none"

bool keys_may_repeat(const char *key);

/* Does to the watch what one line of `file` says. An error does not say where. */
bool keys_apply(Watch *watch, const char *file, const IniLine *line, GError **error);
