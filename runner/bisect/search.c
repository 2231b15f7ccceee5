#include "runner/bisect/search.h"

#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>

const char *const finding_names[] = {"unknown", "good", "bad", "skipped"};

Bracket search_bracket(const Place *line, int count) {
    Bracket bracket = {0, 1};
    for (; bracket.bad < count - 1 && line[bracket.bad].finding != FINDING_BAD; bracket.bad++)
        if (line[bracket.bad].finding == FINDING_GOOD)
            bracket.good = bracket.bad;
    return bracket;
}

static bool is_clear(const Place *line, Bracket bracket, int place, int margin) {
    for (int i = MAX(place - margin, bracket.good); i <= MIN(place + margin, bracket.bad); i++)
        if (line[i].finding == FINDING_SKIPPED)
            return false;
    return line[place].finding == FINDING_UNKNOWN;
}

/* The unknown place that splits the bracket's commits most evenly, of those with no skipped place
 * within `margin`. */
static int middle(const Place *line, Bracket bracket, int margin) {
    int balance = 0;
    for (int i = bracket.good + 1; i <= bracket.bad; i++)
        balance -= line[i].weight;
    int best = 0, least = G_MAXINT;
    for (int i = bracket.good + 1; i < bracket.bad; i++) {
        balance += 2 * line[i].weight;
        if (abs(balance) < least && is_clear(line, bracket, i, margin)) {
            least = abs(balance);
            best = i;
        }
    }
    return best;
}

/* A neighbour does for one commit that does not build. More of them may be a long run, from the
 * commit that broke the build to the one that mended it, so each doubles the distance kept. */
int search_next(const Place *line, int count) {
    Bracket bracket = search_bracket(line, count);
    int reach = 1;
    for (int i = bracket.good + 1; i < bracket.bad && reach < count; i++)
        reach *= line[i].finding == FINDING_SKIPPED ? 2 : 1;
    int next = 0;
    for (int distance = MAX(reach / 2, 1); distance && !next; distance /= 2)
        next = middle(line, bracket, distance - 1);
    return next;
}

Finding search_classify(Estimate ratio, double midpoint) {
    if (ratio.low > midpoint)
        return FINDING_BAD;
    return ratio.high < midpoint ? FINDING_GOOD : FINDING_UNKNOWN;
}
