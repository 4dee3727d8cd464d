#include "sim/pick.h"

typedef struct Search {
    Vec2 point;
    double gap;
    int id;
    SceneObject *found;
} Search;

static void keep_nearest(const SceneObject *body, void *context) {
    Search *search = context;
    if (object_is_body(body)) {
        return; // it is no disc
    }
    // Inside several, the smallest wins: it is the hardest to hit.
    double gap = vec2_distance(body->pos, search->point) - body->radius;
    gap = gap < 0 ? -1 / body->radius : gap;
    if (gap <= search->gap) {
        search->gap = gap;
        *search->found = *body;
    }
}

static void keep_match(const SceneObject *body, void *context) {
    Search *search = context;
    if (body->id == search->id) {
        *search->found = *body;
    }
}

bool pick_at(const Sim *sim, Vec2 point, double reach, SceneObject *body) {
    *body = (SceneObject){0};
    Search search = {point, reach, .found = body};
    sim->kind->objects(sim, (ObjectVisitor){keep_nearest, &search});
    int id;
    SceneObject shaped;
    if (search.gap >= 0 && sim->kind->pick_body &&
        sim->kind->pick_body(sim, point, search.gap, &id) && pick_by_id(sim, id, &shaped)) {
        *body = shaped;
    }
    return body->name;
}

bool pick_by_id(const Sim *sim, int id, SceneObject *body) {
    *body = (SceneObject){0};
    sim->kind->objects(sim, (ObjectVisitor){keep_match, &(Search){.id = id, .found = body}});
    return body->name;
}
