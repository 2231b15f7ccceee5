/* Notices when a series has come back from a regression. */
#pragma once

#include "server/alerts/change.h"

/* Takes all the changes of one series, which may have arrived in any order. Marks each regression
 * that later improvements undid, and each new improvement that did no more than that. */
void recovery_match(GPtrArray *changes);

/* Moves the end of a change that has gone on, and with it the recoveries that it brought. */
void recovery_extend(GPtrArray *changes, Change *change, Spot head);

/* Whether it is a regression that the series has yet to come back from. */
bool recovery_is_awaited(const Change *change);
