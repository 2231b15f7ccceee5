/* Marks the measured region. A slice may hold many regions, and their readings add up. */
#pragma once

void meter_start(void);
void meter_stop(void);
