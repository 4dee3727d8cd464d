#include "parts/puzzle/conditions.h"

#include "base/utf8.h"

#include <string.h>

static void note_touch(Conditions *conditions, PartId a, PartId b) {
    for (int i = 0; i < conditions->count; i++) {
        Concern *concern = &conditions->concerns[i];
        concern->touched |= (part_is(concern->thing, a) && part_is(concern->other, b)) ||
                            (part_is(concern->thing, b) && part_is(concern->other, a));
    }
}

static double hear_balls(const Contact *contact, void *context) {
    const World *world = ((const Conditions *)context)->arena->world;
    if (contact->touched == TOUCHED_BALL) {
        note_touch(context, (PartId){PART_BALL, world_ball_id(world, contact->ball)},
                   (PartId){PART_BALL, world_ball_id(world, contact->other)});
    }
    return 0;
}

static void hear_bodies(const BodyContact *contact, void *context) {
    const Machine *machine = ((const Conditions *)context)->arena->machine;
    note_touch(context, machine_part(machine, contact->a), machine_part(machine, contact->b));
}

static bool asks_for_touch(const Conditions *conditions) {
    bool asks = false;
    for (int i = 0; i < conditions->count; i++) {
        asks |= condition_record(conditions->goal, i)->type == CONDITION_TOUCH;
    }
    return asks;
}

static Concern concern_of(const ConditionRecord *record, Watches *watches,
                          const WiringContent *wiring) {
    const Arena *arena = watches->arena;
    Concern concern = {names_find(&arena->names, record->thing),
                       names_find(&arena->names, record->other)};
    PartId zone = names_find(&arena->names, record->zone);
    if (zone.type == PART_SENSOR) {
        concern.watch = watches_add(watches, sensor_record(wiring, zone.index), concern.thing);
    }
    Whereabouts start = machine_locate(arena->machine, concern.thing);
    concern.began = record->has_began ? record->began : start.center;
    concern.began_angle = record->has_began ? record->began_angle : start.angle;
    return concern;
}

Conditions *conditions_create(Store *store, const PuzzleGoal *goal, Watches *watches,
                              const WiringContent *wiring) {
    Conditions *conditions = store_scratch(store, 1, sizeof *conditions);
    *conditions = (Conditions){watches->arena, goal, goal->conditions.count};
    if (conditions->count > 0) {
        conditions->of = store_state(store, (size_t)conditions->count * sizeof(Condition));
    }
    for (int i = 0; i < conditions->count; i++) {
        const ConditionRecord *record = condition_record(goal, i);
        conditions->concerns[i] = concern_of(record, watches, wiring);
        conditions->of[i] = (Condition){record->ticks, record->met, record->failed};
    }
    if (asks_for_touch(conditions)) {
        world_listen(watches->arena->world,
                     (WorldListener){.touch = hear_balls, .context = conditions});
    }
    return conditions;
}

static bool is_down(const Arena *arena, const ConditionRecord *record, const Concern *concern) {
    Whereabouts now = machine_locate(arena->machine, concern->thing);
    double sunk =
        vec2_dot(vec2_sub(now.center, concern->began), vec2_unit(arena->settings->gravity));
    bool has_toppled = !now.is_round && fabs(now.angle - concern->began_angle) >= record->tilt;
    return !now.is_there || has_toppled ||
           (sunk >= record->drop && (now.is_round || record->type == CONDITION_STAY));
}

static bool holds_now(const Conditions *conditions, int index) {
    const ConditionRecord *record = condition_record(conditions->goal, index);
    const Concern *concern = &conditions->concerns[index];
    const Watch *watch = concern->watch;
    switch (record->type) {
    case CONDITION_REACH:
        return watch && watch->saw;
    case CONDITION_TOUCH:
        return concern->touched;
    case CONDITION_TOPPLE:
        return is_down(conditions->arena, record, concern);
    case CONDITION_STAY:
        return watch ? watch->inside > 0 : !is_down(conditions->arena, record, concern);
    default:
        return watch && watch->inside >= record->count;
    }
}

static bool is_lost(const Arena *arena, PartId thing) {
    Whereabouts now = machine_locate(arena->machine, thing);
    return thing.type != PART_NONE &&
           (!now.is_there || level_has_fallen(arena, now.center, now.reach));
}

static void judge(Conditions *conditions, int index) {
    const ConditionRecord *record = condition_record(conditions->goal, index);
    const Concern *concern = &conditions->concerns[index];
    Condition *condition = &conditions->of[index];
    bool holds = holds_now(conditions, index), was_met = condition->met;
    condition->inside = concern->watch ? concern->watch->inside : 0;
    condition->ticks = holds ? condition->ticks + (condition->ticks < INT32_MAX) : 0;
    condition->met |= holds && condition->ticks * TICK_SECONDS >= record->seconds - 1e-9;
    if (record->type == CONDITION_STAY) {
        condition->failed |= !holds;
        condition->met &= !condition->failed;
    } else if (record->type != CONDITION_TOPPLE) {
        condition->failed = !condition->met && (is_lost(conditions->arena, concern->thing) ||
                                                is_lost(conditions->arena, concern->other));
    }
    if (condition->met && !was_met && condition->ticks + (record->type != CONDITION_STAY) > 1) {
        Whereabouts thing = machine_locate(conditions->arena->machine, concern->thing);
        Vec2 place = concern->watch ? box_center(concern->watch->bounds) : thing.center;
        sim_cue(conditions->arena->sim, (Cue){CUE_REWARD, place, .size = 0.8, .strength = 0.7});
    }
}

void conditions_step(Conditions *conditions) {
    const Machine *machine = conditions->arena->machine;
    if (machine_is_running(machine) && asks_for_touch(conditions)) {
        body_world_visit_contacts(machine->world, hear_bodies, conditions);
    }
    for (int i = 0; i < conditions->count; i++) {
        if (conditions->arena->sim->core->status == STATUS_PLAYING) {
            judge(conditions, i);
        }
        conditions->concerns[i].touched = false;
    }
}

int conditions_met(const Conditions *conditions) {
    int met = 0;
    for (int i = 0; i < conditions->count; i++) {
        met += conditions->of[i].met;
    }
    return met;
}

Outlook conditions_outlook(const Conditions *conditions) {
    Outlook outlook = {0};
    for (int i = 0; i < conditions->count; i++) {
        const Condition *condition = &conditions->of[i];
        bool stays = condition_record(conditions->goal, i)->type == CONDITION_STAY;
        outlook.may_change |= !condition->met && condition->ticks > 0;
        if (condition->failed) {
            outlook.failure =
                stays ? "It did not stay. Your plan is kept" : "Missed. Your plan is kept";
        }
    }
    return outlook;
}

GoalText condition_text(const Conditions *conditions, int index) {
    const ConditionRecord *record = condition_record(conditions->goal, index);
    GoalText out;
    if (record->text) {
        snprintf(out.text, sizeof out.text, "%s", record->text);
    } else if (record->type == CONDITION_REACH) {
        snprintf(out.text, sizeof out.text, "Get “%s” to “%s”", record->thing, record->zone);
    } else if (record->type == CONDITION_TOUCH) {
        snprintf(out.text, sizeof out.text, "Make “%s” touch “%s”", record->thing, record->other);
    } else if (record->type == CONDITION_TOPPLE) {
        snprintf(out.text, sizeof out.text, "Topple “%s”", record->thing);
    } else if (record->type == CONDITION_COLLECT) {
        snprintf(out.text, sizeof out.text, "Collect %d in “%s”", record->count, record->zone);
    } else if (record->zone) {
        snprintf(out.text, sizeof out.text, "Keep “%s” in “%s”", record->thing, record->zone);
    } else {
        snprintf(out.text, sizeof out.text, "Keep “%s” up", record->thing);
    }
    if (strlen(out.text) == sizeof out.text - 1) {
        out.text[utf8_floor(out.text, sizeof out.text - 2)] = '\0';
    }
    return out;
}

GoalText condition_progress(const Conditions *conditions, int index) {
    const ConditionRecord *record = condition_record(conditions->goal, index);
    const Condition *condition = &conditions->of[index];
    GoalText out = {""};
    if (!condition->met && record->type == CONDITION_COLLECT && condition->ticks == 0) {
        snprintf(out.text, sizeof out.text, "%d of %d", condition->inside, record->count);
    } else if (!condition->met && record->seconds >= 1) {
        snprintf(out.text, sizeof out.text, "%.1f of %g s", condition->ticks * TICK_SECONDS,
                 record->seconds);
    }
    return out;
}

void conditions_report(const Conditions *conditions, JsonWriter *json) {
    if (conditions->count == 0) {
        return;
    }
    json_open_rows(json, "conditions");
    for (int i = 0; i < conditions->count; i++) {
        json_open_object(json, NULL);
        json_put_bool(json, "met", conditions->of[i].met);
        json_put_bool(json, "failed", conditions->of[i].failed);
        json_put_number(json, "seconds", conditions->of[i].ticks * TICK_SECONDS);
        json_put_number(json, "inside", conditions->of[i].inside);
        json_close(json);
    }
    json_close(json);
}

void conditions_capture(const Conditions *conditions, PuzzleGoal *goal, bool is_waiting) {
    for (int i = 0; i < conditions->count && !is_waiting; i++) {
        ConditionRecord *record = condition_record(goal, i);
        record->ticks = conditions->of[i].ticks;
        record->met = conditions->of[i].met;
        record->failed = conditions->of[i].failed;
        record->began = conditions->concerns[i].began;
        record->began_angle =
            scalar_clamp(conditions->concerns[i].began_angle, -LIMIT_TURN, LIMIT_TURN);
        record->has_began = true;
    }
}
