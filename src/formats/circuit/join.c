#include "formats/circuit/join.h"

#include "base/scalar.h"
#include "formats/circuit/loop.h"

#include <assert.h>

// Ends this close, in metres, are one waypoint.
#define TOUCHING 1.0

enum {
    MOST_LOOSE_ENDS = 2000 // among which the narrowest gap is looked for
};

// Makes one line of a recording's segments, across pauses up to this wide.
static void bridge_pauses(Survey *survey, double widest) {
    int count = 1;
    for (int i = 1; i < survey->lines.count; i++) {
        const SurveyLine *line = survey_line(survey, i);
        if (line->resumes && survey_gap(survey, line->first - 1, line->first) <= widest) {
            survey_line(survey, count - 1)->count += line->count;
        } else {
            *survey_line(survey, count++) = *line;
        }
    }
    survey->lines.count = count;
}

static bool is_loose(const Network *network, int end) {
    return network->junctions[network->ends[end].junction].ends == 1;
}

// The end that carries on from this one, or -1 where the road stops, forks or doubles back.
static int onward(const Network *network, int in) {
    const Junction *junction = &network->junctions[network->ends[in].junction];
    int out = junction->first == in ? network->ends[in].next : junction->first;
    return junction->ends == 2 && !network_doubles_back(network, in, out) ? out : -1;
}

// Lists the roads that are in one row with the first, in its direction.
static bool find_stage(const Network *network, List *ends) {
    int start = 0;
    for (int i = 0; i < network->road_count && onward(network, start) >= 0; i++) {
        start = onward(network, start) ^ 1;
    }
    ends->count = 0;
    for (int end = start; end >= 0 && ends->count < network->road_count;
         end = onward(network, end ^ 1)) {
        ((int *)ends->items)[ends->count++] = end;
    }
    return ends->count == network->road_count && is_loose(network, start);
}

static bool refuse(const Survey *survey, const Network *network, Error *error) {
    int loose[MOST_LOOSE_ENDS], count = 0, at = survey_line(survey, 1)->first;
    double narrowest = INFINITY;
    for (int end = 0; end < 2 * network->road_count && count < MOST_LOOSE_ENDS; end++) {
        for (int i = 0; is_loose(network, end) && i < count; i++) {
            double gap =
                survey_gap(survey, network->ends[loose[i]].point, network->ends[end].point);
            if (gap < narrowest - 0.05 && loose[i] != (end ^ 1)) {
                narrowest = gap;
                at = network->ends[end].point;
            }
        }
        if (is_loose(network, end)) {
            loose[count++] = end;
        }
    }
    if (narrowest == INFINITY) {
        return error_at(error, survey_point_place(survey, at),
                        "the file has %d separate lines, and this one does not join the others "
                        "in a lap or a stage: they fork, or double back; keep one way through",
                        survey->lines.count);
    }
    return error_at(error, survey_point_place(survey, at),
                    "the file has %d separate lines, and this one does not join the others: there "
                    "is a gap of %.1f m here, and ends meet within %.0f m; close the gap, or keep "
                    "one way through",
                    survey->lines.count, narrowest, NETWORK_WIDEST_GAP);
}

static bool list_points(const Network *network, const List *ends, bool is_lap, double touching,
                        List *order) {
    bool listed = true;
    for (int i = 0, last = -1; i < ends->count + is_lap; i++) {
        int end = ((int *)ends->items)[i % ends->count];
        int from = network->ends[end].point, step = end % 2 == 0 ? 1 : -1;
        bool shares_end = last >= 0 && survey_gap(network->survey, last, from) <= touching;
        last = network->ends[end ^ 1].point;
        if (i == ends->count) { // back at the start, which stays as it is
            order->count -= shares_end;
            return listed && list_append(order, &from, sizeof from);
        }
        for (int at = shares_end ? from + step : from; at != last + step; at += step) {
            listed = listed && list_append(order, &at, sizeof at);
        }
    }
    return listed;
}

static bool join(Survey *survey, const Network *network, SurveySize size, Loop *loop, List *order,
                 Error *error) {
    // A short loop among long dead ends is a pit lane and its straight, on a lap with a gap in it.
    bool is_lap = loop->length > scalar_max(loop->dead_ends, network->length / 10);
    if (!is_lap && !(network->road_count > 0 && find_stage(network, &loop->ends))) {
        bridge_pauses(survey, size.length);
        return survey->lines.count == 1 || refuse(survey, network, error);
    }
    if (is_lap && loop->ends.count < network->road_count) {
        survey_note(survey,
                    "took the lap of %.0f m from the %d lines, and left out %.0f m of pit lane, "
                    "links or other roads",
                    loop->length, survey->lines.count, network->length - loop->length);
    }
    int strays = 0;
    for (int i = 0; i < survey->lines.count; i++) {
        strays += survey_line(survey, i)->count == 1;
    }
    if (strays > 0) {
        survey_note(survey, "left out %d line%s of one point", strays, strays == 1 ? "" : "s");
    }
    // On a model circuit, a metre spans several points.
    if (!list_points(network, &loop->ends, is_lap, scalar_min(TOUCHING, size.widest_gap / 10),
                     order)) {
        return survey_out_of_memory(survey, error);
    }
    assert(order->count > 0);
    const int *points = order->items;
    double gap = survey_gap(survey, points[0], points[order->count - 1]);
    if (gap > size.widest_gap && gap < size.length / 10) {
        survey_note(survey,
                    "joined the lines as a stage, since their ends leave a gap of %.1f m "
                    "(--set closed=true makes it a lap)",
                    gap);
    }
    return survey_keep(survey, order, error);
}

bool join_lines(Survey *survey, Error *error) {
    bridge_pauses(survey, SURVEY_BRIDGE); // wider ones may be between a map's ways
    SurveySize size;
    if (survey->lines.count == 1 || !survey_measure(survey, &size, error)) {
        return survey->lines.count == 1;
    }
    Network network;
    Loop loop = {0};
    List order = {0};
    bool joined = (network_build(&network, survey, size) || survey_out_of_memory(survey, error)) &&
                  loop_find(&network, &loop, error) &&
                  join(survey, &network, size, &loop, &order, error);
    network_free(&network);
    list_free(&loop.ends);
    list_free(&order);
    return joined;
}
