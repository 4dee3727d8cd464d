#include "sim/force_probe.h"

#include "sim/pick.h"

static bool copy_scene(ForceProbe *probe, const Sim *sim) {
    size_t size = store_snapshot_size(sim->store);
    if (!probe->spare) {
        probe->spare = sim_create(sim->document, &(Error){0});
    }
    if (!probe->spare || size > INT32_MAX || !list_resize(&probe->snapshot, (int)size, 1)) {
        return false;
    }
    store_save(sim->store, probe->snapshot.items);
    store_restore(probe->spare->store, probe->snapshot.items);
    return true;
}

// Gravity, and whatever else it takes to explain the motion.
static void infer_forces(FreeBody *body) {
    const SceneObject *object = &body->object;
    Vec2 rest = vec2_sub(body->acc, object->gravity);
    bool falls = !vec2_equal(object->gravity, vec2(0, 0));
    forces_add(&body->forces, (Force){FORCE_WEIGHT, "weight",
                                      .vector = vec2_scale(object->gravity, object->mass)});
    forces_add(&body->forces, (Force){falls ? FORCE_DRAG : FORCE_OTHER, falls ? "drag" : "force",
                                      .vector = vec2_scale(rest, object->mass)});
}

bool force_probe_measure(ForceProbe *probe, const Sim *sim, int id, FreeBody *body) {
    *body = (FreeBody){0};
    if (!pick_by_id(sim, id, &body->object) || !copy_scene(probe, sim)) {
        return false;
    }
    if (!sim->kind->try_tick) {
        sim_step(probe->spare);
    } else if (!sim->kind->try_tick(probe->spare, &body->object, &body->forces)) {
        return false;
    }
    SceneObject after;
    if (!pick_by_id(probe->spare, id, &after)) {
        return false;
    }
    body->acc = vec2_scale(vec2_sub(after.vel, body->object.vel), TICKS_PER_SECOND);
    if (!sim->kind->try_tick) {
        infer_forces(body);
    }
    return true;
}

void force_probe_free(ForceProbe *probe) {
    sim_destroy(probe->spare);
    list_free(&probe->snapshot);
    probe->spare = NULL;
}
