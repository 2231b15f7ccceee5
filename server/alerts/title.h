/* An alert in one line, the same in a terminal, a page, a feed and a chat. */
#pragma once

#include "core/json.h"

/* Takes the rows of alerts/place.sql and changes/of-alert.sql. */
char *title_of_alert(const json_t *alert, const json_t *changes);
