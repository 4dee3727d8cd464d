// The nearest point on a long centre line.
#include "physics/track/centerline.h"
#include "scatter.h"
#include "workload.h"

#define MEAN_RADIUS 10000.0

enum {
    WAYPOINTS = 100000,
    CHECKED_QUERIES = 100
};

typedef struct Method {
    Spot (*nearest)(const Centerline *line, Vec2 point);
    int queries; // too many to stay in the cache, unless each reads the whole line anyway
} Method;

typedef struct Survey {
    const Waypoint *waypoints;
    Centerline line;
    const Method *method;
    Vec2 *points;
    Spot *answers;
} Survey;

// It compares squares, so it takes no root.
static Spot scan(const Centerline *line, Vec2 point) {
    int nearest = 0;
    double least = INFINITY;
    for (int i = 0; i < line->segments; i++) {
        Vec2 from = line->knots[i].pos, to = line->knots[i + 1].pos;
        Vec2 gap = vec2_sub(point, vec2_lerp(from, to, segment_share(from, to, point)));
        if (vec2_dot(gap, gap) < least) {
            least = vec2_dot(gap, gap);
            nearest = i;
        }
    }
    return centerline_project(line, nearest, point);
}

// A winding loop, with bends of three sizes.
static Waypoint *make_waypoints(void) {
    Waypoint *waypoints = trial_array(WAYPOINTS, sizeof *waypoints);
    for (int i = 0; i < WAYPOINTS; i++) {
        double degrees = 360.0 * i / WAYPOINTS;
        double swing = 0.3 * trig_rotation(5 * degrees).sin +
                       0.05 * trig_rotation(37 * degrees).sin +
                       0.005 * trig_rotation(211 * degrees).sin;
        waypoints[i].pos = vec2_scale(trig_direction(degrees), MEAN_RADIUS * (1 + swing));
    }
    return waypoints;
}

static void build_line(Store *store, void *context) {
    Survey *survey = context;
    survey->line = centerline_create(store, survey->waypoints, WAYPOINTS, true, 10);
}

static void ask_all(void *context) {
    const Survey *survey = context;
    for (int i = 0; i < survey->method->queries; i++) {
        survey->answers[i] = survey->method->nearest(&survey->line, survey->points[i]);
    }
}

// Half of the points are on or beside the road, and half are anywhere around it.
static void measure(Trial trial, Result *result) {
    Survey survey = {.waypoints = make_waypoints(), .method = trial.contender};
    trial_need(store_create(build_line, &survey));
    int queries = survey.method->queries;
    survey.points = trial_array(queries, sizeof(Vec2));
    survey.answers = trial_array(queries, sizeof(Spot));
    Random random = random_seeded(1);
    for (int i = 0; i < queries; i++) {
        Vec2 on_road = survey.waypoints[random_below(&random, WAYPOINTS)].pos;
        survey.points[i] = i % 2 ? vec2_add(on_road, scatter_point(&random, -20, 20))
                                 : scatter_point(&random, -1.5 * MEAN_RADIUS, 1.5 * MEAN_RADIUS);
    }
    result->seconds = trial_time(ask_all, &survey) / queries;

    if (survey.method->nearest != scan) {
        int wrong = 0;
        for (int i = 0; i < CHECKED_QUERIES; i++) {
            Spot expected = scan(&survey.line, survey.points[i]);
            wrong += vec2_distance(survey.answers[i].pos, expected.pos) > 1e-6;
        }
        result_describe(result, "%d of %d wrong", wrong, CHECKED_QUERIES);
        result->flawed = wrong > 0;
    }
}

static const Contender methods[] = {
    {"carom", "Carom", &(const Method){centerline_nearest, 100000}},
    {"scan", "scan", &(const Method){scan, CHECKED_QUERIES}},
    {0},
};

const Workload track_workloads[] = {
    {"track", "query", NULL, methods, {"100x a scan", .at_least = 100}, .measure = measure},
    {0},
};
