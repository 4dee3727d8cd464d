#include "parts/bounces.h"

#include "parts/balls.h"

#define SPARK_SPEED 1.0 // m/s, closing
#define FULL_SPEED 10.0

enum {
    FEW_BALLS = 100,
    CROWD_CUE_TICKS = 4 // in a crowd, one cue this often is enough for the ear
};

// The ball's own slot, or else the oldest.
static Bounce *slot_for(Bounces *bounces, int id) {
    Bounce *oldest = &bounces->slots[0];
    for (int i = 0; i < BOUNCE_SLOTS; i++) {
        Bounce *slot = &bounces->slots[i];
        if (slot->tick > 0 && slot->id == id) {
            return slot;
        }
        oldest = slot->tick < oldest->tick ? slot : oldest;
    }
    return oldest;
}

static void cue_impact(const Impact *impact, const World *world, Sim *sim) {
    if (impact->speed < SPARK_SPEED) {
        return;
    }
    double strength = scalar_min(impact->speed / FULL_SPEED, 1);
    bool two_balls = impact->contact.touched == TOUCHED_BALL;
    Ball ball = world_ball(world, impact->contact.ball);
    MaterialId material = ball.fixed ? MATERIAL_PLAIN : ball_material(&ball);
    sim_cue(sim, (Cue){
                     .type = material == MATERIAL_PLAIN ? CUE_IMPACT : materials[material].sound,
                     .pos = impact->contact.point,
                     .direction = two_balls ? vec2(0, 0) : impact->contact.normal,
                     .size = ball.radius * (1.5 + 2 * strength),
                     .strength = strength,
                 });
}

void bounces_record(Bounces *bounces, const World *world, Sim *sim) {
    int count;
    const Impact *impacts = world_impacts(world, &count);
    bool few = world_counts(world).balls <= FEW_BALLS;
    int hardest = 0;
    for (int i = 0; i < count; i++) {
        int id = world_ball_id(world, impacts[i].contact.ball);
        *slot_for(bounces, id) = (Bounce){impacts[i], id, sim->core->tick};
        hardest = impacts[i].speed > impacts[hardest].speed ? i : hardest;
        if (few) {
            cue_impact(&impacts[i], world, sim);
        }
    }
    if (!few && count > 0 && sim->core->tick % CROWD_CUE_TICKS == 0) {
        cue_impact(&impacts[hardest], world, sim);
    }
}

const Bounce *bounces_find(const Bounces *bounces, int id) {
    const Bounce *latest = NULL;
    for (int i = 0; i < BOUNCE_SLOTS; i++) {
        const Bounce *slot = &bounces->slots[i];
        if (slot->tick > 0 && slot->id == id) {
            return slot;
        }
        latest = slot->tick > (latest ? latest->tick : 0) ? slot : latest;
    }
    return latest;
}
