// Searches in the centre line's tree of strips. A smooth run hugs its chord far more tightly than
// it fills a box, so even a point far from the line opens only a few strips on each level.
#include "physics/track/centerline.h"

#include <assert.h>

// A strip with its segments, `first` up to but not including `end`.
typedef struct Branch {
    int node, first, end;
} Branch;

static Branch root(const Centerline *line) {
    assert(line->segments > 0);
    return (Branch){1, 0, line->segments};
}

static bool is_leaf(Branch branch) {
    return branch.end - branch.first <= STRIP_LEAF;
}

static Branch half(Branch branch, bool later) {
    int middle = (branch.first + branch.end) / 2;
    return later ? (Branch){2 * branch.node + 1, middle, branch.end}
                 : (Branch){2 * branch.node, branch.first, middle};
}

typedef struct Search {
    const Centerline *line;
    Vec2 point;
    int first, end;  // the segments to look at
    double distance; // the best so far, or the reach that must be passed
    int segment;
} Search;

static bool is_searched(const Search *search, Branch branch) {
    return branch.first < search->end && branch.end > search->first;
}

// With no division or branch: a search spends most of its time here.
static double squared_to_chord(const Strip *strip, Vec2 point) {
    Vec2 offset = vec2_sub(point, strip->middle);
    double beyond = fabs(vec2_dot(offset, strip->axis)) - strip->half_length;
    double along = (beyond + fabs(beyond)) / 2, across = vec2_cross(strip->axis, offset);
    return along * along + across * across;
}

static void search_leaf(Search *search, Branch branch) {
    const Knot *knots = search->line->knots;
    int end = int_min(branch.end, search->end);
    for (int i = int_max(branch.first, search->first); i < end; i++) {
        double distance = segment_distance(knots[i].pos, knots[i + 1].pos, search->point);
        if (distance < search->distance || (distance == search->distance && i < search->segment)) {
            search->distance = distance;
            search->segment = i;
        }
    }
}

static void find_nearest(Search *search, Branch whole) {
    struct Waiting {
        Branch branch;
        double bound; // no segment of the branch is nearer
    } stack[32] = {{whole, 0}};
    for (int count = 1; count > 0;) {
        struct Waiting top = stack[--count];
        while (top.bound <= search->distance && is_searched(search, top.branch)) {
            if (is_leaf(top.branch)) {
                search_leaf(search, top.branch);
                break;
            }
            const Strip *halves = &search->line->strips[half(top.branch, false).node];
            double early = sqrt(squared_to_chord(&halves[0], search->point)) - halves[0].bulge;
            double late = sqrt(squared_to_chord(&halves[1], search->point)) - halves[1].bulge;
            bool later = late < early;
            stack[count++] = (struct Waiting){half(top.branch, !later), scalar_max(early, late)};
            top = (struct Waiting){half(top.branch, later), scalar_min(early, late)};
        }
    }
}

Spot centerline_nearest_in(const Centerline *line, Stretch stretch, Vec2 point) {
    int end = stretch.first + stretch.count;
    Search search = {line, point, stretch.first, end, INFINITY, stretch.first};
    find_nearest(&search, root(line));
    if (end > line->segments) {
        search.first = 0;
        search.end = end - line->segments;
        find_nearest(&search, root(line));
    }
    return centerline_project(line, search.segment, point);
}

Spot centerline_nearest(const Centerline *line, Vec2 point) {
    return centerline_nearest_in(line, (Stretch){0, line->segments}, point);
}

// The first segment, going forward or backward, whose far end is out of reach; or -1.
static int find_exit(const Search *search, Branch branch, bool forward) {
    const Strip *strip = &search->line->strips[branch.node];
    const Knot *knots = search->line->knots;
    int first = int_max(branch.first, search->first), end = int_min(branch.end, search->end);
    if (first >= end) {
        return -1;
    }
    double furthest = scalar_max(vec2_distance(knots[branch.first].pos, search->point),
                                 vec2_distance(knots[branch.end].pos, search->point));
    if (furthest + strip->bulge <= search->distance) {
        return -1;
    }
    if (!is_leaf(branch)) {
        int found = find_exit(search, half(branch, !forward), forward);
        return found >= 0 ? found : find_exit(search, half(branch, forward), forward);
    }
    for (int n = 0; n < end - first; n++) {
        int i = forward ? first + n : end - 1 - n;
        if (vec2_distance(knots[i + forward].pos, search->point) > search->distance) {
            return i;
        }
    }
    return -1;
}

// How many segments past `segment` the line goes before it leaves the search's reach.
static int count_within(Search search, int segment, bool forward) {
    const Centerline *line = search.line;
    search.first = forward ? segment : 0;
    search.end = forward ? line->segments : segment + 1;
    int found = find_exit(&search, root(line), forward);
    if (found < 0 && line->closed) {
        search.first = 0;
        search.end = line->segments;
        found = find_exit(&search, root(line), forward);
        if (found < 0) {
            return line->segments;
        }
    } else if (found < 0) {
        found = forward ? line->segments - 1 : 0;
    }
    return ((forward ? found - segment : segment - found) + line->segments) % line->segments;
}

Stretch centerline_stretch(const Centerline *line, Spot spot, Vec2 point, double reach) {
    Search search = {.line = line, .point = point, .distance = reach};
    int segment = (int)spot.segment;
    int ahead = int_min(count_within(search, segment, true), line->segments - 1);
    int behind = int_min(count_within(search, segment, false), line->segments - 1 - ahead);
    return (Stretch){(segment - behind + line->segments) % line->segments, behind + 1 + ahead};
}

typedef struct Tour {
    const Centerline *line;
    Box view;
    double tolerance;
    PieceVisit visit;
    void *context;
    int room; // it gives up after this many more pieces
} Tour;

static void visit_piece(Tour *tour, int first, int end) {
    tour->room--;
    if (tour->visit) {
        tour->visit(&tour->line->knots[first], &tour->line->knots[end], tour->context);
    }
}

static void visit_branch(Tour *tour, Branch branch) {
    const Strip *strip = &tour->line->strips[branch.node];
    const Knot *knots = tour->line->knots;
    Box chord = box_between(knots[branch.first].pos, knots[branch.end].pos);
    if (tour->room < 0 ||
        !box_overlaps(box_grow(chord, strip->bulge + strip->widest), tour->view)) {
        return;
    }
    if (strip->bulge + strip->flare <= tour->tolerance) {
        visit_piece(tour, branch.first, branch.end);
    } else if (is_leaf(branch)) {
        for (int i = branch.first; i < branch.end; i++) {
            visit_piece(tour, i, i + 1);
        }
    } else {
        visit_branch(tour, half(branch, false));
        visit_branch(tour, half(branch, true));
    }
}

void centerline_visit(const Centerline *line, Box view, double tolerance, PieceVisit visit,
                      void *context) {
    visit_branch(&(Tour){line, view, tolerance, visit, context, line->segments}, root(line));
}

double centerline_tolerance(const Centerline *line, Box view, double finest, int most) {
    assert(most > 0);
    Tour tour = {line, view, scalar_max(finest, CENTERLINE_ROUNDING), .room = most};
    for (visit_branch(&tour, root(line)); tour.room < 0; visit_branch(&tour, root(line))) {
        tour.tolerance *= 1.25;
        tour.room = most;
    }
    return tour.tolerance;
}
