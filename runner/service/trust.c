#include "runner/service/trust.h"

#include "runner/git/span.h"
#include "runner/jdk/hash.h"
#include "runner/nightly/operand.h"
#include "runner/system/folders.h"

#include <string.h>

static char *mark_of(const Subject *subject) {
    static const char *const unused[] = {"name", "revision", "version", "compiler", "anchor"};
    g_autoptr(json_t) json = record_to_json(&subject_shape, subject);
    for (size_t i = 0; i < G_N_ELEMENTS(unused); i++)
        json_object_del(json, unused[i]);
    g_autofree char *text = json_dumps(json, JSON_SORT_KEYS);
    g_autofree char *name = hash_text(text);
    g_autofree char *folder = folders_state("measured", NULL);
    return folder ? g_build_filename(folder, name, NULL) : NULL;
}

void trust_add(const Subject *subject) {
    g_autofree char *mark = mark_of(subject);
    if (mark)
        g_file_set_contents(mark, "", 0, NULL);
}

bool trust_has(const Subject *subject) {
    g_autofree char *mark = mark_of(subject);
    return mark && g_file_test(mark, G_FILE_TEST_EXISTS);
}

/* A repository, or an archive's folder on its host. */
static char *place_of(const char *source) {
    g_autofree char *address = g_strndup(source, strcspn(source, "#"));
    return g_str_has_prefix(source, "git:") ? g_steal_pointer(&address)
                                            : g_path_get_dirname(address);
}

bool trust_source(const char *source, const char *own_source) {
    g_autofree char *place = place_of(source);
    g_autofree char *own_place = place_of(own_source);
    return *source == '/' || g_str_has_prefix(source, "conda:") ||
           g_str_has_prefix(source, "temurin:") || strcmp(place, own_place) == 0;
}

bool trust_commit(const Mirror *mirror, const char *commit, const char *tip) {
    return mirror && commit && tip && operand_is_commit(commit) &&
           (strcmp(commit, tip) == 0 || span_descends(mirror, commit, tip));
}
