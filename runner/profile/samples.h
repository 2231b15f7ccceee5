/* Reads the samples that a fork wrote, and names their frames. */
#pragma once

#include "core/profile/folded.h"
#include "runner/sandbox/sandbox.h"

/* Remembers each frame's name, since a look-up is slow and workloads share most frames. */
typedef struct SampleReader SampleReader;

/* `sandbox` is where the forks ran, or NULL. */
SampleReader *samples_reader_new(const Sandbox *sandbox);
void samples_reader_free(SampleReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SampleReader, samples_reader_free)

/* Fills `sampling` with stacks whose costs add up to `cost`, which includes the time in which no
 * thread ran if `waits` is set. It cuts `text` up. Text without samples is an error. */
bool samples_read(SampleReader *reader, char *text, double cost, bool waits, Sampling *sampling,
                  GError **error);
