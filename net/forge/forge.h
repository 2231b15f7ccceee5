/* The one client for GitHub, GitHub Enterprise and Gitea. A Forge serves one repository, and one
 * thread at a time. Nothing here sleeps or repeats a failed call: see forge_retry_seconds. */
#pragma once

#include "core/error.h"
#include "core/json.h"

#define FORGE_DEFAULT_URL "https://api.github.com"

/* Each comment that the client writes begins with this. */
#define FORGE_MARKER "<!-- tiperf "

typedef struct {
    const char *url;        /* Of the API: https://HOST/api/v3 (Enterprise) or /api/v1 (Gitea). */
    const char *repository; /* OWNER/NAME */
    const char *token;      /* Either this, or the next two. */
    const char *app_id;
    const char *app_key; /* The text of the App's PEM file. */
    /* The login that the token writes as. Only an App's token that was made elsewhere needs it,
     * since it cannot ask, and would pass for the token of GitHub Actions. */
    const char *author;
} ForgeSettings;

typedef struct Forge Forge;

/* Checks and copies the settings, and sends nothing. */
Forge *forge_new(const ForgeSettings *settings, GError **error);
void forge_free(Forge *forge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forge, forge_free)

/* After a rate limit, a 5xx or a lost reply: how long to wait before making the same call again,
 * which is always safe. 0 if waiting will not help. */
int forge_retry_seconds(const GError *error);

/* The login that the client writes as. The Forge owns it. */
const char *forge_login(Forge *forge, GError **error);

/* Whether the credentials can read the repository's pull requests. */
bool forge_check(Forge *forge, GError **error);

bool forge_may_write(Forge *forge, const char *login, bool *may_write, GError **error);

typedef struct {
    int number;
    bool open;
    bool fork; /* The head is not a branch of this repository, so anyone may have pushed it. */
    gint64 head_repository; /* Its id, or 0 if it was deleted. */
    char *title;
    char *url; /* Of its page. */
    char *head;
    char *base;   /* A commit of the target branch, and not the merge base. */
    char *branch; /* The target. */
    GStrv labels;
    gint64 seen; /* When forge_pull read it, in seconds since 1970 by the forge's clock. */
} ForgePull;

void forge_pull_free(ForgePull *pull);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ForgePull, forge_pull_free)

ForgePull *forge_pull(Forge *forge, int number, GError **error);

/* The open pull requests whose head is `commit`, those from forks among them. */
GPtrArray *forge_pulls_at(Forge *forge, const char *commit, GError **error);

/* The changed paths, with both names of a renamed file. GitHub stops at FORGE_MAX_FILES. */
GStrv forge_pull_files(Forge *forge, int number, GError **error);

enum { FORGE_MAX_FILES = 3000 };

typedef struct {
    const char *context;     /* Its name: a later status replaces one with the same. */
    const char *state;       /* pending, success, failure or error */
    const char *description; /* Cut to fit. */
    const char *url;         /* May be NULL. */
} ForgeStatus;

bool forge_set_status(Forge *forge, const char *commit, const ForgeStatus *status, GError **error);

/* The most characters of Markdown in a comment: GitHub's 65,536, less room for the marker. */
enum { FORGE_MAX_COMMENT = 65536 - 512 };

typedef struct {
    const char *key; /* Tells apart the comments that are kept on one pull request. */
    const char *markdown;
    bool bad;       /* If the comment was good until now, a new one is posted, to notify people. */
    bool only_edit; /* Posts nothing where there is no comment. */
} ForgeComment;

/* Makes the pull request show the comment, once. Unless `url` is NULL, it receives the comment's
 * address, or NULL if there is no comment. */
bool forge_put_comment(Forge *forge, int number, const ForgeComment *comment, char **url,
                       GError **error);
