#include "parts/bumpers.h"

#include "sim/record.h"

#define GLOW_TICKS 18.0

// Nothing reads a bumper's tag, but replays hash it.
#define HASHED_ROLE 2

static const Field bumper_rows[] = {
    {KEY(BumperRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(BumperRecord, radius), AS_RADIUS, .initial = {0.3}, .help = "Its radius."},
    {KEY(BumperRecord, kick), AS_NUMBER(0, LIMIT_SPEED, "m/s"), .initial = {5}, .essential = true,
     .help = "A ball that touches it moves away at least this fast."},
    NAME_ROW(BumperRecord),
    CARRIER_ROW(BumperRecord),
};
const FieldTable bumper_table = {"bumper", TABLE_OF(BumperRecord, bumper_rows),
                                 .part_type = PART_BUMPER};

// The bumper that the world's ball at this index is, or -1.
static int bumper_at(const Bumpers *bumpers, int index) {
    int bumper = index < 0 ? -1 : world_ball_id(bumpers->world, index) - bumpers->first_id;
    return bumper >= 0 && bumper < bumpers->records->count ? bumper : -1;
}

static int bumper_touched(const Bumpers *bumpers, const Contact *contact) {
    return contact->touched == TOUCHED_BALL ? bumper_at(bumpers, contact->other) : -1;
}

// Lights up the bumper at this index of the world, and gives its kick.
static double light(const Bumpers *bumpers, int index, Vec2 normal, double radius_struck) {
    int bumper = bumper_at(bumpers, index);
    const BumperRecord *record = list_at(bumpers->records, bumper, sizeof *record);
    Sim *sim = bumpers->sim;
    if (bumpers->last_kick[bumper] < sim->core->tick) {
        bumpers->last_kick[bumper] = sim->core->tick;
        Vec2 centre = world_ball(bumpers->world, index).pos;
        sim_cue(sim, (Cue){.type = CUE_IMPACT,
                           .pos = vec2_along(centre, normal, record->radius),
                           .direction = normal,
                           .size = 3 * radius_struck,
                           .strength = scalar_min(0.3 + record->kick / 15, 1)});
    }
    return record->kick;
}

static double strike(const Bumpers *bumpers, const Contact *contact) {
    return light(bumpers, contact->other, contact->normal,
                 world_ball(bumpers->world, contact->ball).radius);
}

static double touch(const Contact *contact, void *context) {
    return bumper_touched(context, contact) < 0 ? 0 : strike(context, contact);
}

Bumpers bumpers_create(Sim *sim, Store *store, World *world, const List *records) {
    Bumpers bumpers = {sim, world, records, .first_id = world_counts(world).balls};
    bumpers.last_kick = store_picture(store, (size_t)records->count * sizeof *bumpers.last_kick);
    if (records->count > 0 && sim->corrections.every_contact) {
        Bumpers *listening = store_scratch(store, 1, sizeof *listening);
        *listening = bumpers;
        world_listen(world, (WorldListener){.touch = touch, .context = listening});
    }
    for (int i = 0; i < records->count; i++) {
        const BumperRecord *record = list_at(records, i, sizeof *record);
        Ball ball = ball_plain(record->pos, record->radius);
        ball.fixed = true;
        ball.tag = (BallTag){.role = HASHED_ROLE, .value = record->kick};
        world_add_ball(world, &ball);
    }
    return bumpers;
}

// The index of a bumper's ball, or -1 once a carousel has carried it out of range.
static int index_of(const Bumpers *bumpers, int bumper) {
    return world_find_ball(bumpers->world, bumpers->first_id + bumper);
}

// Gathered before any kick, since a change to the world ends its account of the step.
typedef struct Touches {
    const Bumpers *bumpers;
    Contact of[4 * WORLD_MAX_IMPACTS];
    int count;
} Touches;

static void note_touch(const Contact *contact, void *context) {
    Touches *touches = context;
    if (touches->count < COUNT_OF(touches->of) && bumper_touched(touches->bumpers, contact) >= 0) {
        touches->of[touches->count++] = *contact;
    }
}

static void kick(const Bumpers *bumpers, const Contact *contact) {
    Ball ball = world_ball(bumpers->world, contact->ball);
    Ball bumper = world_ball(bumpers->world, contact->other);
    double least = strike(bumpers, contact);
    double lacking = least - vec2_dot(vec2_sub(ball.vel, bumper.vel), contact->normal);
    if (lacking > 0) {
        Vec2 vel = vec2_limit(vec2_along(ball.vel, contact->normal, lacking), LIMIT_SPEED);
        world_set_ball_velocity(bumpers->world, contact->ball, vel, ball.spin);
    }
}

void bumpers_kick_late(const Bumpers *bumpers) {
    if (bumpers->records->count == 0 || bumpers->sim->corrections.every_contact) {
        return;
    }
    Touches touches = {.bumpers = bumpers};
    int count;
    const Impact *impacts = world_impacts(bumpers->world, &count);
    for (int i = 0; i < count; i++) {
        note_touch(&impacts[i].contact, &touches);
    }
    world_visit_contacts(bumpers->world, note_touch, &touches);
    for (int i = 0; i < touches.count; i++) {
        kick(bumpers, &touches.of[i]);
    }
}

typedef struct BodyTouches {
    const Bumpers *bumpers;
    const Machine *machine;
    struct BodyTouch {
        int body, bumper_index;
        Vec2 point, normal;
    } of[4 * WORLD_MAX_IMPACTS]; // any more still touch in the next tick
    int count;
} BodyTouches;

static void note_body_touch(const BodyContact *contact, void *context) {
    BodyTouches *touches = context;
    bool is_a = machine_owns(touches->machine, contact->a);
    int body = is_a ? contact->a : contact->b;
    int index = lending_fixed_ball(touches->machine->lending, is_a ? contact->b : contact->a);
    if (machine_owns(touches->machine, body) && bumper_at(touches->bumpers, index) >= 0 &&
        touches->count < COUNT_OF(touches->of)) {
        touches->of[touches->count++] = (struct BodyTouch){
            body, index, contact->points[0], vec2_scale(contact->normal, is_a ? 1 : -1)};
    }
}

void bumpers_kick_bodies(const Bumpers *bumpers, const Machine *machine) {
    if (bumpers->records->count == 0 || !machine->has_parts) {
        return;
    }
    BodyTouches touches = {bumpers, machine};
    body_world_visit_contacts(machine->world, note_body_touch, &touches);
    for (const struct BodyTouch *at = touches.of; at < touches.of + touches.count; at++) {
        Body body = body_get(machine->world, at->body);
        Vec2 parting = vec2_sub(body_velocity_at(machine->world, at->body, at->point),
                                world_ball(bumpers->world, at->bumper_index).vel);
        double lacking = light(bumpers, at->bumper_index, at->normal, body.thickness) -
                         vec2_dot(parting, at->normal);
        double lever = vec2_cross(vec2_sub(at->point, body.center), at->normal);
        if (lacking > 0 && !body.gone) {
            double impulse = lacking / (1 / body.mass + lever * lever / body.inertia);
            body_apply_impulse(machine->world, at->body, vec2_scale(at->normal, impulse),
                               at->point);
        }
    }
}

int bumpers_before(const Bumpers *bumpers, int index) {
    int before = 0;
    for (int i = 0; i < bumpers->records->count; i++) {
        int at = index_of(bumpers, i);
        before += at >= 0 && at < index;
    }
    return before;
}

void bumpers_report(const Bumpers *bumpers, JsonWriter *json) {
    if (bumpers->records->count == 0) {
        return;
    }
    json_open_rows(json, "bumpers");
    for (int i = 0; i < bumpers->records->count; i++) {
        int index = index_of(bumpers, i);
        if (index >= 0) {
            json_open_object(json, NULL);
            json_put_vector(json, "pos", world_ball(bumpers->world, index).pos);
            json_close(json);
        }
    }
    json_close(json);
}

void bumpers_capture(const Bumpers *bumpers, List *records) {
    for (int i = bumpers->records->count - 1; i >= 0; i--) {
        BumperRecord *record = list_at(records, i, sizeof *record);
        int index = index_of(bumpers, i);
        if (index >= 0) {
            record->pos = world_ball(bumpers->world, index).pos;
        } else {
            record_free(&bumper_table, record);
            list_remove(records, i, sizeof *record);
        }
    }
}

void bumpers_draw(const Bumpers *bumpers, int64_t tick, const View *view, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_PINK), stage = canvas_ink(canvas, INK_STAGE);
    for (int i = 0; i < bumpers->records->count; i++) {
        int index = index_of(bumpers, i);
        if (index < 0) {
            continue;
        }
        Vec2 pos = world_ball_shown(bumpers->world, index, view->blend);
        double radius = world_ball(bumpers->world, index).radius;
        double age = (double)(tick - bumpers->last_kick[i]) + view->blend;
        bool calm = bumpers->last_kick[i] == 0 || view->reduced_motion;
        double lit = calm ? 0 : scalar_max(1 - age / GLOW_TICKS, 0);
        Color bright = color_mix(color, canvas_ink(canvas, INK_TEXT), lit);
        canvas_glow(canvas, pos, pos, (1.5 + lit) * radius / canvas_metres(canvas, 1),
                    color_fade(color, 0.3 + 0.6 * lit));
        canvas_disc(canvas, pos, radius, bright);
        canvas_disc(canvas, pos, 0.8 * radius, color_mix(stage, color, 0.2 + 0.4 * lit));
        canvas_disc(canvas, pos, (0.42 + 0.2 * lit) * radius, bright);
    }
}
