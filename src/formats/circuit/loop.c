// Every way round is tried. The longest is the circuit and the others are its shorter layouts,
// except that a pit lane can be a little longer than the straight beside it.
#include "formats/circuit/loop.h"

#include "base/scalar.h"

#include <stdlib.h>

// Costs, as shares of the network's length. Turning off at a junction costs more than a pit lane
// gains, and leaving a line before its end costs more still, since a mapper drew it whole.
#define TURN_COST 0.02
#define SPLIT_COST 0.05

enum {
    MOST_STEPS = 20000000,
    MOST_FORKS = 1000, // on one way round
};

// How the path has been through a junction.
typedef struct Visit {
    int roads; // those still open there
    int count;
    Vec2 way;
} Visit;

typedef struct Search {
    const Network *network;
    bool *closed; // for each road: it is on the path, or has been ruled out
    Visit *visits;
    int *path, depth;
    int steps;
    double best;
    Loop *loop; // with room for every road
} Search;

static int first_open(const Search *search, int end) {
    while (end >= 0 && search->closed[end / 2]) {
        end = search->network->ends[end].next;
    }
    return end;
}

static int first_open_at(const Search *search, int junction) {
    return first_open(search, search->network->junctions[junction].first);
}

static double close_road(Search *search, int road) {
    search->closed[road] = true;
    search->visits[search->network->ends[2 * (size_t)road].junction].roads--;
    search->visits[search->network->ends[2 * (size_t)road + 1].junction].roads--;
    return search->network->roads[road].length;
}

// Closes the road to a dead end, and those that this leaves as one. Gives their length.
static double prune(Search *search, int junction) {
    double length = 0;
    while (search->visits[junction].roads == 1) {
        int end = first_open_at(search, junction);
        length += close_road(search, end / 2);
        junction = search->network->ends[end ^ 1].junction;
    }
    return length;
}

static bool is_inside_line(const Network *network, int end) {
    const SurveyLine *line = survey_line(network->survey, network->roads[end / 2].line);
    int point = network->ends[end].point;
    return point != line->first && point != line->first + line->count - 1;
}

static double turn_cost(const Network *network, int in, int out) {
    const RoadEnd *from = &network->ends[in], *to = &network->ends[out];
    if (network_doubles_back(network, in, out)) {
        return INFINITY;
    }
    if (network->junctions[from->junction].ends == 2 || from->point == to->point) {
        return 0;
    }
    double turn = scalar_min(2 * vec2_length(vec2_add(from->way, to->way)), 1); // 1 from 29 degrees
    bool splits = is_inside_line(network, in) || is_inside_line(network, out);
    return network->length * (TURN_COST * turn + (splits ? SPLIT_COST : 0));
}

// A lap comes to a junction again only to cross itself.
static bool may_pass(const Search *search, int in, int out) {
    const RoadEnd *from = &search->network->ends[in], *to = &search->network->ends[out];
    const Visit *visit = &search->visits[from->junction];
    return visit->count == 0 || (visit->count == 1 && vec2_dot(from->way, to->way) < -0.5 &&
                                 fabs(vec2_cross(visit->way, to->way)) > 0.5);
}

static void pass(Search *search, int out) {
    const RoadEnd *end = &search->network->ends[out];
    Visit *visit = &search->visits[end->junction];
    visit->way = visit->count++ == 0 ? end->way : visit->way;
    search->closed[out / 2] = true;
    search->path[search->depth++] = out;
}

static void offer(Search *search, double merit) {
    if (merit > search->best) {
        search->best = merit;
        search->steps += search->depth;
        search->loop->ends.count = search->depth;
        search->loop->length = 0;
        for (int i = 0; i < search->depth; i++) {
            ((int *)search->loop->ends.items)[i] = search->path[i];
            search->loop->length += search->network->roads[search->path[i] / 2].length;
        }
    }
}

// Drives on from a road's end. It recurses only at forks.
static void drive(Search *search, int out, double merit, int forks) {
    const Network *network = search->network;
    int depth = search->depth;
    search->steps = forks > MOST_FORKS ? MOST_STEPS : search->steps;
    while (out >= 0 && merit > -INFINITY && search->steps++ < MOST_STEPS) {
        pass(search, out);
        const Road *road = &network->roads[out / 2];
        merit +=
            survey_line(network->survey, road->line)->is_pit_lane ? -road->length : road->length;
        int in = out ^ 1, junction = network->ends[in].junction;
        if (junction == network->ends[search->path[0]].junction) {
            offer(search, merit - turn_cost(network, in, search->path[0]));
        }
        out = -1;
        for (int end = network->junctions[junction].first; end >= 0 && search->steps++ < MOST_STEPS;
             end = network->ends[end].next) {
            if (!search->closed[end / 2] && may_pass(search, in, end)) {
                if (out >= 0) {
                    drive(search, out, merit - turn_cost(network, in, out), forks + 1);
                }
                out = end;
            }
        }
        merit -= out >= 0 ? turn_cost(network, in, out) : 0;
    }
    while (search->depth > depth) {
        int end = search->path[--search->depth];
        search->closed[end / 2] = false;
        search->visits[network->ends[end].junction].count--;
    }
}

static void search_all(Search *search) {
    const Network *network = search->network;
    for (int end = 0; end < 2 * network->road_count; end++) {
        search->visits[network->ends[end].junction].roads++;
    }
    for (int end = 0; end < 2 * network->road_count; end++) {
        search->loop->dead_ends += prune(search, network->ends[end].junction);
    }
    // A loop is found from its first road in the file, which thus gives its start and direction.
    for (int end = 0; end < 2 * network->road_count && search->steps < MOST_STEPS; end += 2) {
        if (!search->closed[end / 2]) {
            drive(search, end, 0, 0);
            close_road(search, end / 2);
            prune(search, network->ends[end].junction);
            prune(search, network->ends[end + 1].junction);
        }
    }
}

bool loop_find(const Network *network, Loop *loop, Error *error) {
    const Survey *survey = network->survey;
    size_t count = (size_t)survey->points.count;
    *loop = (Loop){0};
    Search search = {network,
                     calloc(count, sizeof(bool)),
                     calloc(count, sizeof(Visit)),
                     calloc(count, sizeof(int)),
                     .best = -INFINITY,
                     .loop = loop};
    bool has_memory = search.closed && search.visits && search.path &&
                      list_resize(&loop->ends, network->road_count, sizeof(int));
    loop->ends.count = 0;
    if (has_memory) {
        search_all(&search);
    }
    free(search.closed);
    free(search.visits);
    free(search.path);
    if (!has_memory) {
        return survey_out_of_memory(survey, error);
    }
    return search.steps < MOST_STEPS ||
           error_at(error, survey_point_place(survey, 0),
                    "the file's %d lines have too many ways round to choose one; keep the "
                    "circuit's lines alone",
                    survey->lines.count);
}
