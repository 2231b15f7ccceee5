/* Turns an operand, such as a folder, a URL or conda:21.0.1, into a JDK on this machine. */
#pragma once

#include "core/run/run.h"
#include "runner/sandbox/sandbox.h"

/* How a checkout becomes a JDK. Any part may be NULL. */
typedef struct {
    const char *command;   /* --build */
    const char *home;      /* --home */
    const char *agent;     /* set if the checkout builds an agent, at this path, and not a JDK */
    const char *configure; /* each --configure-arg, quoted for a shell */
    Sandbox *sandbox;      /* set for a stranger's commit, which is built there and not cached */
    double seconds;        /* and then how long its build may take */
} Recipe;

/* Owns all of its fields. */
typedef struct {
    char *home; /* absolute; holds bin/java. A cached JDK never changes once it is there */
    /* An operand that gets this very build again: an absolute path, a resolved version, or a git
     * URL with the commit id. It holds no credentials. */
    char *source;
    char *build;    /* hash of the native libraries and the class library */
    char *version;  /* the output of java -version */
    char *compiler; /* the compiler that built the VM, or NULL if it does not say */
    int feature;    /* 8, 11, 21, ... */
    /* A commit, with parent, depth and summary; or else a name for the released version. */
    Revision *revision;
    char *branch; /* the branch that a git: operand names, or NULL */
    char *tree;   /* the files kept from a git: operand's build, `home` among them; or NULL */
    struct Mirror *mirror; /* the repository of a git: operand, or NULL */
    struct CacheLock *use; /* keeps a git: operand's build in the cache, or NULL */
    double build_seconds;  /* what its build command took just now; 0 if it was cached */
    Sandbox *sandbox;      /* borrowed: the one that a stranger's commit was built in, or NULL */
} Jdk;

/* Fetches, unpacks or builds as needed, and reports that on standard error. `recipe` may be NULL.
 * The caller must not hold the machine lock: see cache.h. */
Jdk *jdk_get(const char *operand, const Recipe *recipe, GError **error);
void jdk_free(Jdk *jdk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Jdk, jdk_free)

/* Refuses an operand that is wrong on its face, without fetching or building anything. */
bool jdk_check_operand(const char *operand, GError **error);

/* For a JDK from git, sets its revision's `known_ancestor` and `diverged`. `posted` holds the
 * commit ids of the branch's revisions, newest first, and ends with NULL. */
void jdk_place_revision(Jdk *jdk, const char *const *posted);
