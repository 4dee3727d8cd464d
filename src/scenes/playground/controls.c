#include "base/hash.h"
#include "scenes/playground/hooks.h"

#define VOLLEY_SECONDS 0.15

const Control playground_controls[CONTROL_COUNT] = {
    PLANNER_CONTROLS,
    [CONTROL_FIRST_KEY] = SCENE_KEY_CONTROLS,
    [CONTROL_FIRE] =
        {"fire", "Fire everything; hold for volleys", {KEY_SPACE}, "Fire", {KEY_PAD_A}},
    [CONTROL_SHOOT] = {"shoot", "Fire, during a try", {KEY_C}, "Fire", {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_REVERSE] =
        {"reverse", "Reverse the carousels", {KEY_C}, "Reverse", {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_UNDO] =
        {"undo", "Undo the last change to the plan", {KEY_Z, KEY_U}, "Undo", {KEY_PAD_Y}},
    [CONTROL_NEXT_PART] =
        {"next_part", "Pick the next part in the tray", {KEY_V}, NULL, {KEY_PAD_RIGHT_BUMPER}},
};

static bool is_scene_key(int index) {
    return index >= CONTROL_FIRST_KEY && index < CONTROL_FIRE;
}

// In a level, any of the scene's keys sets it going.
static void control_keys(const Scene *scene, const Controls *controls, Keypad *keypad,
                         Intent *intent) {
    bool pressed = false;
    for (int key = 0; key < SCENE_KEY_COUNT; key++) {
        pressed |= controls->of[CONTROL_FIRST_KEY + key].pressed;
    }
    if (pressed && level_is_waiting(&scene->level) && !controls->of[PLANNER_GO].pressed) {
        intent_add(intent, action_plain(LEVEL_GO));
    }
    scene_keys_control(keypad, &scene->wiring.drives, &controls->of[CONTROL_FIRST_KEY], VERB_KEY,
                       intent);
}

static void control_firing(const Controls *controls, Controller *controller, Intent *intent) {
    const ControlState *fire = &controls->of[CONTROL_FIRE];
    if (controls->of[CONTROL_SHOOT].pressed) {
        intent_add(intent, action_plain(VERB_FIRE));
    }
    controller->volley_wait -= controls->seconds;
    if (fire->pressed || (fire->amount > 0 && controller->volley_wait <= 0)) {
        intent_add(intent, action_plain(VERB_FIRE));
        controller->volley_wait = fire->pressed ? 2 * VOLLEY_SECONDS : VOLLEY_SECONDS;
    }
}

void playground_control(const Sim *sim, const Controls *controls, void *memory, Intent *intent) {
    const Scene *scene = sim->scene;
    Controller *controller = memory;
    if (controls->of[CONTROL_NEXT_PART].pressed) {
        builder_choose_next(&controller->builder, &scene->plan.pieces);
    }
    if (puzzle_has_parts(scene->plan.pieces.goal)) {
        builder_control(&controller->builder, &controller->planner, &scene->plan, controls, intent);
    } else {
        planner_control(&controller->planner, &scene->level, controls, intent);
    }
    control_keys(scene, controls, &controller->keypad, intent);
    control_firing(controls, controller, intent);
    if (controls->of[CONTROL_REVERSE].pressed) {
        const PlaygroundSettings *settings = sim->settings;
        intent_add(intent, action_set(sim->kind->settings, "pace", -settings->pace));
    }
    if (controls->of[CONTROL_UNDO].repeated || controls->of[CONTROL_UNDO].pressed) {
        planner_call_back(&scene->level, intent);
        intent_add(intent, action_plain(PLAN_UNDO));
        controller->builder.selected = 0;
    }
}

static bool has_unbound_spout(const List *records) {
    bool found = false;
    for (int i = 0; i < records->count; i++) {
        found |= !((const SpoutRecord *)list_at(records, i, sizeof(SpoutRecord)))->binding.has_key;
    }
    return found;
}

static bool has_something_to_turn(const Content *content) {
    const Goal *goal = &content->goal;
    bool found = goal->level.ink > 0;
    for (int i = 0; i < goal->puzzle.bin.count; i++) {
        found |= bin_part_turns((BinPart)bin_record(&goal->puzzle, i)->part);
    }
    for (int i = 0; i < content->arena.slopes.count; i++) {
        found |=
            ((const SlopeRecord *)list_at(&content->arena.slopes, i, sizeof(SlopeRecord)))->loose;
    }
    return found;
}

// With nothing to fire, Space drops a ball.
static bool has_use(const Sim *sim, int index) {
    const Content *content = sim->document->content;
    const Scene *scene = sim->scene;
    bool fires = has_unbound_spout(&content->cannons) || has_unbound_spout(&content->emitters) ||
                 content->lasers.count > 0;
    bool has_parts = puzzle_has_parts(scene->plan.pieces.goal);
    switch (index) {
    case CONTROL_FIRE:
        return fires && !content->has_goal;
    case CONTROL_SHOOT:
        return fires && content->has_goal && content->goal.shots > 0;
    case HAND_CONTROL_DROP:
        return !fires && !content->has_goal && !scene->wiring.drives.held;
    case CONTROL_REVERSE:
        return content->carousels.count > 0 && !content->has_goal;
    case CONTROL_NEXT_PART:
        return scene->plan.pieces.goal->bin.count > 0;
    case HAND_CONTROL_TILT_LEFT:
    case HAND_CONTROL_TILT_RIGHT:
        return !content->has_goal || has_something_to_turn(content);
    case CONTROL_UNDO:
    case PLANNER_ERASE:
    case PLANNER_PEN:
        return content->has_goal && (has_parts || content->goal.level.ink > 0);
    default:
        return planner_offers_control(&scene->level, index);
    }
}

// The scene's own keys come first. Moving the hand by keys needs all four ways.
bool playground_offers_control(const Sim *sim, int index) {
    const Drives *drives = &((const Scene *)sim->scene)->wiring.drives;
    const Control *keys = &playground_controls[CONTROL_FIRST_KEY];
    if (is_scene_key(index)) {
        return drives->key_labels[index - CONTROL_FIRST_KEY];
    }
    bool moves_hand = index >= HAND_CONTROL_UP && index <= HAND_CONTROL_RIGHT, is_taken = false;
    for (int i = moves_hand ? HAND_CONTROL_UP : index;
         i <= (moves_hand ? HAND_CONTROL_RIGHT : index); i++) {
        is_taken |= scene_keys_take(drives, keys, &playground_controls[i]);
    }
    return !is_taken && has_use(sim, index);
}

const char *playground_control_label(const Sim *sim, int index) {
    const Scene *scene = sim->scene;
    if (is_scene_key(index)) {
        return scene->wiring.drives.key_labels[index - CONTROL_FIRST_KEY];
    }
    if (!puzzle_has_parts(scene->plan.pieces.goal)) {
        return NULL;
    }
    if (index == PLANNER_CLICK || index == PLANNER_PEN) {
        return scene->plan.pieces.goal->sketch ? "Sketch, move" : "Put, move";
    }
    return index == PLANNER_ERASE                                                ? "Take back"
           : index == HAND_CONTROL_TILT_LEFT || index == HAND_CONTROL_TILT_RIGHT ? "Turn"
                                                                                 : NULL;
}

bool playground_offers_slider(const Sim *sim, const Field *setting) {
    return setting->offset != offsetof(PlaygroundSettings, pace) || has_use(sim, CONTROL_REVERSE);
}

// A plan is cleared by an action, so that it can be undone.
bool playground_retry(const Sim *sim, Action *action) {
    const Scene *scene = sim->scene;
    if (level_is_waiting(&scene->level) && plan_has_work(&scene->plan)) {
        *action = action_plain(PLAN_CLEAR);
        return true;
    }
    return level_offer_retry(&scene->level, action);
}

Planning playground_planning(const Sim *sim, const void *memory) {
    const Scene *scene = sim->scene;
    const Builder *builder = &((const Controller *)memory)->builder;
    const Pieces *pieces = &scene->plan.pieces;
    if (!scene_is_building(scene)) {
        return (Planning){0};
    }
    Planning planning = {true, pieces->goal->preview, plan_stamp(&scene->plan)};
    if (builder->shows_draft && !builder->refusal) {
        planning.has_draft = true;
        planning.draft = plan_action_for(pieces, &builder->draft, builder->index);
        planning.stamp = hash_bytes(planning.stamp + 1, &builder->draft, sizeof builder->draft);
    }
    return planning;
}
