#include "runner/git/address.h"

#include "core/run/secrets.h"
#include "runner/jdk/files.h"
#include "runner/jdk/text.h"

#include <string.h>

#define PREFIX "git:"

static char *unescape(const char *text) {
    char *plain = g_uri_unescape_string(text, NULL);
    return plain ? plain : g_strdup(text);
}

static void split_credentials(Address *address, const char *url) {
    g_autofree char *scheme = text_find(url, "\\A(.*?://)");
    g_autofree char *credentials = text_find(url, "\\A.*?://([^/]*)@");
    if (!credentials) {
        address->url = g_strdup(url);
        return;
    }
    const char *rest = url + strlen(scheme) + strlen(credentials) + 1;
    g_auto(GStrv) parts = g_strsplit(credentials, ":", 2);
    address->user = unescape(parts[0]);
    address->password = parts[0] ? unescape(parts[1]) : NULL;
    /* Over SSH the user is part of the address. Over HTTP it may be a token. */
    address->url = strstr(scheme, "ssh") && parts[0]
                       ? g_strconcat(scheme, parts[0], "@", rest, NULL)
                       : g_strconcat(scheme, rest, NULL);
}

/* As in git, a colon before any slash makes a URL, such as host:path. */
static bool is_remote(const char *url) {
    return url[strcspn(url, ":/")] == ':' && !g_str_has_prefix(url, "file://");
}

bool address_is_operand(const char *operand) {
    return g_str_has_prefix(operand, PREFIX);
}

Address *address_parse(const char *operand, GError **error) {
    /* git://HOST/PATH is a URL by itself. */
    bool whole = g_str_has_prefix(operand, PREFIX "//");
    g_auto(GStrv) parts = g_strsplit(whole ? operand : operand + strlen(PREFIX), "#", 2);
    const char *url = parts[0];
    if (!url || !*url || (parts[1] && !*parts[1])) {
        error_set(error, ERROR_INPUT,
                  "git: lacks its URL or its ref; write git:URL#REF, or git:URL for the default "
                  "branch");
        return NULL;
    }
    g_autoptr(Address) address = g_new0(Address, 1);
    address->ref = g_strdup(parts[1] ? parts[1] : "HEAD");
    if (is_remote(url)) {
        split_credentials(address, url);
        address->shown = secrets_remove(address->url);
        return g_steal_pointer(&address);
    }
    g_autofree char *path = g_filename_from_uri(url, NULL, NULL);
    address->url = files_resolve(path ? path : url);
    if (!address->url) {
        error_set(error, ERROR_INPUT,
                  "there is no repository at %s; give its folder or its URL after git:",
                  path ? path : url);
        return NULL;
    }
    address->shown = g_strdup(address->url);
    return g_steal_pointer(&address);
}

void address_free(Address *address) {
    g_free(address->url);
    g_free(address->shown);
    g_free(address->ref);
    g_free(address->user);
    g_free(address->password);
    g_free(address);
}

char *address_ref_stem(const Address *address) {
    return g_strndup(address->ref, strcspn(address->ref, "~^"));
}

char *address_operand(const Address *address, const char *commit) {
    return g_strconcat(PREFIX, address->url, "#", commit, NULL);
}
