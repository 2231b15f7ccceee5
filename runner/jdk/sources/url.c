/* https://HOST/PATH[#sha256=HEX] */
#include "runner/jdk/download.h"
#include "runner/jdk/source.h"
#include "runner/jdk/text.h"
#include "runner/jdk/transfer.h"

#include <string.h>

static bool claims(const char *operand) {
    return g_regex_match_simple("^[a-z][a-z0-9+.-]*://", operand, G_REGEX_CASELESS | G_REGEX_RAW,
                                0);
}

static char *stated_checksum(const char *operand) {
    g_autofree char *hex = text_find(operand, "\\A[^#]*#sha256=([[:xdigit:]]{64})\\z");
    return hex ? g_ascii_strdown(hex, -1) : NULL;
}

static bool check(const char *operand, GError **error) {
    g_autofree char *sha256 = stated_checksum(operand);
    if (!sha256 && strchr(operand, '#'))
        return error_set(error, ERROR_INPUT,
                         "an archive's address may end only in #sha256= and 64 hex digits; for a "
                         "repository, write git:URL#REF");
    return transfer_check_url(operand, sha256 != NULL, error);
}

static bool get(const char *operand, G_GNUC_UNUSED const Recipe *recipe, Jdk *jdk, GError **error) {
    g_autofree char *url = g_strndup(operand, strcspn(operand, "#"));
    g_autofree char *sha256 = stated_checksum(operand);
    jdk->home = download_jdk(url, &sha256, error);
    if (!jdk->home)
        return false;
    g_autofree char *public = transfer_public_url(url);
    jdk->source = g_strconcat(public, "#sha256=", sha256, NULL);
    return true;
}

const Source url_source = {claims, check, get};
