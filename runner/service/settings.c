#include "runner/service/settings.h"

#include "core/byte_order_mark.h"
#include "net/http.h"
#include "runner/git/library.h"
#include "runner/system/ini.h"

#include <string.h>

#define SYSTEM_FILE "/etc/tiperf/tiperf.ini"

enum { URL, TOKEN_FILE, CA_FILE, KEY_COUNT };
static const char *const keys[] = {"url", "token-file", "ca-file"};

static const char *chosen_file;

void settings_choose_file(const char *path) {
    chosen_file = g_intern_string(path);
}

char *settings_file(void) {
    const char *named = chosen_file ? chosen_file : g_getenv("TIPERF_CONFIG");
    if (chosen_file || (named && *named))
        return g_canonicalize_filename(named, NULL);
    g_autofree char *own = g_build_filename(g_get_user_config_dir(), "tiperf", "tiperf.ini", NULL);
    if (g_file_test(own, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&own);
    return g_file_test(SYSTEM_FILE, G_FILE_TEST_EXISTS) ? g_strdup(SYSTEM_FILE) : NULL;
}

char *settings_path(const char *file, const char *path) {
    if (g_str_has_prefix(path, "~/"))
        return g_build_filename(g_get_home_dir(), path + 1, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    return g_canonicalize_filename(path, folder);
}

static bool file_line(const IniLine *line, const IniLine *given[KEY_COUNT], GError **error) {
    for (int key = 0; key < KEY_COUNT; key++) {
        if (strcmp(line->key, keys[key]) != 0)
            continue;
        if (given[key])
            return error_set(error, ERROR_INPUT, "it is given twice");
        given[key] = line;
        return *line->value || error_set(error, ERROR_INPUT, "it has no value");
    }
    return error_set(error, ERROR_INPUT,
                     "there is no such key; the keys here are url, token-file and ca-file");
}

static char *read_named_file(const char *file, const IniLine *line, GError **error) {
    g_autofree char *path = settings_path(file, line->value);
    g_autoptr(GError) cause = NULL;
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, &cause)) {
        error_set(error, ERROR_INPUT, "%s", cause->message);
        ini_blame(file, line, error);
    }
    return text;
}

static bool trust(const char *file, const IniLine *line, GError **error) {
    g_autofree char *text = read_named_file(file, line, error);
    if (!text)
        return false;
    g_autofree char *path = settings_path(file, line->value);
    http_trust(path);
    /* libgit2 may forget the system's certificates unless it is given their folder again. */
    g_autoptr(CURL) handle = curl_easy_init();
    const char *usual = NULL;
    curl_easy_getinfo(handle, CURLINFO_CAPATH, &usual);
    library_start();
    if (git_libgit2_opts(GIT_OPT_SET_SSL_CERT_LOCATIONS, path, usual) == 0)
        return true;
    error_set(error, ERROR_INPUT, "%s holds no certificate; give a PEM file", path);
    return ini_blame(file, line, error);
}

static char *clean_url(const char *text) {
    char *url = g_strstrip(g_strdup(text ? text : ""));
    while (g_str_has_suffix(url, "/"))
        url[strlen(url) - 1] = '\0';
    return url;
}

static void replace(char **text, char *value) {
    g_free(*text);
    *text = value;
}

static bool read_file(const char *file, Settings *settings, GError **error) {
    g_autoptr(GPtrArray) lines = ini_read_lines(file, error);
    const IniLine *given[KEY_COUNT] = {0};
    for (guint i = 0; lines && i < lines->len; i++) {
        const IniLine *line = lines->pdata[i];
        if (line->key && g_ascii_strcasecmp(line->section, SETTINGS_SECTION) == 0 &&
            !file_line(line, given, error))
            return ini_blame(file, line, error);
    }
    if (!lines || (given[CA_FILE] && !trust(file, given[CA_FILE], error)))
        return false;
    g_autofree char *url = clean_url(given[URL] ? given[URL]->value : settings->url);
    if (!*settings->url) {
        replace(&settings->url, g_strdup(url));
        replace(&settings->url_origin, g_strconcat("the url in ", file, NULL));
    }
    /* The file's token is for the file's server, and goes to no other. */
    if (*settings->token || !given[TOKEN_FILE] || strcmp(url, settings->url) != 0)
        return true;
    g_autofree char *text = read_named_file(file, given[TOKEN_FILE], error);
    if (!text)
        return false;
    g_autofree char *path = settings_path(file, given[TOKEN_FILE]->value);
    replace(&settings->token_origin, g_strconcat("the token in ", path, NULL));
    replace(&settings->token, g_strstrip(g_strdup(byte_order_mark_skip(text))));
    return *settings->token || error_set(error, ERROR_INPUT, "the token file %s is empty", path);
}

static bool check(const Settings *settings, GError **error) {
    if (!*settings->url)
        return error_set(error, ERROR_INPUT,
                         "TIPERF_SERVER is not set; set it, or url in [server] of tiperf.ini, to "
                         "the address that `tiperf-server serve` prints, or use `tiperf compare`, "
                         "which needs no server");
    if (!g_regex_match_simple("^https?://[^\\s/?#]+[^\\s?#]*$", settings->url, G_REGEX_CASELESS, 0))
        return error_set(error, ERROR_INPUT,
                         "%s is \"%s\"; it must be an http:// or https:// address",
                         settings->url_origin, settings->url);
    if (!*settings->token)
        return error_set(error, ERROR_INPUT,
                         "TIPERF_TOKEN is not set, and tiperf.ini has no token-file for %s; "
                         "`tiperf-server token create NAME` makes a token",
                         settings->url);
    return g_regex_match_simple("^[!-~]+$", settings->token, G_REGEX_RAW, 0) ||
           error_set(error, ERROR_INPUT,
                     "%s holds spaces or other characters that no token has; set it to just what "
                     "`tiperf-server token create NAME` prints",
                     settings->token_origin);
}

bool settings_load(Settings *settings, GError **error) {
    const char *token = g_getenv("TIPERF_TOKEN");
    *settings = (Settings){clean_url(g_getenv("TIPERF_SERVER")), g_strdup("TIPERF_SERVER"),
                           g_strstrip(g_strdup(token ? token : "")), g_strdup("TIPERF_TOKEN")};
    g_autofree char *file = settings_file();
    return (!file || read_file(file, settings, error)) && check(settings, error);
}

void settings_clear(Settings *settings) {
    g_free(settings->url);
    g_free(settings->url_origin);
    g_free(settings->token);
    g_free(settings->token_origin);
}
