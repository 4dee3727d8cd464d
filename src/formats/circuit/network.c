#include "formats/circuit/network.h"

#include "base/scalar.h"

#include <stdlib.h>

// An end this near, in metres, to a point inside a line branches off there.
#define ON_THE_LINE 0.05
// A gap that was meant to be the widest may come out a little over it.
#define GAP_SLACK 1.02

enum {
    MOST_NEIGHBOURS = 1024 // looked at on each side of an end, which keeps the time near linear
};

typedef struct Vertex {
    int line;   // -1 in a line of no length
    int parent; // in its set of points that are one junction
    bool is_end, is_met;
    bool is_loose; // an end that had met nothing when this round began
} Vertex;

// The points are sorted along a direction that roads seldom keep to, so near ones come together.
typedef struct Rank {
    double key;
    int point;
} Rank;

typedef struct Builder {
    const Survey *survey;
    Vertex *vertices;
    Rank *ranks;
    int count; // of ranks
} Builder;

static int compare_ranks(const void *a, const void *b) {
    const Rank *first = a, *second = b;
    return first->key != second->key ? (first->key > second->key ? 1 : -1)
                                     : first->point - second->point;
}

static int root_of(Vertex *vertices, int point) {
    while (vertices[point].parent != point) {
        point = vertices[point].parent = vertices[vertices[point].parent].parent;
    }
    return point;
}

static void meet(Vertex *vertices, int a, int b) {
    vertices[a].is_met = vertices[b].is_met = true;
    vertices[root_of(vertices, a)].parent = root_of(vertices, b);
}

// Gives the distance of the nearest point within `reach` that the end may meet. With `meets`, it
// meets them all.
static double look_round(const Builder *builder, int rank, double reach, bool meets) {
    int end = builder->ranks[rank].point;
    double nearest = INFINITY;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = rank + side;
             i >= 0 && i < builder->count && abs(i - rank) <= MOST_NEIGHBOURS &&
             fabs(builder->ranks[i].key - builder->ranks[rank].key) <=
                 (meets ? reach : scalar_min(reach, nearest));
             i += side) {
            int other = builder->ranks[i].point;
            const Vertex *vertex = &builder->vertices[other];
            double gap = survey_gap(builder->survey, end, other);
            bool is_own = vertex->line == builder->vertices[end].line;
            bool may_meet =
                is_own
                    ? vertex->is_end && survey_line(builder->survey, vertex->line)->length > 4 * gap
                    : vertex->is_end || gap <= ON_THE_LINE;
            if (gap <= reach && may_meet) {
                nearest = scalar_min(nearest, gap);
                if (meets) {
                    meet(builder->vertices, end, other);
                }
            }
        }
    }
    return nearest;
}

static void meet_nearest(Builder *builder, bool ends_only, double reach) {
    builder->count = 0;
    for (int i = 0; i < builder->survey->points.count; i++) {
        Vertex *vertex = &builder->vertices[i];
        vertex->is_loose = vertex->is_end && !vertex->is_met;
        if (vertex->line >= 0 && (vertex->is_end || !ends_only)) {
            Vec2 pos = survey_point(builder->survey, i)->pos;
            builder->ranks[builder->count++] = (Rank){vec2_dot(pos, vec2(0.96, 0.28)), i};
        }
    }
    qsort(builder->ranks, (size_t)builder->count, sizeof(Rank), compare_ranks);
    for (int i = 0; i < builder->count; i++) {
        bool is_loose = builder->vertices[builder->ranks[i].point].is_loose;
        double nearest = is_loose ? look_round(builder, i, reach, false) : INFINITY;
        if (nearest <= reach) {
            look_round(builder, i, nearest + SURVEY_SAME_POINT, true);
        }
    }
}

// A loose line may also follow the one before it in the file, across a gap like those between its
// points or across a pause in the recording.
static void meet_in_order(const Builder *builder, SurveySize size) {
    for (int i = 1; i < builder->survey->lines.count; i++) {
        const SurveyLine *line = survey_line(builder->survey, i);
        const Vertex *start = &builder->vertices[line->first], *before = start - 1;
        double reach = line->resumes ? size.length : scalar_min(SURVEY_BRIDGE, size.widest_gap);
        if (start->is_end && before->is_end && !start->is_met && !before->is_met &&
            survey_gap(builder->survey, line->first - 1, line->first) <= reach) {
            meet(builder->vertices, line->first - 1, line->first);
        }
    }
}

static void add_end(Network *network, int end, int point, int far, Vertex *vertices) {
    int next = point, at = root_of(vertices, point);
    while (next != far && survey_gap(network->survey, point, next) <= SURVEY_SAME_POINT) {
        next += far > point ? 1 : -1;
    }
    Junction *junction = &network->junctions[at];
    Vec2 way = vec2_sub(survey_point(network->survey, next)->pos,
                        survey_point(network->survey, point)->pos);
    network->ends[end] =
        (RoadEnd){point, at, junction->ends > 0 ? junction->first : -1, vec2_unit(way)};
    *junction = (Junction){end, junction->ends + 1};
}

static void add_roads(Network *network, Vertex *vertices, int index) {
    const SurveyLine *line = survey_line(network->survey, index);
    double length = 0;
    for (int from = line->first, to = from + 1; to < line->first + line->count; to++) {
        length += survey_gap(network->survey, to - 1, to);
        if (vertices[to].is_end || vertices[to].is_met) {
            if (length > SURVEY_SAME_POINT) {
                add_end(network, 2 * network->road_count, from, to, vertices);
                add_end(network, 2 * network->road_count + 1, to, from, vertices);
                network->roads[network->road_count++] = (Road){index, length};
                network->length += length;
            }
            from = to;
            length = 0;
        }
    }
}

static void build(Network *network, Builder *builder, SurveySize size) {
    const Survey *survey = network->survey;
    for (int i = 0; i < survey->lines.count; i++) {
        const SurveyLine *line = survey_line(survey, i);
        bool is_road = line->length > SURVEY_SAME_POINT;
        for (int at = line->first, last = at + line->count - 1; at <= last; at++) {
            builder->vertices[at] =
                (Vertex){is_road ? i : -1, at, is_road && (at == line->first || at == last)};
        }
    }
    meet_nearest(builder, false, ON_THE_LINE);
    meet_nearest(builder, true, NETWORK_WIDEST_GAP * GAP_SLACK);
    meet_in_order(builder, size);
    for (int i = 0; i < survey->lines.count; i++) {
        add_roads(network, builder->vertices, i);
    }
}

bool network_build(Network *network, const Survey *survey, SurveySize size) {
    size_t count = (size_t)survey->points.count;
    *network = (Network){survey, calloc(count, sizeof(Road)), calloc(2 * count, sizeof(RoadEnd)),
                         calloc(count, sizeof(Junction))};
    Builder builder = {survey, calloc(count, sizeof(Vertex)), calloc(count, sizeof(Rank))};
    bool has_memory =
        network->roads && network->ends && network->junctions && builder.vertices && builder.ranks;
    if (has_memory) {
        build(network, &builder, size);
    }
    free(builder.vertices);
    free(builder.ranks);
    return has_memory;
}

void network_free(Network *network) {
    free(network->roads);
    free(network->ends);
    free(network->junctions);
}

bool network_doubles_back(const Network *network, int in, int out) {
    bool resumes = survey_line(network->survey, network->roads[out / 2].line)->resumes &&
                   network->ends[out].point == network->ends[in].point + 1;
    return !resumes && vec2_dot(network->ends[in].way, network->ends[out].way) > 0.998;
}
