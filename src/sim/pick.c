#include "sim/pick.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

typedef struct Search {
    Vec2 point;
    double gap;
    int id;
    SceneObject *found;
    const Subject *subject;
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

Subject subject_called(const char *word) {
    Subject subject = {0};
    utf8_copy(subject.word, sizeof subject.word, word);
    utf8_copy(subject.label, sizeof subject.label, word);
    return subject;
}

Subject subject_of(const SceneObject *object) {
    Subject subject = {object->id};
    if (object->title && strlen(object->title) < sizeof subject.word) {
        return subject_called(object->title);
    }
    // Each shell has an id of its own, but it is whichever flies that is of interest.
    if (!object_is_body(object) && (object->id < 0 || object->radius == 0)) {
        subject = subject_called(object->name);
    } else {
        snprintf(subject.label, sizeof subject.label, "%s %d", object->name,
                 object_is_body(object) ? OBJECT_FIRST_BODY - object->id : object->id);
    }
    subject.label[0] = (char)toupper(subject.label[0]);
    return subject;
}

bool subject_matches(const Subject *subject, const SceneObject *object) {
    return subject->word[0]
               ? strcmp(subject->word, object->title ? object->title : object->name) == 0
               : subject->id == object->id;
}

static void keep_subject(const SceneObject *object, void *context) {
    Search *search = context;
    if (!search->found->name && subject_matches(search->subject, object)) {
        *search->found = *object;
    }
}

bool pick_subject(const Sim *sim, const Subject *subject, SceneObject *object) {
    *object = (SceneObject){0};
    sim->kind->objects(
        sim, (ObjectVisitor){keep_subject, &(Search){.found = object, .subject = subject}});
    return object->name;
}
