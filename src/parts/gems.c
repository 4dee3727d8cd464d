#include "parts/gems.h"

#include "parts/overlap.h"

static const Field gem_rows[] = {
    {KEY(GemRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(GemRecord, radius), AS_RADIUS, .initial = {0.2},
     .help = "A ball or body that touches this circle takes it."},
    {KEY(GemRecord, taken), .type = FIELD_BOOL, .of_run = true,
     .help = "It has been taken in this try."},
};
const FieldTable gem_table = {"gem", TABLE_OF(GemRecord, gem_rows)};

static GemRecord *record_at(const List *records, int index) {
    return list_at(records, index, sizeof(GemRecord));
}

static void take(const Gems *gems, int index) {
    const GemRecord *gem = record_at(gems->records, index);
    gems->taken[index] = true;
    sim_cue(gems->sim, (Cue){CUE_REWARD, gem->pos, .size = 3 * gem->radius, .strength = 0.6});
}

static void take_along(const Gems *gems, int index, Vec2 from, Vec2 to) {
    Ball ball = world_ball(gems->world, index);
    for (int i = 0; i < gems->records->count && !ball.fixed; i++) {
        const GemRecord *gem = record_at(gems->records, i);
        if (!gems->taken[i] && segment_distance(from, to, gem->pos) <= gem->radius + ball.radius) {
            take(gems, i);
        }
    }
}

static void watch(const Leg *leg, void *context) {
    const Gems *gems = context;
    if (gems->sim->core->status == STATUS_PLAYING) {
        take_along(gems, leg->ball, leg->from, leg->to);
    }
}

const Gems *gems_create(Sim *sim, Store *store, World *world, const List *records) {
    Gems *gems = store_scratch(store, 1, sizeof *gems);
    *gems = (Gems){sim, world, records, store_state(store, (size_t)records->count * sizeof(bool))};
    if (records->count > 0 && sim->corrections.every_contact) {
        world_listen(world, (WorldListener){.travel = watch, .context = gems});
    }
    return gems;
}

void gems_put_back(const Gems *gems, bool as_saved) {
    for (int i = 0; i < gems->records->count; i++) {
        gems->taken[i] = as_saved && record_at(gems->records, i)->taken;
    }
}

void gems_collect_late(const Gems *gems) {
    int balls = gems->sim->corrections.every_contact ? 0 : world_counts(gems->world).balls;
    for (int i = 0; i < balls; i++) {
        take_along(gems, i, world_ball_shown(gems->world, i, 0), world_ball(gems->world, i).pos);
    }
}

// What a player has added does not count: it could simply be put on the gem.
static bool is_touched_by_body(const GemRecord *gem, const Machine *machine) {
    int nearest = machine_pick(machine, gem->pos, gem->radius);
    if (!machine_is_placed(machine, nearest)) {
        return nearest >= 0;
    }
    Convex disc = convex_disc(gem->pos, gem->radius);
    bool is_touched = false;
    for (int id = 0; id < machine->ids && !is_touched; id++) {
        Body body = body_get(machine->world, id);
        is_touched = !body.fixed && !body.gone && !machine_is_placed(machine, id) &&
                     convex_gap_to_body(&disc, machine->world, id, 1) <= 0;
    }
    return is_touched;
}

void gems_collect_by_bodies(const Gems *gems, const Machine *machine) {
    for (int i = 0; i < gems->records->count; i++) {
        const GemRecord *gem = record_at(gems->records, i);
        if (!gems->taken[i] && is_touched_by_body(gem, machine)) {
            take(gems, i);
        }
    }
}

int gems_taken(const Gems *gems) {
    int taken = 0;
    for (int i = 0; i < gems->records->count; i++) {
        taken += gems->taken[i];
    }
    return taken;
}

Box gems_reach(const List *records) {
    Box reach = box_empty();
    for (int i = 0; i < records->count; i++) {
        const GemRecord *gem = record_at(records, i);
        reach = box_join(reach, box_around(gem->pos, gem->radius));
    }
    return reach;
}

void gems_capture(const Gems *gems, List *records) {
    for (int i = 0; i < records->count; i++) {
        record_at(records, i)->taken = gems->taken[i];
    }
}

static void draw_gem(const GemRecord *gem, bool taken, double shine, const Canvas *canvas) {
    static const Vec2 outline[] = {{0, -1},      {1, 0.25},  {0.55, 0.8},
                                   {-0.55, 0.8}, {-1, 0.25}, {0, -1}};
    Color color = canvas_ink(canvas, INK_YELLOW);
    Vec2 corners[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        corners[i] = vec2_along(gem->pos, outline[i], gem->radius);
    }
    if (taken) {
        canvas_path(canvas, corners, COUNT_OF(corners), 1.5,
                    color_mix(color, canvas_ink(canvas, INK_STAGE), 0.7));
        return;
    }
    Vec2 facet[] = {corners[0], vec2_lerp(corners[1], corners[4], 0.3),
                    vec2_lerp(corners[1], corners[4], 0.7)};
    Color edge = color_fade(canvas_ink(canvas, INK_STAGE), 0.35);
    Color gold = canvas_gold(canvas);
    canvas_glow(canvas, gem->pos, gem->pos, 2.2 * gem->radius / canvas_metres(canvas, 1),
                color_fade(gold, 0.3 + 0.15 * shine));
    canvas_polygon(canvas, corners, COUNT_OF(corners) - 1, gold);
    canvas_polygon(canvas, facet, COUNT_OF(facet), edge);
    canvas_line(canvas, corners[1], corners[4], 1, edge);
    canvas_path(canvas, corners, COUNT_OF(corners), 1.5, color);
}

void gems_draw(const Gems *gems, double seconds, const Canvas *canvas) {
    for (int i = 0; i < gems->records->count; i++) {
        draw_gem(record_at(gems->records, i), gems->taken[i],
                 trig_direction(150 * seconds + 70 * i).y, canvas);
    }
}
