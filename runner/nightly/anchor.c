#include "runner/nightly/anchor.h"

#include "runner/commands/revive.h"
#include "runner/git/history.h"
#include "runner/git/span.h"
#include "runner/jdk/eviction.h"
#include "runner/nightly/keys.h"
#include "runner/nightly/operand.h"
#include "runner/service/trust.h"

#include <string.h>

static bool is_same_revision(const Revision *one, const Revision *other) {
    return one->commit || other->commit ? g_strcmp0(one->commit, other->commit) == 0
                                        : strcmp(one->name, other->name) == 0;
}

static bool is_same_code(const Subject *one, const Subject *other) {
    return strcmp(one->build, other->build) == 0 && record_texts_equal(one->agents, other->agents);
}

static Contender *get_named(const Options *options, const char *name, const Contender *head,
                            GError **error) {
    bool is_ref = contender_origin(head)->mirror && !address_is_operand(name) &&
                  !operand_is_download(name) && !strchr("/.", *name) &&
                  !g_file_test(name, G_FILE_TEST_EXISTS);
    g_autofree char *operand =
        is_ref ? operand_with_ref(head->subject->name, name) : g_strdup(name);
    Contender *anchor = options_contender(options, operand, options->base_arguments, error);
    if (!anchor)
        return NULL;
    Revision *revision = revision_copy(contender_origin(anchor)->revision);
    anchor->subject->revision = revision;
    /* Another build of the head's version must not pass for the head. */
    if (!revision->commit && is_same_revision(revision, head->subject->revision) &&
        !is_same_code(anchor->subject, head->subject)) {
        g_autofree char *version = revision->name;
        revision->name = operand_long_name(version, anchor->subject);
    }
    return anchor;
}

/* A commit is built as the head is, so that a change of the recipe does not look like a creep. */
static Contender *get_posted(const Options *options, const Subject *first, const Contender *head,
                             GError **error) {
    const char *commit = first->revision->commit;
    if (!commit)
        return revive_subject(first, head, error);
    g_autofree char *operand = operand_with_ref(head->subject->name, commit);
    Contender *anchor = options_contender(options, operand, NULL, error);
    if (anchor)
        anchor->subject->revision = revive_revision(first);
    return anchor;
}

static bool is_trusted(const Options *options, const Subject *first, const Contender *head) {
    const Mirror *mirror = contender_origin(head)->mirror;
    if (!mirror || trust_has(first))
        return true;
    g_autofree char *tip = history_find(mirror, operand_ref(options->operands[0]), NULL, NULL);
    return trust_commit(mirror, first->revision->commit, tip);
}

static bool get_first(const Options *options, Posted *history, const Contender *head,
                      Contender **anchor, GError **error) {
    const Subject *first = posted_first(history, head->subject->revision);
    if (first && is_trusted(options, first, head) &&
        !is_same_revision(first->revision, head->subject->revision)) {
        g_autoptr(GError) problem = NULL;
        *anchor = get_posted(options, first, head, &problem);
        if (!*anchor && *first->source != '/') {
            g_propagate_error(error, g_steal_pointer(&problem));
            return false;
        }
        if (!*anchor)
            g_printerr("The anchor's files have changed or are gone, so %s is the anchor now\n",
                       head->subject->revision->name);
    }
    posted_pin(history, (*anchor ? *anchor : head)->subject->revision);
    return true;
}

bool anchor_get(const Options *options, bool by_default, Posted *history, const Contender *head,
                Contender **anchor, GError **error) {
    if (g_strcmp0(options->anchor, KEYS_NO_ANCHOR) == 0) {
        eviction_pin(posted_labels(history), NULL);
        return true;
    }
    if (!options->anchor && !by_default)
        return true;
    bool got = options->anchor
                   ? (*anchor = get_named(options, options->anchor, head, error)) != NULL
                   : get_first(options, history, head, anchor, error);
    if (!got) {
        g_prefix_error(error, "cannot get the anchor (name another, or none): ");
        return false;
    }
    eviction_pin(posted_labels(history), contender_origin(*anchor ? *anchor : head)->tree);
    if (*anchor && is_same_revision((*anchor)->subject->revision, head->subject->revision))
        g_clear_pointer(anchor, contender_free);
    if (*anchor)
        (*anchor)->subject->anchor = true;
    return true;
}

bool anchor_is(const Contender *anchor, const Contender *base) {
    const Subject *one = anchor->subject, *other = base->subject;
    return is_same_code(one, other) && record_texts_equal(one->arguments, other->arguments) &&
           g_strcmp0(one->revision->commit, other->revision->commit) == 0;
}

bool anchor_precedes(const Contender *anchor, const Contender *head) {
    const Revision *older = anchor->subject->revision, *newer = head->subject->revision;
    return !older->commit ||
           (newer->commit && older->depth < newer->depth &&
            span_descends(contender_origin(head)->mirror, older->commit, newer->commit));
}
