#include "parts/cups.h"

#include "parts/slopes.h"

#define BOTTOM_SHARE 0.72 // of the mouth's width
#define DEPTH_SHARE 0.8   // of the radius, above the centre and below it
#define CUP_FRICTION 0.6

enum {
    FULL_TICKS = 24 // long enough to see the last ball land
};

static const Field cup_rows[] = {
    {KEY(CupRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(CupRecord, radius), AS_RADIUS, .initial = {0.45}, .help = "Half the width of its mouth."},
    {OPTIONAL_KEY(CupRecord, holds), AS_INT(1, LIMIT_BALLS), .initial = {5},
     .help = "With this many balls in it, it takes them away. By default it keeps them."},
    {KEY(CupRecord, emptied), AS_INT(0, INT32_MAX), .of_run = true,
     .help = "The balls taken away so far."},
    NAME_ROW(CupRecord),
    CARRIER_ROW(CupRecord),
};
const FieldTable cup_table = {"cup", TABLE_OF(CupRecord, cup_rows), .part_type = PART_CUP};

static const CupRecord *record_of(const Cups *cups, int index) {
    return list_at(cups->records, index, sizeof(CupRecord));
}

// From the left lip, down and across, to the right lip.
static void find_corners(Vec2 pos, double radius, Vec2 corners[4]) {
    corners[0] = vec2_along(pos, vec2(-1, DEPTH_SHARE), radius);
    corners[1] = vec2_along(pos, vec2(-BOTTOM_SHARE, -DEPTH_SHARE), radius);
    corners[2] = vec2_along(pos, vec2(BOTTOM_SHARE, -DEPTH_SHARE), radius);
    corners[3] = vec2_along(pos, vec2(1, DEPTH_SHARE), radius);
}

static Vec2 centre_above(const Segment *bottom, double radius) {
    return vec2_along(slope_middle(bottom), vec2(0, DEPTH_SHARE), radius);
}

Vec2 cup_pos(const Cups *cups, int index) {
    Segment bottom = world_segment(cups->world, cups->first_segment + CUP_SIDES * index);
    return centre_above(&bottom, record_of(cups, index)->radius);
}

// The first cup that a point is in and whose radius is at least `size`, or -1.
static int cup_around(const Cups *cups, Vec2 point, double size) {
    for (int i = 0; i < cups->records->count; i++) {
        Vec2 offset = vec2_sub(point, cups->places[i]);
        double radius = record_of(cups, i)->radius, depth = DEPTH_SHARE * radius;
        if (size <= radius && fabs(offset.y) < depth &&
            fabs(offset.x) < radius * scalar_lerp(BOTTOM_SHARE, 1, (offset.y / depth + 1) / 2)) {
            return i;
        }
    }
    return -1;
}

static int cup_holding(const Cups *cups, int index) {
    Ball ball = world_ball(cups->world, index);
    return ball.fixed ? -1 : cup_around(cups, ball.pos, 0);
}

static int cup_holding_body(const Cups *cups, int id) {
    Body body = body_get(cups->machine->world, id);
    return body.fixed || body.gone || machine_is_placed(cups->machine, id)
               ? -1
               : cup_around(cups, body.center, body.reach);
}

bool cups_fit(const Cups *cups, const Body *body) {
    bool fits = false;
    for (int i = 0; i < cups->records->count; i++) {
        fits = fits || body->reach <= record_of(cups, i)->radius;
    }
    return fits && !body->fixed && !body->gone;
}

static void count_inside(const Cups *cups) {
    int balls = cups->records->count > 0 ? world_counts(cups->world).balls : 0;
    for (int i = 0; i < cups->records->count; i++) {
        cups->places[i] = cup_pos(cups, i);
        cups->of[i].inside = 0;
    }
    for (int i = 0; i < balls; i++) {
        int cup = cup_holding(cups, i);
        if (cup >= 0) {
            cups->of[cup].inside++;
        }
    }
    for (int id = 0; id < cups->machine->bodies && cups->records->count > 0; id++) {
        int cup = cup_holding_body(cups, id);
        if (cup >= 0) {
            cups->of[cup].inside++;
        }
    }
}

Cups cups_create(Store *store, World *world, const List *records, int most_balls) {
    Cups cups = {world, records, .first_segment = world_counts(world).segments};
    cups.of = store_state(store, (size_t)records->count * sizeof *cups.of);
    cups.places = store_scratch(store, records->count, sizeof *cups.places);
    cups.leaving = store_scratch(store, records->count > 0 ? most_balls : 0, sizeof *cups.leaving);
    for (int i = 0; i < records->count; i++) {
        Vec2 corners[4];
        find_corners(record_of(&cups, i)->pos, record_of(&cups, i)->radius, corners);
        for (int side = 0; side < CUP_SIDES; side++) {
            int from = (side + 1) % CUP_SIDES;
            world_add_segment(world, &(Segment){corners[from], corners[from + 1], .bounce = 0,
                                                .friction = CUP_FRICTION});
        }
        cups.of[i].emptied = record_of(&cups, i)->emptied;
    }
    return cups;
}

void cups_watch(Cups *cups, const Machine *machine) {
    cups->machine = machine;
    count_inside(cups);
}

static void take_bodies(const Cups *cups) {
    for (int id = 0; id < cups->machine->bodies; id++) {
        int cup = cup_holding_body(cups, id);
        if (cup >= 0 && cups->of[cup].full_ticks == FULL_TICKS) {
            body_remove(cups->machine->world, id);
        }
    }
}

static int list_leaving(const Cups *cups) {
    int count = 0;
    for (int i = 0, balls = world_counts(cups->world).balls; i < balls; i++) {
        int cup = cup_holding(cups, i);
        if (cup >= 0 && cups->of[cup].full_ticks == FULL_TICKS) {
            cups->leaving[count++] = i;
        }
    }
    return count;
}

int cups_count(const Cups *cups, Sim *sim) {
    bool emptying = false;
    count_inside(cups);
    for (int i = 0; i < cups->records->count; i++) {
        const CupRecord *record = record_of(cups, i);
        Cup *cup = &cups->of[i];
        bool full = record->has_holds && cup->inside >= record->holds;
        cup->full_ticks = full ? cup->full_ticks % FULL_TICKS + 1 : 0;
        if (cup->full_ticks == FULL_TICKS) {
            emptying = true;
            cup->emptied += int_min(cup->inside, INT32_MAX - cup->emptied);
            cup->inside = 0;
            sim_cue(sim, (Cue){CUE_REWARD, cups->places[i], .size = 2 * record->radius,
                               .strength = 0.5});
        }
    }
    if (!emptying) {
        return 0;
    }
    take_bodies(cups);
    return list_leaving(cups);
}

int cups_inside(const Cups *cups) {
    int inside = 0;
    for (int i = 0; i < cups->records->count; i++) {
        inside += cups->of[i].inside;
    }
    return inside;
}

double cups_caught(const Cups *cups) {
    double total = 0;
    for (int i = 0; i < cups->records->count; i++) {
        total +=
            (double)cups->of[i].inside + (record_of(cups, i)->has_holds ? cups->of[i].emptied : 0);
    }
    return total;
}

void cup_set_velocity(const Cups *cups, int index, Vec2 vel) {
    for (int side = 0; side < CUP_SIDES; side++) {
        int at = cups->first_segment + CUP_SIDES * index + side;
        Segment segment = world_segment(cups->world, at);
        segment.vel = vel;
        world_set_segment(cups->world, at, &segment);
    }
}

Box cups_reach(const List *records) {
    Box reach = box_empty();
    for (int i = 0; i < records->count; i++) {
        const CupRecord *record = list_at(records, i, sizeof *record);
        reach = box_join(reach, box_around(record->pos, record->radius));
    }
    return reach;
}

void cups_report(const Cups *cups, JsonWriter *json) {
    if (cups->records->count == 0) {
        return;
    }
    json_open_rows(json, "cups");
    for (int i = 0; i < cups->records->count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", cup_pos(cups, i));
        json_put_number(json, "inside", cups->of[i].inside);
        json_put_number(json, "emptied", cups->of[i].emptied);
        json_close(json);
    }
    json_close(json);
}

void cups_capture(const Cups *cups, List *records) {
    for (int i = 0; i < records->count; i++) {
        CupRecord *record = list_at(records, i, sizeof *record);
        // The centre is worked out from the bottom, which would add rounding to one that stood
        // still.
        if (vec2_distance(record->pos, cup_pos(cups, i)) > 1e-9) {
            record->pos = point_in_range(cup_pos(cups, i));
        }
        record->emptied = cups->of[i].emptied;
    }
}

void cups_draw(const Cups *cups, double blend, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_YELLOW), stage = canvas_ink(canvas, INK_STAGE);
    for (int i = 0; i < cups->records->count; i++) {
        const CupRecord *record = record_of(cups, i);
        Segment bottom = slope_shown(cups->world, cups->first_segment + CUP_SIDES * i, blend);
        Vec2 corners[4];
        find_corners(centre_above(&bottom, record->radius), record->radius, corners);
        canvas_polygon(canvas, corners, COUNT_OF(corners),
                       color_mix(stage, color, cups->of[i].inside > 0 ? 0.26 : 0.12));
        canvas_path(canvas, corners, COUNT_OF(corners), 4, color);
        canvas_dot(canvas, corners[0], 4, color);
        canvas_dot(canvas, corners[3], 4, color);
        if (record->has_holds && record->radius > canvas_metres(canvas, 14)) {
            canvas_label(canvas, slope_middle(&bottom), vec2(0, -14), color, "%.0f",
                         (double)cups->of[i].inside + cups->of[i].emptied);
        }
    }
}
