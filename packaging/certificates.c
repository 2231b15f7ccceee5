/* The archive's libcurl and libgit2 look for certificates where Debian keeps them. The linker's
 * --wrap sends their set-up through here, so that they use those of the system they run on. */
#include <curl/curl.h>
#include <git2.h>
#include <glib.h>
#include <openssl/ssl.h>

CURL *__real_curl_easy_init(void);
int __real_git_libgit2_init(void);

static const char *find_bundle(void) {
    const char *bundles[] = {
        g_getenv("SSL_CERT_FILE"), "/etc/ssl/certs/ca-certificates.crt", /* Debian, Ubuntu, Arch */
        "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",             /* Fedora, RHEL */
        "/etc/ssl/ca-bundle.pem",                                        /* SUSE */
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bundles); i++)
        if (bundles[i] && g_file_test(bundles[i], G_FILE_TEST_IS_REGULAR))
            return bundles[i];
    return NULL;
}

static CURLcode add_bundle(G_GNUC_UNUSED CURL *handle, void *context, G_GNUC_UNUSED void *data) {
    const char *bundle = find_bundle();
    return !bundle || SSL_CTX_load_verify_file(context, bundle) ? CURLE_OK
                                                                : CURLE_SSL_CACERT_BADFILE;
}

/* CURLOPT_CAINFO stays free for the user's ca-file, which adds to the bundle. */
CURL *__wrap_curl_easy_init(void) {
    CURL *handle = __real_curl_easy_init();
    curl_easy_setopt(handle, CURLOPT_CAINFO, NULL);
    curl_easy_setopt(handle, CURLOPT_SSL_CTX_FUNCTION, add_bundle);
    return handle;
}

int __wrap_git_libgit2_init(void) {
    int count = __real_git_libgit2_init();
    const char *bundle = find_bundle();
    if (count == 1 && bundle)
        git_libgit2_opts(GIT_OPT_SET_SSL_CERT_LOCATIONS, bundle, NULL);
    return count;
}
