#include "formats/circuit/join.h"

// Ends this close, in metres, meet, whatever the order and direction of their lines.
#define TOUCHING 1.0
// A line may also follow the one before it across a gap like those between points, up to this.
#define WIDEST_BRIDGE 50.0
// More lines than this must come in order, which keeps the time linear.
#define MOST_LINES_TO_SEARCH 2000

typedef struct Chain {
    Survey *survey;
    List points;                    // of SurveyPoint
    double touching, bridge, pause; // the widest gap of each sort
    bool failed;                    // out of memory
} Chain;

static SurveyPoint *chain_point(const Chain *chain, int index) {
    return list_at(&chain->points, index, sizeof(SurveyPoint));
}

static const SurveyPoint *line_point(const Chain *chain, const SurveyLine *line, bool backward,
                                     int index) {
    return survey_point(chain->survey, line->first + (backward ? line->count - 1 - index : index));
}

static double from_tail(const Chain *chain, const SurveyPoint *to) {
    return vec2_distance(chain_point(chain, chain->points.count - 1)->point.pos, to->point.pos);
}

static double gap_to(const Chain *chain, const SurveyLine *line, bool backward) {
    return from_tail(chain, line_point(chain, line, backward, 0));
}

static void append(Chain *chain, SurveyLine *line, bool backward) {
    bool shares_end = chain->points.count > 0 && gap_to(chain, line, backward) <= chain->touching;
    for (int i = shares_end ? 1 : 0; i < line->count && !chain->failed; i++) {
        SurveyPoint *added = list_push(&chain->points, sizeof *added);
        chain->failed = !added;
        if (added) {
            *added = *line_point(chain, line, backward, i);
        }
    }
    line->joined = true;
}

static void reverse(Chain *chain) {
    for (int low = 0, high = chain->points.count - 1; low < high; low++, high--) {
        SurveyPoint kept = *chain_point(chain, low);
        *chain_point(chain, low) = *chain_point(chain, high);
        *chain_point(chain, high) = kept;
    }
}

// A chain that ends nearer to its own start than to a line is a whole lap, so that line is another
// thing, such as a pit lane. One that leads straight back is a copy.
static bool can_append(const Chain *chain, const SurveyLine *line, bool backward, double reach) {
    double gap = gap_to(chain, line, backward);
    if (line->joined || gap > reach) {
        return false;
    }
    int count = chain->points.count;
    bool whole_lap = count > 1 && from_tail(chain, chain_point(chain, 0)) <= gap;
    bool copy = count > 1 && line->count > 1 &&
                vec2_equal(chain_point(chain, count - 2)->point.pos,
                           line_point(chain, line, backward, 1)->point.pos);
    return !whole_lap && !copy;
}

static bool append_if_touching(Chain *chain, SurveyLine *line) {
    bool backward = gap_to(chain, line, true) < gap_to(chain, line, false);
    bool touches = can_append(chain, line, backward, chain->touching);
    if (touches) {
        append(chain, line, backward);
    }
    return touches;
}

// Gives the index of the line that it put after line `last`, or -1.
static int append_next(Chain *chain, int last) {
    int count = chain->survey->lines.count;
    SurveyLine *next = survey_line(chain->survey, (last + 1) % count);
    if (next->resumes && !next->joined && gap_to(chain, next, false) <= chain->pause) {
        append(chain, next, false);
        return last + 1;
    }
    if (append_if_touching(chain, next)) {
        return last + 1;
    }
    for (int i = 0; count <= MOST_LINES_TO_SEARCH && i < count; i++) {
        if (append_if_touching(chain, survey_line(chain->survey, i))) {
            return i;
        }
    }
    if (can_append(chain, next, false, chain->bridge)) {
        append(chain, next, false);
        return last + 1;
    }
    return -1;
}

static void extend(Chain *chain) {
    for (int last = 0; last >= 0 && !chain->failed;) {
        last = append_next(chain, last);
    }
}

static bool check_all_joined(const Chain *chain, Error *error) {
    const Survey *survey = chain->survey;
    for (int i = 0; i < survey->lines.count; i++) {
        const SurveyLine *line = survey_line(survey, i);
        if (!line->joined) {
            return error_at(error, survey_place(survey, survey_point(survey, line->first)->mark),
                            "the file has %d separate lines, and the one that starts here does not "
                            "join the first end to end; keep one, or join them in order",
                            survey->lines.count);
        }
    }
    return true;
}

bool join_lines(Survey *survey, Error *error) {
    if (survey->lines.count == 1) {
        return true;
    }
    SurveySize size;
    if (!survey_measure(survey, &size, error)) {
        return false;
    }
    // On a model circuit, a metre spans several points.
    Chain chain = {survey, .touching = scalar_min(TOUCHING, size.widest_gap / 10),
                   .bridge = scalar_min(WIDEST_BRIDGE, size.widest_gap), .pause = size.length};
    append(&chain, survey_line(survey, 0), false);
    extend(&chain);
    // Then from the other end, where lines must touch: one that only starts near is a road's other
    // edge.
    chain.pause = chain.bridge = -1;
    reverse(&chain);
    extend(&chain);
    reverse(&chain);
    if (chain.failed || !check_all_joined(&chain, error)) {
        list_free(&chain.points);
        return chain.failed ? survey_out_of_memory(survey, error) : false;
    }
    list_free(&survey->points);
    survey->points = chain.points;
    survey->lines.count = 1;
    survey_line(survey, 0)->count = chain.points.count;
    return true;
}
