#include "parts/level/lines.h"

#define ROUNDING 1e-9 // a line that was cut to fit must fit when it is drawn again

static Segment segment_of(Line line) {
    return (Segment){line.from, line.to, .bounce = WORLD_INHERIT, .friction = WORLD_INHERIT};
}

Lines lines_create(World *world, const LevelGoal *goal, Box bounds) {
    Lines lines = {world,
                   goal,
                   {point_in_range(bounds.min), point_in_range(bounds.max)},
                   world_counts(world).segments};
    lines_add(&lines, goal->lines.items, goal->lines.count);
    return lines;
}

void lines_add(const Lines *lines, const Line *added, int count) {
    for (int i = 0; i < count; i++) {
        Segment segment = segment_of(added[i]);
        world_add_segment(lines->world, &segment);
    }
}

int lines_count(const Lines *lines) {
    return world_counts(lines->world).segments - lines->first_segment -
           (lines->tail ? lines->tail->segments : 0);
}

Line lines_at(const Lines *lines, int index) {
    Segment segment = world_segment(lines->world, lines->first_segment + index);
    return (Line){segment.from, segment.to};
}

double lines_ink(const Lines *lines, int except) {
    double ink = lines->tail ? lines->tail->ink : 0;
    for (int i = 0; i < lines_count(lines); i++) {
        ink += i == except ? 0 : line_length(lines_at(lines, i));
    }
    return ink;
}

int lines_pick(const Lines *lines, Vec2 point, double reach) {
    int picked = -1;
    for (int i = 0; i < lines_count(lines); i++) {
        Line line = lines_at(lines, i);
        double distance = segment_distance(line.from, line.to, point);
        if (distance < reach) {
            reach = distance;
            picked = i;
        }
    }
    return picked;
}

double lines_distance(const Lines *lines, Vec2 point) {
    int nearest = lines_pick(lines, point, INFINITY);
    if (nearest < 0) {
        return INFINITY;
    }
    Line line = lines_at(lines, nearest);
    return segment_distance(line.from, line.to, point);
}

// A stretch of a line, as shares of its length. It is empty unless `enter` is less than `leave`.
typedef struct Stretch {
    double enter, leave;
} Stretch;

static Stretch narrow(Stretch stretch, double from, double to, double low, double high) {
    if (from == to) {
        return from > low && from < high ? stretch : (Stretch){0, 0};
    }
    double at_low = (low - from) / (to - from), at_high = (high - from) / (to - from);
    return (Stretch){scalar_max(stretch.enter, scalar_min(at_low, at_high)),
                     scalar_min(stretch.leave, scalar_max(at_low, at_high))};
}

static Stretch stretch_inside(Line line, Box box) {
    Stretch across = narrow((Stretch){0, 1}, line.from.x, line.to.x, box.min.x, box.max.x);
    return narrow(across, line.from.y, line.to.y, box.min.y, box.max.y);
}

double lines_ink_left(const Lines *lines, int except) {
    return scalar_max(lines->goal->ink - lines_ink(lines, except), 0);
}

double lines_free_share(const Lines *lines, Line line) {
    double share = 1;
    for (int i = 0; i < lines->goal->no_ink.count; i++) {
        const Box *zone = list_at(&lines->goal->no_ink, i, sizeof *zone);
        Stretch inside = stretch_inside(line, *zone);
        if ((inside.leave - inside.enter) * line_length(line) > ROUNDING) {
            share = scalar_min(share, inside.enter);
        }
    }
    return share;
}

Line lines_fit(const Lines *lines, Line wanted, int index) {
    Line line = {box_clamp(lines->bounds, wanted.from), box_clamp(lines->bounds, wanted.to)};
    double length = line_length(line), ink = lines_ink_left(lines, index);
    double share =
        scalar_min(length > ink + ROUNDING ? ink / length : 1, lines_free_share(lines, line));
    return share < 1 ? (Line){line.from, vec2_lerp(line.from, line.to, share)} : line;
}

const char *lines_draw(const Lines *lines, Line wanted, int index) {
    Line line = lines_fit(lines, wanted, index);
    if (lines_ink_left(lines, index) < SHORTEST_LINE - ROUNDING) {
        return "Out of ink: shorten or erase a line";
    }
    if (line_length(line) < SHORTEST_LINE - ROUNDING) {
        return line_length(wanted) < SHORTEST_LINE ? "That line is too short"
                                                   : "You cannot draw there";
    }
    if (index < 0 && lines_count(lines) == MOST_LINES) {
        return "No room for another line: erase one";
    }
    Segment segment = segment_of(line);
    if (index < 0) {
        world_add_segment(lines->world, &segment);
    } else {
        world_set_segment(lines->world, lines->first_segment + index, &segment);
    }
    return NULL;
}

void lines_erase(const Lines *lines, int index) {
    world_remove_segment(lines->world, lines->first_segment + index);
}

bool lines_capture(const Lines *lines, List *records) {
    bool has_room = list_resize(records, lines_count(lines), sizeof(Line));
    for (int i = 0; has_room && i < records->count; i++) {
        *(Line *)list_at(records, i, sizeof(Line)) = lines_at(lines, i);
    }
    return has_room;
}
