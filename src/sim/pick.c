#include "sim/pick.h"

typedef struct Search {
    Vec2 point;
    double gap;
    int id;
    Body *found;
} Search;

static void keep_nearest(const Body *body, void *context) {
    Search *search = context;
    // Inside several, the smallest wins: it is the hardest to hit.
    double gap = vec2_distance(body->pos, search->point) - body->radius;
    gap = gap < 0 ? -1 / body->radius : gap;
    if (gap <= search->gap) {
        search->gap = gap;
        *search->found = *body;
    }
}

static void keep_match(const Body *body, void *context) {
    Search *search = context;
    if (body->id == search->id) {
        *search->found = *body;
    }
}

bool pick_at(const Sim *sim, Vec2 point, double reach, Body *body) {
    *body = (Body){0};
    sim->kind->bodies(sim, (BodyVisitor){keep_nearest, &(Search){point, reach, .found = body}});
    return body->name;
}

bool pick_by_id(const Sim *sim, int id, Body *body) {
    *body = (Body){0};
    sim->kind->bodies(sim, (BodyVisitor){keep_match, &(Search){.id = id, .found = body}});
    return body->name;
}
