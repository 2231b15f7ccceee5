/* Writes frames as text, while the process that can still name them lives. */
#pragma once

#include "agents/meter/profile/walk.h"

#include <stdio.h>

void names_open(void);

/* A native frame is "@OFFSET LIBRARY", with the start of its function in hexadecimal, for the
 * runner to resolve. Any other frame is its name. No frame holds a control character. */
void names_write(Frame frame, FILE *out);
