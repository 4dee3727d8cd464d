#include "scenes/slopes/goal.h"

#include <stdio.h>

#define GEM_POINTS 1000.0
#define INK_POINTS 1000.0 // for using none
#define SECOND_POINTS 25.0
#define SLOW_SECONDS 20.0 // from here on, time earns nothing

#define AS_INK AS_LENGTH(0, LIMIT_COORDINATE)

static const Field gem_rows[] = {
    {KEY(GemRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(GemRecord, radius), AS_RADIUS, .initial = {0.2},
     .help = "A ball that touches this circle takes it."},
    {KEY(GemRecord, taken), .type = FIELD_BOOL, .of_run = true,
     .help = "It has been taken in this try."},
};
static const FieldTable gem_table = {"gem", TABLE_OF(GemRecord, gem_rows)};

static const Field zone_rows[] = {
    {.name = "box",
     AS_EXTENT,
     .initial = {0, 0, 1, 1},
     .essential = true,
     .help = "A line stops at its edge."},
};
static const FieldTable zone_table = {"no-ink zone", TABLE_OF(Box, zone_rows)};

static const Field line_rows[] = {
    {KEY(Line, from), AS_FIRST_END, .help = "One end."},
    {KEY(Line, to), AS_SECOND_END, .initial = {1, 0}, .help = "The other end."},
};
static const FieldTable line_table = {"line", TABLE_OF(Line, line_rows)};

static const Field goal_rows[] = {
    {KEY(SlopesGoal, ink), AS_INK, .initial = {3}, .essential = true,
     .help = "The total length of the lines that the player may draw."},
    {OPTIONAL_KEY(SlopesGoal, par), AS_INK, .initial = {2},
     .help =
         "Using no more ink than this earns a star. With no par, that star goes with the gems'."},
    {OPTIONAL_KEY(SlopesGoal, balls), AS_INT(1, LIMIT_BALLS), .initial = {1},
     .help = "How many balls must be in cups; by default every free ball."},
    {KEY(SlopesGoal, gems), AS_LIST(gem_table, LIMIT_MACHINES),
     .help = "Taking them all in the winning try earns a star."},
    {KEY(SlopesGoal, no_ink), AS_LIST(zone_table, LIMIT_MACHINES),
     .help = "Boxes in which the player cannot draw."},
    {KEY(SlopesGoal, lines), AS_LIST(line_table, MOST_LINES), .of_run = true,
     .help = "What the player has drawn."},
    {KEY(SlopesGoal, tries), AS_INT(0, INT32_MAX), .of_run = true,
     .help = "How often the balls have been let go."},
    {OPTIONAL_KEY(SlopesGoal, rolled), AS_INT(0, TRY_TICKS), .of_run = true,
     .help = "The ticks since the balls were let go; absent while they wait."},
};
const FieldTable slopes_goal_table = {"goal", TABLE_OF(SlopesGoal, goal_rows)};

bool goal_check(const Document *document, Fault *fault) {
    const SlopesContent *content = document->content;
    const List *cups = &content->arena.cups;
    for (int i = 0; content->has_goal && i < cups->count; i++) {
        if (((const CupRecord *)list_at(cups, i, sizeof(CupRecord)))->has_holds) {
            return fault_set(fault, "cups", i,
                             "a level's cup keeps its balls for the next try, so it cannot have "
                             "`holds`; the goal's `balls` says how many are wanted");
        }
    }
    return arena_check(document, fault);
}

ArenaExtras goal_extras(const SlopesGoal *goal) {
    ArenaExtras extras = {MOST_LINES, box_empty()};
    for (int i = 0; i < goal->gems.count; i++) {
        const GemRecord *gem = goal_gem(goal, i);
        extras.reach = box_join(extras.reach, box_around(gem->pos, gem->radius));
    }
    return extras;
}

bool goal_is_within_par(const SlopesGoal *goal, double ink_used) {
    return !goal->has_par || ink_used < goal->par + 0.005;
}

Verdict goal_verdict(const SlopesGoal *goal, int gems, double ink_used, double seconds) {
    bool has_gems = gems == goal->gems.count;
    bool is_thrifty = goal->has_par ? goal_is_within_par(goal, ink_used) : has_gems;
    double spare = goal->ink > 0 ? scalar_max(1 - ink_used / goal->ink, 0) : 0;
    Verdict verdict = {
        .status = STATUS_WON,
        .stars = 1 + has_gems + is_thrifty,
        .score = floor(GEM_POINTS * gems + INK_POINTS * spare +
                       SECOND_POINTS * scalar_max(SLOW_SECONDS - seconds, 0) + 0.5),
    };
    char ink[40] = "", gem_advice[48] = "", ink_advice[48] = "";
    if (goal->ink > 0) {
        snprintf(ink, sizeof ink, ", with %.2f m of ink", ink_used);
    }
    if (!has_gems) {
        snprintf(gem_advice, sizeof gem_advice, " Take every gem for %s.",
                 goal->has_par ? "a star" : "three stars");
    }
    if (!goal_is_within_par(goal, ink_used)) {
        snprintf(ink_advice, sizeof ink_advice, " Use %.2f m or less for a star.", goal->par);
    }
    snprintf(verdict.score_text, sizeof verdict.score_text, "%.0f points", verdict.score);
    snprintf(verdict.summary, sizeof verdict.summary, "Home in %.1f s%s.%s%s", seconds, ink,
             gem_advice, ink_advice);
    return verdict;
}
