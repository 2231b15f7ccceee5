/* Where the configuration file is, and how to reach the server: TIPERF_SERVER and TIPERF_TOKEN, or
 * else the file's [server]. */
#pragma once

#include "core/error.h"

#define SETTINGS_SECTION "server"

/* Owns all of its fields. An origin says, for messages, where a setting came from. */
typedef struct {
    char *url; /* without a final slash */
    char *url_origin;
    char *token;
    char *token_origin;
} Settings;

/* --config: from now on, this is the file. */
void settings_choose_file(const char *path);

/* The chosen file, TIPERF_CONFIG, or the first of the usual two that exists; or else NULL. */
char *settings_file(void);

/* The absolute form of a path that is written in `file`. It may start with ~/. */
char *settings_path(const char *file, const char *path);

/* Also makes this process trust the CA file: for the server, for downloads and for git. */
bool settings_load(Settings *settings, GError **error);
void settings_clear(Settings *settings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Settings, settings_clear)
