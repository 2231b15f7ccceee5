/* Copies a built JDK out of the checkout, where the next build would change it. */
#pragma once

#include "core/error.h"

typedef struct {
    const char *tree;
    const char
        *earlier; /* another copy, with which equal files are shared by hard links; or NULL */
    const char *built_at; /* the checkout's path as its build saw it, if that differs; or NULL */
    bool limited;         /* to the size of an archive */
} CopyTarget;

/* Creates the tree, and returns the path of `home` in it: "" or "/...". `checkout` and `home` are
 * paths without links.
 *
 * Links to elsewhere in the checkout become copies, and links out of it stay. If bin/java is a
 * script, it may use any file of the checkout: then all of that is copied, and scripts that spell
 * out the checkout's path get the tree's. */
char *copy_jdk(const char *checkout, const char *home, CopyTarget target, GError **error);

/* The same for all of the checkout, since an agent may load any file beside it. Returns "". */
char *copy_checkout(const char *checkout, CopyTarget target, GError **error);
