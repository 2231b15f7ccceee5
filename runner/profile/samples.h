/* Reads the samples that a fork wrote, and names their frames. */
#pragma once

#include "core/profile/folded.h"

/* Remembers each frame's name, since a look-up is slow and workloads share most frames. */
typedef struct SampleReader SampleReader;

SampleReader *samples_reader_new(void);
void samples_reader_free(SampleReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SampleReader, samples_reader_free)

/* Fills `sampling` with stacks whose costs add up to `cost`, which includes the time in which no
 * thread ran if `waits` is set. A file without samples is an error. */
bool samples_read(SampleReader *reader, const char *path, double cost, bool waits,
                  Sampling *sampling, GError **error);
