/* The addresses of the server's pages. */
#pragma once

#include <glib.h>

char *link_to_project(const char *server, const char *project);
char *link_to_alert(const char *server, const char *project, gint64 id);
