/* The sections of a comment, for markdown.c, which puts them in order and makes them fit. */
#pragma once

#include "core/report/markdown.h"

/* What can be cut, from the most important to the least. */
typedef enum {
    PIECE_TOP_ROW,
    PIECE_SUBJECTS,
    PIECE_ERROR,
    PIECE_COMMAND,
    PIECE_CULPRITS,
    PIECE_RUN,
    PIECE_OUTPUT,
    PIECE_CHANGED_ROW,
    PIECE_DOUBTFUL_ROW,
    PIECE_SAME_ROW,
    PIECE_COUNT,
} Piece;

typedef struct {
    const Findings *findings;
    const ReportLinks *links;
    GString *out;
    int allowed[PIECE_COUNT];
    int wanted[PIECE_COUNT];
} Draft;

/* Counts the piece, and says whether to write it. A draft that is too long takes nothing more. */
static inline bool draft_takes(Draft *draft, Piece piece) {
    return draft->wanted[piece]++ < draft->allowed[piece] && draft->out->len <= MARKDOWN_MAX_BYTES;
}

/* The part's label where there are several parts, or else NULL. */
static inline const char *draft_label(const Draft *draft, const ReportPart *part) {
    return draft->findings->count > 1 ? part->label : NULL;
}

/* In rows.c. */
void section_top_rows(Draft *draft);
void section_folded_rows(Draft *draft);

/* In parts.c. */
void section_subjects(Draft *draft);
void section_errors(Draft *draft);
void section_runs(Draft *draft);
void section_links(Draft *draft);

/* In leads.c. */
void section_growth(Draft *draft);
void section_culprits(Draft *draft);
void section_commands(Draft *draft);
