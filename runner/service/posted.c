#include "runner/service/posted.h"

#include "runner/jdk/cache.h"
#include "runner/jdk/hash.h"
#include "runner/service/trust.h"
#include "runner/system/folders.h"

#include <string.h>

struct Posted {
    GPtrArray *subjects;  /* newest first, each with a revision */
    GHashTable *measured; /* the identity of each revision that has been a head */
    bool known;           /* the server or the memory has answered */
    char *labels;
    CacheLock *lock;
    char *memory_path; /* NULL if there is no state folder */
};

static const char *identity_of(const Revision *revision) {
    return revision->commit ? revision->commit : revision->name;
}

static char *state_path(const char *kind, const char *key) {
    g_autofree char *folder = folders_state(kind, NULL);
    g_autofree char *name = hash_text(key);
    return folder ? g_build_filename(folder, name, NULL) : NULL;
}

static void save(const Posted *history) {
    g_autoptr(json_t) revisions = json_array();
    for (guint i = 0; i < history->subjects->len; i++) {
        const Subject *subject = history->subjects->pdata[i];
        json_array_append_new(
            revisions,
            json_pack("{so sb}", "subject", record_to_json(&subject_shape, subject), "measured",
                      posted_has_measured(history, identity_of(subject->revision))));
    }
    g_autofree char *text = json_dumps(revisions, JSON_COMPACT);
    if (history->memory_path)
        g_file_set_contents(history->memory_path, text, -1, NULL);
}

static void add_item(Posted *history, const json_t *item) {
    g_autoptr(Subject) subject =
        record_from_json(&subject_shape, json_object_get(item, "subject"), NULL);
    if (!subject || !subject->revision)
        return;
    if (json_is_true(json_object_get(item, "measured")))
        g_hash_table_add(history->measured, g_strdup(identity_of(subject->revision)));
    g_ptr_array_add(history->subjects, g_steal_pointer(&subject));
}

Posted *posted_load(Client *client, const Run *labels) {
    Posted *history = g_new(Posted, 1);
    history->subjects = g_ptr_array_new_with_free_func((GDestroyNotify)subject_free);
    history->measured = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    history->labels = g_strjoin("\n", labels->project, labels->branch, labels->machine,
                                labels->configuration, NULL);
    g_autofree char *key =
        g_strdup_printf("%s\n%d/%d", history->labels, labels->shard, labels->shards);
    history->memory_path = state_path("history", key);
    /* Two tracks of one branch take turns, or both would compare with the same base. */
    history->lock =
        history->memory_path ? cache_lock_take(history->memory_path, labels->branch, NULL) : NULL;
    /* Posting will meet the same trouble with the server, and reports it. */
    g_autoptr(json_t) revisions = client_revisions(client, labels, NULL);
    if (!revisions && history->memory_path)
        revisions = json_load_file(history->memory_path, 0, NULL);
    history->known = revisions != NULL;
    for (size_t i = 0; i < json_array_size(revisions); i++)
        add_item(history, json_array_get(revisions, i));
    if (history->known)
        save(history);
    return history;
}

void posted_free(Posted *history) {
    g_ptr_array_unref(history->subjects);
    g_hash_table_unref(history->measured);
    g_clear_pointer(&history->lock, cache_lock_release);
    g_free(history->labels);
    g_free(history->memory_path);
    g_free(history);
}

static const Revision *revision_at(const Posted *history, guint index) {
    return ((const Subject *)history->subjects->pdata[index])->revision;
}

void posted_place(const Posted *history, Jdk *jdk) {
    g_autoptr(GPtrArray) commits = g_ptr_array_new();
    /* The newest shows a force-push. Other deeper ones are no ancestors, and are slow to rule out.
     */
    for (guint i = 0; i < history->subjects->len; i++)
        if (revision_at(history, i)->commit &&
            (!commits->len || revision_at(history, i)->depth <= jdk->revision->depth))
            g_ptr_array_add(commits, revision_at(history, i)->commit);
    g_ptr_array_add(commits, NULL);
    jdk_place_revision(jdk, (const char *const *)commits->pdata);
}

const Subject *posted_base(const Posted *history, const Revision *revision) {
    if (!history->subjects->len)
        return NULL;
    for (guint i = 0; revision->known_ancestor && i < history->subjects->len; i++)
        if (g_strcmp0(revision_at(history, i)->commit, revision->known_ancestor) == 0)
            return history->subjects->pdata[i];
    /* A commit older than all that were posted has nothing before it. */
    bool older = revision->commit && revision_at(history, 0)->commit && !revision->diverged;
    return older ? NULL : history->subjects->pdata[0];
}

const Subject *posted_find(const Posted *history, const char *name) {
    for (guint i = 0; i < history->subjects->len; i++)
        if (strcmp(revision_at(history, i)->name, name) == 0)
            return history->subjects->pdata[i];
    return NULL;
}

bool posted_is_empty(const Posted *history) {
    return !history->subjects->len;
}

const char *posted_newest_commit(const Posted *history) {
    return posted_is_empty(history) ? NULL : revision_at(history, 0)->commit;
}

bool posted_has_measured(const Posted *history, const char *commit_or_name) {
    return g_hash_table_contains(history->measured, commit_or_name);
}

const Subject *posted_first(const Posted *history, const Revision *like) {
    g_autofree char *path = state_path("anchors", history->labels);
    g_autofree char *pinned = NULL;
    if (path)
        g_file_get_contents(path, &pinned, NULL, NULL);
    const Subject *first = NULL;
    for (guint i = 0; i < history->subjects->len; i++) {
        if (!revision_at(history, i)->commit != !like->commit)
            continue;
        first = history->subjects->pdata[i];
        if (g_strcmp0(identity_of(first->revision), pinned) == 0)
            break;
    }
    return first;
}

void posted_pin(const Posted *history, const Revision *revision) {
    g_autofree char *path = state_path("anchors", history->labels);
    if (path && history->known)
        g_file_set_contents(path, identity_of(revision), -1, NULL);
}

const char *posted_labels(const Posted *history) {
    return history->labels;
}

static bool is_left_behind(const Revision *posted, const Revision *newcomer, bool past_ancestor) {
    return strcmp(identity_of(posted), identity_of(newcomer)) == 0 ||
           (newcomer->diverged && posted->commit && !past_ancestor);
}

/* Keeps the server's order: commits by depth, and released versions as they come. */
static void remember(Posted *history, const Subject *subject) {
    const Revision *revision = subject->revision;
    bool past_ancestor = false;
    guint place = 0;
    for (guint i = 0; i < history->subjects->len;) {
        const Revision *posted = revision_at(history, i);
        past_ancestor |= posted->commit && g_strcmp0(posted->commit, revision->known_ancestor) == 0;
        if (is_left_behind(posted, revision, past_ancestor)) {
            g_ptr_array_remove_index(history->subjects, i);
            continue;
        }
        i++;
        if (revision->commit && posted->depth > revision->depth)
            place = i;
    }
    g_ptr_array_insert(history->subjects, (int)place, subject_copy(subject));
}

void posted_add(Posted *history, const Run *run) {
    for (guint i = 0; i < run->subjects->len; i++) {
        trust_add(run->subjects->pdata[i]);
        remember(history, run->subjects->pdata[i]);
    }
    g_hash_table_add(history->measured, g_strdup(identity_of(run_head(run)->revision)));
    save(history);
}
