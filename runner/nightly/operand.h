/* What can be told from an operand's text, without fetching anything. */
#pragma once

#include "core/run/run.h"

/* conda:VERSION or temurin:VERSION. */
bool operand_is_vendors(const char *operand);

/* Whether it is a vendor's or an archive's address, and so holds no path and no space. */
bool operand_is_download(const char *operand);

/* Whether a ref is the full id of a commit. */
bool operand_is_commit(const char *ref);

/* What follows the # of a git: operand, borrowed; or NULL. */
const char *operand_ref(const char *operand);

/* The same git: operand, credentials included, with another ref. */
char *operand_with_ref(const char *operand, const char *ref);

/* The hash of what the operand named: the agent under test, or else the JDK. */
const char *operand_content(const Subject *subject);

/* The revision's name for a build whose version, `name`, another build has taken. */
char *operand_long_name(const char *name, const Subject *subject);
