#include "runner/git/mirror.h"

#include "runner/git/stall.h"
#include "runner/jdk/cache.h"
#include "runner/jdk/files.h"
#include "runner/jdk/meter.h"

#include <string.h>

typedef struct {
    const Address *address;
    int logins;
    Meter meter;
    Stall stall;
} Fetch;

/* Opens the repository afresh, since another process may have changed it during the wait. */
static CacheLock *lock_and_open(Mirror *mirror, GError **error) {
    g_autofree char *path = g_build_filename(mirror->folder, "mirror", NULL);
    g_autoptr(CacheLock) lock = cache_lock_take(path, mirror->address->url, error);
    git_repository *repository = lock ? library_open_own(path, true, error) : NULL;
    if (!repository)
        return NULL;
    git_repository_free(mirror->repository);
    mirror->repository = repository;
    return g_steal_pointer(&lock);
}

Mirror *mirror_open(Address *address, GError **error) {
    library_start();
    g_autoptr(Mirror) mirror = g_new0(Mirror, 1);
    mirror->address = address;
    mirror->folder = cache_path("git", address->url, error);
    if (!mirror->folder || (g_mkdir_with_parents(mirror->folder, 0700) != 0 &&
                            !files_fail("create", mirror->folder, error)))
        return NULL;
    g_autoptr(CacheLock) lock = lock_and_open(mirror, error);
    return lock ? g_steal_pointer(&mirror) : NULL;
}

Mirror *mirror_open_operand(const char *operand, GError **error) {
    Address *address = address_parse(operand, error);
    return address ? mirror_open(address, error) : NULL;
}

void mirror_free(Mirror *mirror) {
    git_repository_free(mirror->repository);
    address_free(mirror->address);
    g_free(mirror->folder);
    g_free(mirror);
}

/* libgit2's own messages for these cases name neither cause nor cure. */
static bool check_local(const char *path, GError **error) {
    g_autoptr(git_repository) repository = NULL;
    int code = git_repository_open(&repository, path);
    if (code == 0)
        return !git_repository_is_shallow(repository) ||
               error_set(error, ERROR_INPUT,
                         "%s is a shallow clone, and tiperf needs the history; run `git fetch "
                         "--unshallow` there, or check out with `fetch-depth: 0`",
                         path);
    g_autofree char *cause = library_cause();
    if (code == GIT_EOWNER || strstr(cause, "safe.directory"))
        return error_set(error, ERROR_INPUT,
                         "%s belongs to another user; if you trust it, run `git config --global "
                         "--add safe.directory %s`",
                         path, path);
    return error_set(error, ERROR_INPUT,
                     "%s is not a git repository (%s); give the top folder of a full clone", path,
                     cause);
}

static int log_in(git_credential **credential, G_GNUC_UNUSED const char *url,
                  const char *user_in_url, unsigned allowed, void *payload) {
    Fetch *fetch = payload;
    const Address *address = fetch->address;
    if (allowed == GIT_CREDENTIAL_USERNAME)
        return git_credential_username_new(credential, g_get_user_name());
    /* libgit2 asks again after each refusal, and the answer would be the same. */
    if (fetch->logins++)
        return GIT_EAUTH;
    if ((allowed & GIT_CREDENTIAL_USERPASS_PLAINTEXT) && address->user &&
        (address->password || !(allowed & GIT_CREDENTIAL_SSH_KEY)))
        return git_credential_userpass_plaintext_new(credential, address->user,
                                                     address->password ? address->password : "");
    if (allowed & GIT_CREDENTIAL_SSH_KEY)
        return git_credential_ssh_key_from_agent(credential,
                                                 user_in_url ? user_in_url : g_get_user_name());
    return GIT_EAUTH;
}

static int show_progress(const git_indexer_progress *progress, void *payload) {
    Fetch *fetch = payload;
    stall_postpone(&fetch->stall);
    meter_show(&fetch->meter, progress->received_bytes,
               (double)progress->received_objects / MAX(progress->total_objects, 1));
    return 0;
}

/* A server reports its work while it packs, before it sends any object. */
static int hear_server(G_GNUC_UNUSED const char *text, G_GNUC_UNUSED int length, void *payload) {
    stall_postpone(&((Fetch *)payload)->stall);
    return 0;
}

static bool explain(int code, const char *url, GError **error) {
    if (code == GIT_EAUTH)
        return error_set(error, ERROR_INPUT,
                         "%s wants credentials, or refuses those given; write "
                         "https://USER:TOKEN@HOST/PATH, or add a key to your SSH agent",
                         url);
    g_autofree char *cause = library_cause();
    return error_set(error, strstr(cause, "status code: 404") ? ERROR_INPUT : ERROR_FAILED,
                     "cannot fetch %s: %s; check the URL, the network and https_proxy", url, cause);
}

/* Points HEAD where the remote's points: at its default branch, or at a commit. */
static int follow_head(git_repository *repository, git_remote *remote) {
    const git_remote_head **heads;
    size_t count = 0;
    int code = git_remote_ls(&heads, &count, remote);
    if (code < 0 || !count || !g_str_equal(heads[0]->name, "HEAD"))
        return code;
    g_autoptr(git_reference) head = NULL;
    return heads[0]->symref_target
               ? git_reference_symbolic_create(&head, repository, "HEAD", heads[0]->symref_target,
                                               true, NULL)
               : git_reference_create(&head, repository, "HEAD", &heads[0]->oid, true, NULL);
}

static int update(Mirror *mirror, Fetch *fetch) {
    /* Other refs, such as the thousands for pull requests, come only when they are named. */
    g_autofree char *stem = address_ref_stem(mirror->address);
    g_autofree char *named = g_strconcat("+", stem, ":", stem, NULL);
    int valid = 0;
    git_reference_name_is_valid(&valid, stem);
    char *specs[] = {"+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*",
                     "+refs/remotes/*:refs/remotes/*", "+HEAD:refs/tiperf/head", named};
    git_strarray wanted = {specs,
                           G_N_ELEMENTS(specs) - !(valid && g_str_has_prefix(stem, "refs/"))};

    git_fetch_options options;
    git_fetch_options_init(&options, GIT_FETCH_OPTIONS_VERSION);
    options.callbacks.credentials = log_in;
    options.callbacks.transfer_progress = show_progress;
    options.callbacks.sideband_progress = hear_server;
    options.callbacks.payload = fetch;
    options.proxy_opts.type = GIT_PROXY_AUTO;
    options.download_tags = GIT_REMOTE_DOWNLOAD_TAGS_NONE;

    /* The URL that a run records is the one fetched, whatever this user's git configuration says.
     * libgit2 1.5 also leaks memory at each search for `insteadOf`. */
    git_remote_create_options nameless = {.version = GIT_REMOTE_CREATE_OPTIONS_VERSION,
                                          .repository = mirror->repository,
                                          .flags = GIT_REMOTE_CREATE_SKIP_INSTEADOF};
    g_autoptr(git_remote) remote = NULL;
    int code = git_remote_create_with_opts(&remote, mirror->address->url, &nameless);
    if (code == 0)
        code = git_remote_download(remote, &wanted, &options);
    /* Pruning comes first, so that a branch `fix/a` can take the place of a branch `fix`. */
    if (code == 0)
        code = git_remote_prune(remote, NULL);
    if (code == 0)
        code = git_remote_update_tips(remote, NULL, false, options.download_tags, NULL);
    return code == 0 ? follow_head(mirror->repository, remote) : code;
}

bool mirror_fetch(Mirror *mirror, GError **error) {
    const char *url = mirror->address->url;
    if (mirror->fetched)
        return true;
    if (g_path_is_absolute(url) && !check_local(url, error))
        return false;
    g_autoptr(CacheLock) lock = lock_and_open(mirror, error);
    if (!lock)
        return false;
    Fetch fetch = {mirror->address};
    if (!stall_watch(&fetch.stall, error))
        return false;
    g_printerr("Fetching %s\n", mirror->address->shown);
    int code = update(mirror, &fetch);
    bool stalled = stall_end(&fetch.stall) && !g_path_is_absolute(url);
    meter_clear(&fetch.meter);
    mirror->fetched = code == 0;
    if (!mirror->fetched && stalled)
        return error_set(error, ERROR_FAILED,
                         "the fetch of %s stalled for %d s; check the network and https_proxy, or "
                         "raise TIPERF_STALL_SECONDS",
                         url, fetch.stall.seconds);
    return mirror->fetched || explain(code, url, error);
}
