#include "runner/commands/posting.h"

#include "core/report/markdown.h"
#include "net/forge/forge.h"

enum { MAX_ATTEMPTS = 5, MAX_WAIT_SECONDS = 600 };

static const char *variable(const char *name) {
    const char *value = g_getenv(name);
    return value && *value ? value : NULL;
}

static char *repository_page(void) {
    const char *server = variable("GITHUB_SERVER_URL");
    const char *repository = variable("GITHUB_REPOSITORY");
    /* Where only the API's address is given, github.com would be a wrong guess. */
    if (!repository || (!server && variable("GITHUB_API_URL")))
        return NULL;
    return g_build_path("/", server ? server : "https://github.com", repository, NULL);
}

/* BUILD_URL is Jenkins's. */
static char *log_page(void) {
    g_autofree char *repository = repository_page();
    const char *run = variable("GITHUB_RUN_ID");
    return repository && run ? g_build_path("/", repository, "actions/runs", run, NULL)
                             : g_strdup(variable("BUILD_URL"));
}

char *posting_markdown(const Findings *findings) {
    g_autofree char *repository = repository_page();
    g_autofree char *log = log_page();
    return markdown_report(findings, &(ReportLinks){.repository = repository, .log = log});
}

static Forge *open_forge(GError **error) {
    ForgeSettings settings = {variable("GITHUB_API_URL"), variable("GITHUB_REPOSITORY"),
                              variable("GITHUB_TOKEN"),
                              .author = variable("TIPERF_COMMENT_AUTHOR")};
    if (settings.repository && settings.token)
        return forge_new(&settings, error);
    error_set(error, ERROR_INPUT, "--post needs %s in the environment",
              settings.token ? "GITHUB_REPOSITORY, as OWNER/NAME," : "a token as GITHUB_TOKEN");
    return NULL;
}

bool posting_check(const Posting *posting, GError **error) {
    if (posting->pull < 0)
        return error_set(error, ERROR_INPUT, "--pull takes a pull request's number");
    if (!posting->wanted)
        return !(posting->pull || posting->always || posting->head_repository) ||
               error_set(
                   error, ERROR_INPUT,
                   "--pull, --head-repository and --always-comment say how to post; add --post");
    g_autoptr(Forge) forge = open_forge(error);
    return forge != NULL;
}

static GPtrArray *list_pulls(Forge *forge, const Posting *posting, const char *commit,
                             GError **error) {
    if (!posting->pull)
        return forge_pulls_at(forge, commit, error);
    ForgePull *pull = forge_pull(forge, posting->pull, error);
    if (!pull)
        return NULL;
    GPtrArray *pulls = g_ptr_array_new_with_free_func((GDestroyNotify)forge_pull_free);
    g_ptr_array_add(pulls, pull);
    return pulls;
}

/* Sets `number` to 0 if the commit is the head of none. */
static bool find_pull(Forge *forge, const Posting *posting, const char *commit, int *number,
                      GError **error) {
    g_autoptr(GPtrArray) pulls = list_pulls(forge, posting, commit, error);
    *number = 0;
    for (guint i = 0; pulls && i < pulls->len; i++) {
        const ForgePull *pull = pulls->pdata[i];
        if (!g_str_equal(pull->head, commit) ||
            (posting->head_repository && pull->head_repository != posting->head_repository))
            continue;
        if (*number)
            return error_set(error, ERROR_FAILED,
                             "%.10s is the head of pull requests %d and %d; choose with --pull",
                             commit, *number, pull->number);
        *number = pull->number;
    }
    return pulls != NULL;
}

/* Legs that post one by one each get their own, or a good one would replace a bad one. */
static char *name_for_leg(const char *name, const Findings *findings) {
    const ReportPart *only = findings->count == 1 ? findings->parts : NULL;
    return only && only->label && !only->unnamed ? g_strdup_printf("%s (%s)", name, only->label)
                                                 : g_strdup(name);
}

static bool try_to_post(Forge *forge, const Posting *posting, const Findings *findings,
                        const char *commit, GError **error) {
    int number;
    if (!find_pull(forge, posting, commit, &number, error))
        return false;
    if (!number) {
        g_printerr(
            "Nothing was posted: %.10s is not, or is no longer, the head of %s pull request\n",
            commit, posting->pull ? "that" : "an open");
        return true;
    }
    g_autofree char *markdown = posting_markdown(findings);
    g_autofree char *url = NULL;
    bool bad = findings->status != STATUS_OK;
    g_autofree char *context = name_for_leg("tiperf", findings);
    g_autofree char *key = name_for_leg("compare", findings);
    ForgeComment comment = {key, markdown, bad, .only_edit = !bad && !posting->always};
    /* A pull request that is locked takes no comment, and must still get its status. */
    bool commented = forge_put_comment(forge, number, &comment, &url, error);
    if (!commented && forge_retry_seconds(*error))
        return false;
    g_autofree char *log = log_page();
    ForgeStatus status = {context, findings_state(findings), findings->description,
                          url ? url : log};
    if (!forge_set_status(forge, commit, &status, commented ? error : NULL) || !commented)
        return false;
    g_printerr("Posted to pull request %d: %s\n", number, url ? url : "the status alone");
    return true;
}

bool posting_send(const Posting *posting, const Findings *findings, const char *commit,
                  GError **error) {
    if (!posting->wanted)
        return true;
    if (!commit)
        return error_set(error, ERROR_INPUT,
                         "--post needs the head's commit; compare git: operands, or save the "
                         "result and post it with `tiperf report --commit ID`");
    g_autoptr(Forge) forge = open_forge(error);
    for (int attempt = 1, waited = 0; forge; attempt++) {
        g_autoptr(GError) cause = NULL;
        if (try_to_post(forge, posting, findings, commit, &cause))
            return true;
        int seconds = forge_retry_seconds(cause);
        if (seconds)
            seconds = MAX(seconds, MIN(seconds, 60) << (attempt - 1));
        waited += seconds;
        if (!seconds || attempt == MAX_ATTEMPTS || waited > MAX_WAIT_SECONDS)
            return error_set(error, ERROR_FAILED, "cannot post: %s", cause->message);
        g_printerr("%s; trying again in %d s\n", cause->message, seconds);
        g_usleep((gulong)seconds * G_USEC_PER_SEC);
    }
    return false;
}
