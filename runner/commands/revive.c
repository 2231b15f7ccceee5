#include "runner/commands/revive.h"

#include "core/run/secrets.h"
#include "runner/git/address.h"
#include "runner/nightly/operand.h"
#include "runner/service/trust.h"

#include <string.h>

/* What to run for a posted text: today's, if it is the same but for its secrets; else the posted
 * one, if this machine ran it before and it lost no secret. */
static bool choose(const char *posted, const char *today, char *(*clean)(const char *),
                   bool trusted, const char **chosen) {
    g_autofree char *cleaned = today ? clean(today) : NULL;
    bool same = g_strcmp0(cleaned, posted) == 0;
    *chosen = same ? today : posted;
    return same || !posted || (trusted && !strstr(posted, SECRET_MARK));
}

static const char *choose_argument(const char *posted, const Subject *head, bool trusted) {
    const char *chosen;
    for (guint i = 0; i < head->arguments->len; i++)
        if (choose(posted, head->arguments->pdata[i], secrets_remove_from_argument, false, &chosen))
            return chosen;
    return choose(posted, NULL, secrets_remove_from_argument, trusted, &chosen) ? chosen : NULL;
}

static bool choose_recipe(const Subject *posted, const Subject *head, bool trusted, Setup *setup,
                          GError **error) {
    if (!trusted && !trust_source(posted->source, head->source))
        return error_set(error, ERROR_FAILED, "this machine has never been told to run %s",
                         posted->source);
    return (choose(posted->build_command, head->build_command, secrets_remove, trusted,
                   &setup->build) &&
            choose(posted->build_home, head->build_home, g_strdup, trusted, &setup->home) &&
            choose(posted->build_configure, head->build_configure, secrets_remove, trusted,
                   &setup->configure)) ||
           error_set(error, ERROR_FAILED,
                     "it was built with another command, which held a secret or was never given on "
                     "this machine");
}

/* Where the JDK or the agent under test is what moved, both sides get today's arguments, so that a
 * new argument is not blamed on it. Where the arguments are what moved, the base keeps its own. */
static GPtrArray *choose_arguments(const Subject *posted, const Subject *head, bool trusted,
                                   GError **error) {
    bool code_moved = head->agent ? !record_texts_equal(posted->agents, head->agents)
                                  : strcmp(posted->build, head->build) != 0 &&
                                        record_texts_equal(posted->agents, head->agents);
    const GPtrArray *chosen = code_moved ? head->arguments : posted->arguments;
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (guint i = 0; i < chosen->len; i++) {
        const char *argument =
            code_moved ? chosen->pdata[i] : choose_argument(chosen->pdata[i], head, trusted);
        if (!argument) {
            error_set(error, ERROR_FAILED,
                      "it ran with other arguments, which held a secret or were never given on "
                      "this machine");
            return NULL;
        }
        g_ptr_array_add(arguments, (char *)argument);
    }
    g_ptr_array_add(arguments, NULL);
    return g_steal_pointer(&arguments);
}

/* Few builds are reproducible to the byte, so a commit that is built again by the same command, and
 * gives the same version, counts as itself. */
static bool is_rebuilt_commit(const Subject *posted, const Subject *revived) {
    return posted->revision->commit && g_strcmp0(posted->version, revived->version) == 0;
}

static bool check_identity(const Subject *posted, const Subject *revived, GError **error) {
    bool rebuilt = is_rebuilt_commit(posted, revived);
    if (!posted->agent && !rebuilt && strcmp(posted->build, revived->build) != 0)
        return error_set(error, ERROR_FAILED, "%s now gives a different build", posted->source);
    return (posted->agent && posted->revision->commit) ||
           record_texts_equal(posted->agents, revived->agents) ||
           error_set(error, ERROR_FAILED, "the agent that it ran with has changed or is gone");
}

Contender *revive_subject(const Subject *posted, const Contender *head, GError **error) {
    if (!posted->agent != !head->agent) {
        error_set(error, ERROR_FAILED,
                  "one of the two is an agent's revision and the other a JDK's");
        return NULL;
    }
    bool trusted = trust_has(posted);
    const Jdk *origin = contender_origin(head);
    if (!trusted && address_is_operand(posted->source) &&
        !trust_commit(origin->mirror, operand_ref(posted->source), origin->revision->commit)) {
        error_set(error, ERROR_FAILED,
                  "it is no ancestor of the head, and was never given on this machine");
        return NULL;
    }
    g_autoptr(GPtrArray) arguments = choose_arguments(posted, head->subject, trusted, error);
    if (!arguments)
        return NULL;
    /* Both versions of an agent run on today's JDK, with today's options. */
    Setup setup = {.jdk = head->subject->jdk,
                   .agent = head->subject->agent,
                   .arguments = (const char *const *)arguments->pdata};
    if (!choose_recipe(posted, head->subject, trusted, &setup, error))
        return NULL;
    g_autoptr(Contender) revived = contender_get(posted->source, &setup, error);
    if (!revived || !check_identity(posted, revived->subject, error))
        return NULL;
    revived->subject->revision = revive_revision(posted);
    return g_steal_pointer(&revived);
}

Revision *revive_revision(const Subject *posted) {
    Revision *revision = revision_copy(posted->revision);
    revision->diverged = false;
    return revision;
}
