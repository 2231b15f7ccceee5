#include "runner/bisect/journal.h"

#include "core/json.h"
#include "runner/jdk/files.h"
#include "runner/jdk/hash.h"
#include "runner/system/folders.h"

#include <unistd.h>

bool journal_open(Journal *journal, const char *key, GError **error) {
    g_autofree char *folder = folders_state("bisections", error);
    if (!folder)
        return false;
    g_autofree char *hash = hash_text(key);
    journal->path = g_strdup_printf("%s/%.24s.json", folder, hash);
    g_autoptr(json_t) saved = json_load_file(journal->path, 0, NULL);
    json_t *steps = json_object_get(saved, "steps");
    journal->symptom = json_incref(json_object_get(saved, "symptom"));
    journal->steps = json_is_array(steps) ? json_incref(steps) : json_array();
    return true;
}

void journal_clear(Journal *journal) {
    g_free(journal->path);
    json_decref(journal->symptom);
    json_decref(journal->steps);
}

bool journal_save(const Journal *journal, GError **error) {
    g_autoptr(json_t) saved =
        json_pack("{sO sO}", "symptom", journal->symptom, "steps", journal->steps);
    g_autofree char *text = json_dumps(saved, JSON_INDENT(2));
    return files_write(journal->path, text, -1, error);
}

Finding journal_finding(const Journal *journal, const char *revision) {
    for (size_t i = json_array_size(journal->steps); i-- > 0;) {
        const json_t *step = json_array_get(journal->steps, i);
        if (g_strcmp0(json_text_at(step, "revision"), revision) != 0)
            continue;
        for (Finding finding = FINDING_GOOD; finding <= FINDING_SKIPPED; finding++)
            if (g_strcmp0(json_text_at(step, "finding"), finding_names[finding]) == 0)
                return finding;
    }
    return FINDING_UNKNOWN;
}

void journal_remove(const Journal *journal) {
    unlink(journal->path);
}
