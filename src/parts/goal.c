#include "parts/goal.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define INK_SLACK 0.005 // ink is judged to the centimetre, as it is shown

static const char *const counter_names[] = {
    [COUNTER_POINTS] = "points",         [COUNTER_PICKUPS] = "pickups", [COUNTER_GEMS] = "gems",
    [COUNTER_CAUGHT] = "caught",         [COUNTER_DRAINED] = "drained", [COUNTER_SCORE] = "score",
    [COUNTER_CONDITIONS] = "conditions", [COUNTER_SECONDS] = "seconds", [COUNTER_SHOTS] = "shots",
    [COUNTER_LIVES_LOST] = "lives_lost", [COUNTER_PLACE] = "place",     [COUNTER_INK] = "ink",
    [COUNTER_PARTS] = "parts",           [COUNTER_TRIES] = "tries",     NULL};

static const struct {
    const char *before, *after_one, *after;
    int decimals;
} wordings[COUNTER_COUNT] = {
    [COUNTER_POINTS] = {"", " point", " points", 0},
    [COUNTER_PICKUPS] = {"", " pick-up", " pick-ups", 0},
    [COUNTER_GEMS] = {"", " gem", " gems", 0},
    [COUNTER_CAUGHT] = {"", " ball caught", " balls caught", 0},
    [COUNTER_DRAINED] = {"", " ball drained", " balls drained", 0},
    [COUNTER_SCORE] = {"a score of ", "", "", 0},
    [COUNTER_CONDITIONS] = {"", " condition met", " conditions met", 0},
    [COUNTER_SECONDS] = {"", " s", " s", 2},
    [COUNTER_SHOTS] = {"", " shot", " shots", 0},
    [COUNTER_LIVES_LOST] = {"", " life lost", " lives lost", 0},
    [COUNTER_PLACE] = {"place ", "", "", 0},
    [COUNTER_INK] = {"", " m of ink", " m of ink", 2},
    [COUNTER_PARTS] = {"", " part", " parts", 0},
    [COUNTER_TRIES] = {"", " try", " tries", 0},
};

static const Field mark_rows[] = {
    {KEY(Mark, star), AS_INT(1, MOST_STARS), .initial = {MOST_STARS}, .essential = true,
     .help = "The star that takes it. The level cannot be won without the first."},
    {KEY(Mark, counter), AS_CHOICE(counter_names), .initial = {COUNTER_SECONDS}, .essential = true,
     .help = "What is counted. Each kind keeps only some of these."},
    {KEY(Mark, limit), AS_NUMBER(0, 1e9, NULL), .initial = {10}, .essential = true,
     .help = "The least for `points`, `pickups`, `gems`, `caught`, `drained`, `score` and "
             "`conditions`; otherwise the most."},
};
const FieldTable mark_table = {"mark", TABLE_OF(Mark, mark_rows)};

static bool lower_is_better(int counter) {
    return counter >= COUNTER_SECONDS;
}

void marks_add(Marks *marks, int star, Counter counter, double limit) {
    assert(marks->count < COUNT_OF(marks->of));
    marks->of[marks->count++] = (Mark){star, (int32_t)counter, limit};
}

Marks goal_marks(const List *written, const Marks *own) {
    Marks marks = {0};
    bool is_written[MOST_STARS + 1] = {0};
    for (int i = 0; i < written->count; i++) {
        const Mark *mark = list_at(written, i, sizeof *mark);
        marks_add(&marks, mark->star, (Counter)mark->counter, mark->limit);
        is_written[mark->star] = true;
    }
    for (int i = 0; i < own->count; i++) {
        if (!is_written[own->of[i].star]) {
            marks_add(&marks, own->of[i].star, (Counter)own->of[i].counter, own->of[i].limit);
        }
    }
    return marks;
}

bool goal_check_marks(const List *written, unsigned kept, Fault *fault) {
    for (int i = 0; i < written->count; i++) {
        const Mark *mark = list_at(written, i, sizeof *mark);
        if (kept & 1U << mark->counter) {
            continue;
        }
        (void)fault_set(fault, "goal", -1,
                        "mark %d counts `%s`, but this kind of scene counts only", i,
                        counter_names[mark->counter]);
        for (int counter = 0; counter < COUNTER_COUNT; counter++) {
            if (kept & 1U << counter) {
                error_write(&fault->error, "%s `%s`", fault->error.message, counter_names[counter]);
            }
        }
        return false;
    }
    return true;
}

bool mark_is_met(Mark mark, const Counters *counters) {
    double value = counters->of[mark.counter];
    if (mark.counter == COUNTER_INK) {
        return value < mark.limit + INK_SLACK;
    }
    return lower_is_better(mark.counter) ? value <= mark.limit : value >= mark.limit;
}

static bool is_earned(const Marks *marks, int star, const Counters *counters) {
    for (int i = 0; i < marks->count; i++) {
        if (marks->of[i].star == star && !mark_is_met(marks->of[i], counters)) {
            return false;
        }
    }
    return true;
}

int goal_stars(const Marks *marks, const Counters *counters) {
    return is_earned(marks, 1, counters)
               ? 1 + is_earned(marks, 2, counters) + is_earned(marks, 3, counters)
               : 0;
}

bool goal_is_reached(const Marks *marks, const Counters *counters) {
    for (const Mark *mark = marks->of; mark < marks->of + marks->count; mark++) {
        if (mark->star == 1 && !lower_is_better(mark->counter) && !mark_is_met(*mark, counters)) {
            return false;
        }
    }
    return true;
}

double goal_target(const Marks *marks, Counter counter) {
    double target = 0;
    for (const Mark *mark = marks->of; mark < marks->of + marks->count; mark++) {
        if (mark->star == 1 && mark->counter == (int32_t)counter) {
            target = scalar_max(target, mark->limit);
        }
    }
    return target;
}

const Mark *goal_broken_mark(const Marks *marks, const Counters *counters) {
    for (const Mark *mark = marks->of; mark < marks->of + marks->count; mark++) {
        if (mark->star == 1 && lower_is_better(mark->counter) && !mark_is_met(*mark, counters)) {
            return mark;
        }
    }
    return NULL;
}

GoalText counter_text(Counter counter, double value) {
    GoalText out;
    snprintf(out.text, sizeof out.text, "%s%.*f%s", wordings[counter].before,
             wordings[counter].decimals, value,
             value == 1 ? wordings[counter].after_one : wordings[counter].after);
    return out;
}

GoalText mark_text(Mark mark) {
    bool is_most = lower_is_better(mark.counter);
    // A count of whole things must reach the next one, or stay at the last.
    double limit = wordings[mark.counter].decimals > 0 ? mark.limit
                   : is_most                           ? floor(mark.limit)
                                                       : ceil(mark.limit);
    GoalText out;
    if (is_most && limit == 0 && wordings[mark.counter].decimals == 0) {
        snprintf(out.text, sizeof out.text, "no%s", wordings[mark.counter].after);
    } else {
        snprintf(out.text, sizeof out.text, "%s%.80s", is_most ? "at most " : "",
                 counter_text((Counter)mark.counter, limit).text);
    }
    return out;
}

GoalText goal_demand(const Marks *marks, int star, const Counters *counters) {
    GoalText out = {""};
    for (int i = 0; i < marks->count; i++) {
        if (marks->of[i].star == star && !(counters && mark_is_met(marks->of[i], counters))) {
            size_t used = strlen(out.text);
            snprintf(out.text + used, sizeof out.text - used, "%s%.60s", used > 0 ? " and " : "",
                     mark_text(marks->of[i]).text);
        }
    }
    return out;
}

GoalText goal_shortfall(const Marks *marks) {
    GoalText out;
    snprintf(out.text, sizeof out.text, "A win takes %.80s.", goal_demand(marks, 1, NULL).text);
    return out;
}

Verdict goal_win(const Marks *marks, const Counters *counters, Counter scored_by,
                 const char *deed) {
    Verdict verdict = {STATUS_WON, int_max(goal_stars(marks, counters), 1), counters->of[scored_by],
                       .lower_is_better = lower_is_better((int)scored_by)};
    snprintf(verdict.score_text, sizeof verdict.score_text, "%.31s",
             counter_text(scored_by, verdict.score).text);
    GoalText next = goal_demand(marks, is_earned(marks, 2, counters) ? 3 : 2, counters);
    if (next.text[0] == '\0') {
        snprintf(verdict.summary, sizeof verdict.summary, "%s", deed);
    } else {
        snprintf(verdict.summary, sizeof verdict.summary, "%s The next star takes %s.", deed,
                 next.text);
    }
    return verdict;
}

Verdict goal_end_run(const Marks *marks, const Counters *counters, Counter scored_by,
                     const char *deed) {
    Verdict verdict = {STATUS_LOST, .score = counters->of[scored_by]};
    if (goal_stars(marks, counters) > 0) {
        verdict = goal_win(marks, counters, scored_by, deed);
    } else {
        snprintf(verdict.score_text, sizeof verdict.score_text, "%.31s",
                 counter_text(scored_by, verdict.score).text);
        snprintf(verdict.summary, sizeof verdict.summary, "%.47s A star takes %s.", deed,
                 goal_demand(marks, 1, counters).text);
    }
    verdict.keeps_score = true;
    return verdict;
}
