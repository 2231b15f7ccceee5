#include "runner/commands/revive.h"

#include "core/run/secrets.h"

#include <string.h>

static bool same_texts(const GPtrArray *left, const GPtrArray *right) {
    bool same = left->len == right->len;
    for (guint i = 0; same && i < left->len; i++)
        same = strcmp(left->pdata[i], right->pdata[i]) == 0;
    return same;
}

/* The head's own argument if, but for its secrets, it is the one that was posted. */
static const char *with_secrets(const char *posted, const Subject *head) {
    for (guint i = 0; i < head->arguments->len; i++) {
        g_autofree char *cleaned = secrets_remove_from_argument(head->arguments->pdata[i]);
        if (strcmp(cleaned, posted) == 0)
            return head->arguments->pdata[i];
    }
    return strstr(posted, SECRET_MARK) ? NULL : posted;
}

/* Where the JDK or the agent under test is what moved, both sides get today's arguments, so that a
 * new argument is not blamed on it. Where the arguments are what moved, the base keeps its own. */
static GPtrArray *choose_arguments(const Subject *posted, const Subject *head, GError **error) {
    bool code_moved = head->agent ? !same_texts(posted->agents, head->agents)
                                  : strcmp(posted->build, head->build) != 0 &&
                                        same_texts(posted->agents, head->agents);
    const GPtrArray *chosen = code_moved ? head->arguments : posted->arguments;
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (guint i = 0; i < chosen->len; i++) {
        const char *argument = code_moved ? chosen->pdata[i] : with_secrets(chosen->pdata[i], head);
        if (!argument) {
            error_set(error, ERROR_FAILED, "its arguments held a secret, which was not stored");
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
           same_texts(posted->agents, revived->agents) ||
           error_set(error, ERROR_FAILED, "the agent that it ran with has changed or is gone");
}

Contender *revive_subject(const Subject *posted, const Contender *head, GError **error) {
    if (!posted->agent != !head->agent) {
        error_set(error, ERROR_FAILED,
                  "one of the two is an agent's revision and the other a JDK's");
        return NULL;
    }
    g_autoptr(GPtrArray) arguments = choose_arguments(posted, head->subject, error);
    if (!arguments)
        return NULL;
    /* Both versions of an agent run on today's JDK, with today's options. */
    Setup setup = {posted->build_command,
                   posted->build_home,
                   head->subject->jdk,
                   head->subject->agent,
                   (const char *const *)arguments->pdata,
                   posted->build_configure};
    g_autoptr(Contender) revived = contender_get(posted->source, &setup, error);
    if (!revived || !check_identity(posted, revived->subject, error))
        return NULL;
    return g_steal_pointer(&revived);
}
