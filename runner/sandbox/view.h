/* Which of this machine's files a sandbox sees. The deepest rule for a path decides. */
#pragma once

#include "core/error.h"

typedef struct View View;

/* The system's programs and libraries and tiperf's own, and neither home, cache nor state. */
View *view_new(void);
void view_free(View *view);

/* Both take a file or a folder, and ignore one that does not exist. */
void view_show(View *view, const char *path);
void view_hide(View *view, const char *path);

/* Whether `path` exists and, with its links followed, is shown. */
bool view_shows(const View *view, const char *path);

/* Adds the options that make bubblewrap mount it all. */
void view_add_mounts(const View *view, GStrvBuilder *command);
