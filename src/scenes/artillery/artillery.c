// An artillery scene's start, actions, tick and descriptor.
#include "scenes/artillery/artillery.h"
#include "scenes/artillery/trials.h"

#include "scenes/artillery/battle.h"
#include "scenes/artillery/battle_hud.h"
#include "scenes/artillery/controls.h"
#include "scenes/artillery/draw.h"
#include "scenes/artillery/fields.h"
#include "scenes/artillery/framing.h"
#include "scenes/artillery/landscape.h"
#include "scenes/artillery/report.h"
#include "scenes/artillery/shots.h"
#include "scenes/artillery/weapons.h"
#include "scenes/artillery/xray.h"

#define SHELL_MASS 1.0 // kg; flight does not depend on it, but plots of energy do

static void *start(Sim *sim, Store *store) {
    const ArtilleryContent *content = sim->document->content;
    Artillery *scene = sim->scene = store_scratch(store, 1, sizeof *scene);
    ArtilleryState *state = scene->state = store_state(store, sizeof *state);
    ArtilleryPicture *picture = scene->picture = store_picture(store, sizeof *picture);
    scene->cannons =
        store_state_list(store, content->cannons.count, sizeof(Cannon), &state->cannon_count);
    scene->shots = store_state_list(store, MAX_SHOTS, sizeof(Shot), &state->shot_count);
    scene->changes =
        store_state_list(store, MAX_AIR_CHANGES, sizeof(AirChange), &state->change_count);
    scene->traces = store_picture_list(store, MAX_TRACES, sizeof(Trace), &picture->trace_count);
    scene->landings =
        store_picture_list(store, MAX_LANDINGS, sizeof(Landing), &picture->landing_count);
    scene->terrain = terrain_create(store, content->terrain.items, content->terrain.count);

    const Cannon *cannons = content->cannons.items;
    for (int i = 0; i < content->cannons.count; i++) {
        scene->cannons[state->cannon_count++] = cannons[i];
    }
    state->active = content->active;
    picture->fired_cannon = -1;
    if (content->has_goal) {
        battle_start(sim, store);
    }

    shots_resume(sim, &content->shells);
    framing_start(sim, scene);
    return scene;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    const Artillery *scene = sim->scene;
    Cannon *cannon = artillery_cannon(scene);
    if (scene->match) {
        battle_act(sim, action);
    } else if (action->verb >= ARTILLERY_WEAPON) {
        sim_notice(sim, "That works only in a level");
    } else if (action->verb == ARTILLERY_CANNON) {
        if (action->numbers[0] >= scene->state->cannon_count) {
            return error_set(error, "there is no cannon %d: the scene has %d",
                             (int)action->numbers[0], scene->state->cannon_count);
        }
        scene->state->active = (int32_t)action->numbers[0];
    } else if (action->verb == ARTILLERY_CLEAR) {
        shots_clear_traces(scene);
    } else if (!cannon) {
        sim_notice(sim, "This scene has no cannon");
    } else if (action->verb == ARTILLERY_AIM) {
        cannon->angle = action->numbers[0];
    } else if (action->verb == ARTILLERY_POWER) {
        cannon->power = action->numbers[0];
    } else {
        shots_fire(sim, cannon);
    }
    return true;
}

static void step(Sim *sim) {
    const Artillery *scene = sim->scene;
    framing_step(scene);
    landscape_step(sim);
    shots_step(sim);
    if (scene->match) {
        battle_step(sim);
    }
}

// The classic formula's t^2 is a pull of 2 metres a step, each step.
static Vec2 pull_on(const Shell *shell) {
    double steps_a_second = (double)TICKS_PER_SECOND / shell->launch.pace;
    return shell->launch.model == MODEL_CLASSIC ? vec2(0, -2 * steps_a_second * steps_a_second)
                                                : fixed_vec_value(shell->air.gravity);
}

static void bodies(const Sim *sim, ObjectVisitor visitor) {
    const Artillery *scene = sim->scene;
    for (int i = 0; i < scene->state->shot_count; i++) {
        const Shell *shell = &scene->shots[i].shell;
        visitor.visit(&(SceneObject){.id = (int)(scene->shots[i].serial % INT32_MAX),
                                     .name = "shell",
                                     .pos = shell_position(shell),
                                     .vel = shell_velocity(shell),
                                     .mass = SHELL_MASS,
                                     .gravity = pull_on(shell)},
                      visitor.context);
    }
}

const SceneKind artillery_kind = {
    .name = "artillery",
    .label = "Artillery",
    .help = "Set the angle and power, allow for the wind, and fire. Topple forts, dig out the "
            "ground, and be the last tank standing.",
    .counters = 1U << COUNTER_SHOTS,
    .settings = &artillery_settings,
    .content = &artillery_content,
    .verbs = artillery_verbs,
    .verb_count = ARTILLERY_VERB_COUNT,
    .controls = artillery_controls,
    .control_count = ARTILLERY_CONTROL_COUNT,
    .controller_size = sizeof(ArtilleryController),
    .check = artillery_check,
    .start = start,
    .act = act,
    .step = step,
    .report = artillery_report,
    .capture = artillery_capture,
    .objects = bodies,
    .trials = artillery_trials,
    .control = artillery_control,
    .offers_control = artillery_offers_control,
    .offers_slider = artillery_offers_slider,
    .control_label = artillery_control_label,
    .legend = battle_legend,
    .hum = weapons_hum,
    .frame = artillery_frame,
    .draw = artillery_draw,
    .hud = artillery_hud,
    .xray = artillery_xray,
};
