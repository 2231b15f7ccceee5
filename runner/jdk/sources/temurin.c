/* temurin:VERSION, a release that Adoptium's API lists. */
#include "core/json.h"
#include "runner/jdk/download.h"
#include "runner/jdk/memo.h"
#include "runner/jdk/source.h"
#include "runner/jdk/transfer.h"

#include <string.h>

#define PREFIX "temurin:"
#define DEFAULT_API "https://api.adoptium.net"
#ifdef __aarch64__
#define ARCHITECTURE "aarch64"
#else
#define ARCHITECTURE "x64"
#endif

/* 20 is the largest page that the API gives. */
enum { PAGE_SIZE = 20, MAX_PAGES = 20 };

typedef struct {
    int feature;
    bool newest;     /* nothing but the feature number was given */
    char number[32]; /* such as 21.0.0, 8.0.412 or 17.0.4.1 */
    int build;       /* or -1 for any */
} Version;

static int number_in(GMatchInfo *match, const char *group, int otherwise) {
    g_autofree char *digits = g_match_info_fetch_named(match, group);
    return digits && *digits ? (int)g_ascii_strtoll(digits, NULL, 10) : otherwise;
}

/* Reads what users write, and release names such as jdk-21.0.1+12, jdk-21+35 and jdk8u412-b08. */
static bool parse(const char *text, Version *version) {
    g_autoptr(GRegex) form =
        g_regex_new("^(?:jdk-?)?(?<feature>\\d{1,3})"
                    "(?:u(?<update>\\d{1,4})|\\.(?<interim>\\d{1,4})(?:\\.(?<update>\\d{1,4}))?)?"
                    "(?:\\.(?<patch>\\d{1,4}))?(?:(?:\\+|-b)(?<build>\\d{1,4}))?\\z",
                    G_REGEX_DUPNAMES | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!text || !g_regex_match(form, text, 0, &match))
        return false;
    version->feature = number_in(match, "feature", 0);
    version->build = number_in(match, "build", -1);
    version->newest = !strpbrk(text, ".u+") && version->build < 0;
    int patch = number_in(match, "patch", 0);
    /* With a precision of 0, the number 0 prints as nothing. */
    g_snprintf(version->number, sizeof version->number, "%d.%d.%d%s%.0d", version->feature,
               number_in(match, "interim", 0), number_in(match, "update", 0), patch ? "." : "",
               patch);
    return true;
}

static bool satisfies(const Version *offered, const Version *wanted) {
    return wanted->newest || (g_str_equal(offered->number, wanted->number) &&
                              (wanted->build < 0 || offered->build == wanted->build));
}

static bool claims(const char *operand) {
    return g_str_has_prefix(operand, PREFIX);
}

static bool check(const char *operand, GError **error) {
    return parse(operand + strlen(PREFIX), &(Version){0}) ||
           error_set(error, ERROR_INPUT,
                     "'%s' names no version; write temurin:21, temurin:21.0.1, temurin:21.0.1+12 "
                     "or temurin:8u412",
                     operand);
}

static const char *api(void) {
    const char *base = g_getenv("TIPERF_TEMURIN_API");
    return base && *base ? base : DEFAULT_API;
}

/* Releases, newest first. The API answers 404 past the last page, and for an unknown feature. */
static json_t *read_page(int feature, int page, GError **error) {
    g_autofree char *query = g_strdup_printf(
        "v3/assets/feature_releases/%d/ga?architecture=" ARCHITECTURE "&os=linux&image_type=jdk"
        "&jvm_impl=hotspot&heap_size=normal&project=jdk&vendor=eclipse&sort_order=DESC"
        "&page_size=%d&page=%d",
        feature, PAGE_SIZE, page);
    g_autofree char *url = g_build_path("/", api(), query, NULL);
    g_auto(Transfer) transfer = {.text = g_string_new(NULL)};
    if (!transfer_get(&transfer, url, error))
        return NULL;
    if (transfer.status == STATUS_NOT_FOUND)
        return json_array();
    g_autoptr(json_t) releases = json_loads(transfer.text->str, 0, NULL);
    if (transfer.status == STATUS_OK && json_is_array(releases))
        return g_steal_pointer(&releases);
    g_autofree char *shown = transfer_public_url(api());
    error_set(error, ERROR_FAILED,
              "%s answers HTTP %ld without a list of releases; try again later, or use "
              "conda:VERSION",
              shown, transfer.status);
    return NULL;
}

static json_t *find_release(const char *operand, const Version *wanted, GError **error) {
    g_autoptr(GString) others = g_string_new(NULL);
    for (int page = 0; page < MAX_PAGES; page++) {
        g_autoptr(json_t) releases = read_page(wanted->feature, page, error);
        if (!releases)
            return NULL;
        for (size_t i = 0; i < json_array_size(releases); i++) {
            json_t *release = json_array_get(releases, i);
            Version offered;
            if (!parse(json_text_at(release, "release_name"), &offered))
                continue;
            if (satisfies(&offered, wanted))
                return json_incref(release);
            g_string_append_printf(others, " %s+%d", offered.number, offered.build);
        }
        if (json_array_size(releases) < PAGE_SIZE)
            break;
    }
    error_set(error, ERROR_INPUT, "%s is not a release for Linux on " ARCHITECTURE "; %s%s",
              operand,
              others->len ? "choose one of" : "try another feature number, or conda:VERSION",
              others->str);
    return NULL;
}

static bool get_release(const json_t *release, Jdk *jdk, GError **error) {
    const json_t *binary = json_array_get(json_object_get(release, "binaries"), 0);
    const json_t *package = json_object_get(binary, "package");
    const char *link = json_text_at(package, "link");
    const char *checksum = json_text_at(package, "checksum");
    Version version;
    if (!link || !checksum || !parse(json_text_at(release, "release_name"), &version))
        return error_set(error, ERROR_FAILED,
                         "Temurin lists this release without an archive and its checksum; choose "
                         "another, or give an archive's address");
    g_autofree char *sha256 = g_ascii_strdown(checksum, -1);
    jdk->home = download_jdk(link, &sha256, error);
    jdk->revision->name = g_strdup(version.number);
    jdk->source = version.build < 0
                      ? g_strconcat(PREFIX, version.number, NULL)
                      : g_strdup_printf(PREFIX "%s+%d", version.number, version.build);
    return jdk->home != NULL;
}

static char *memo_key(const char *operand) {
    return g_strjoin(" ", api(), ARCHITECTURE, operand, NULL);
}

static void remember(const char *operand, json_t *release) {
    g_autofree char *key = memo_key(operand);
    memo_keep("temurin", key, release, NULL);
}

static bool get(const char *operand, G_GNUC_UNUSED const Recipe *recipe, Jdk *jdk, GError **error) {
    Version wanted = {0};
    parse(operand + strlen(PREFIX), &wanted);
    g_autofree char *key = memo_key(operand);
    g_autoptr(json_t) known = wanted.newest ? NULL : memo_recall("temurin", key);
    if (known)
        return get_release(known, jdk, error);
    g_autoptr(json_t) release = find_release(operand, &wanted, error);
    if (!release || !get_release(release, jdk, error))
        return false;
    remember(operand, release);
    remember(jdk->source, release);
    return true;
}

const Source temurin_source = {claims, check, get};
