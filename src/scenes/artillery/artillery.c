// The rules of the artillery kind: firing, flying and bursting.
#include "scenes/artillery/artillery.h"

#include "scenes/artillery/scene.h"

#include <string.h>

#define SHELL_MASS 1.0 // kg; flight does not depend on it, but plots of energy do

static Air present_air(const Sim *sim) {
    const ArtillerySettings *settings = sim->settings;
    return air_from(settings->gravity, settings->wind, settings->drag);
}

Shell artillery_load(const Sim *sim, const Cannon *cannon) {
    const ArtillerySettings *settings = sim->settings;
    Air air = present_air(sim);
    return shell_fire((Launch){.from = cannon->pos,
                               .angle = cannon->angle,
                               .power = cannon->power,
                               .wind = settings->wind,
                               .model = settings->model,
                               .lift = settings->lift,
                               .pace = settings->pace},
                      &air);
}

static void drop_first(void *items, int32_t *count, size_t item_size) {
    --*count;
    memmove(items, (char *)items + item_size, (size_t)*count * item_size);
}

static void add_shot(Sim *sim, const Artillery *scene, const Shell *shell) {
    ArtilleryState *state = scene->state;
    if (state->shot_count == MAX_SHOTS) {
        drop_first(scene->shots, &state->shot_count, sizeof(Shot));
        sim_notice(sim, "The sky holds %d shells, so the oldest has gone", MAX_SHOTS);
    }
    state->last = (Shot){*shell, shell_position(shell), state->fired++};
    state->first = *shell;
    state->change_count = 0;
    scene->shots[state->shot_count++] = state->last;

    ArtilleryPicture *picture = scene->picture;
    if (picture->trace_count == MAX_TRACES) {
        drop_first(scene->traces, &picture->trace_count, sizeof(Trace));
    }
    Trace *trace = &scene->traces[picture->trace_count++];
    trace_start(trace, shell, state->last.serial);
    trace->tank = scene->war ? scene->war->battle.tank : 0;
    study_start(&picture->study, shell);
}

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

    const SavedShell *saved = content->shells.items;
    Air air = present_air(sim);
    for (int i = 0; i < content->shells.count; i++) {
        Shell shell = shell_fire(saved[i].launch, &air);
        shell_resume(&shell, (int64_t)saved[i].ticks, saved[i].pos, saved[i].vel, saved[i].apex);
        add_shot(sim, scene, &shell);
    }
    framing_start(sim, scene);
    return scene;
}

// Effects keep their size on screen, whatever the scale of the scene.
static double effect_size(const Artillery *scene) {
    Vec2 size = box_size(scene->picture->frame);
    return scalar_max(size.x, 2 * size.y) / 26;
}

void artillery_fire(Sim *sim, const Cannon *cannon) {
    const Artillery *scene = sim->scene;
    Shell shell = artillery_load(sim, cannon);
    add_shot(sim, scene, &shell);
    scene->picture->fired_cannon = scene->war ? scene->war->battle.tank : scene->state->active;
    scene->picture->fired_tick = sim->core->tick;

    Vec2 direction = trig_direction(cannon->angle);
    double size = effect_size(scene);
    sim_cue(sim, (Cue){.type = CUE_LAUNCH,
                       .pos = vec2_along(cannon->pos, direction, 0.55 * size),
                       .direction = direction,
                       .size = 0.8 * size,
                       .strength = 1});
}

static void clear_traces(const Artillery *scene) {
    int kept = 0;
    for (int i = 0; i < scene->picture->trace_count; i++) {
        if (scene->traces[i].fate == SHELL_FLYING) {
            scene->traces[kept++] = scene->traces[i];
        }
    }
    scene->picture->trace_count = kept;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    const Artillery *scene = sim->scene;
    Cannon *cannon = artillery_cannon(scene);
    if (scene->war) {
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
        clear_traces(scene);
    } else if (!cannon) {
        sim_notice(sim, "This scene has no cannon");
    } else if (action->verb == ARTILLERY_AIM) {
        cannon->angle = action->numbers[0];
    } else if (action->verb == ARTILLERY_POWER) {
        cannon->power = action->numbers[0];
    } else {
        artillery_fire(sim, cannon);
    }
    return true;
}

// The air for the last shot's next tick. Its path can be told only while every change is on
// record, so once the record is full it flies on in the air that it has.
static Air record_air(const Artillery *scene, const Air *air) {
    ArtilleryState *state = scene->state;
    const Shell *shell = &state->last.shell;
    if (air_equal(air, &shell->air) || state->change_count == MAX_AIR_CHANGES) {
        return shell->air;
    }
    scene->changes[state->change_count++] = (AirChange){shell->ticks, *air};
    return *air;
}

static void fly_shot(Sim *sim, Shot *shot, Air air) {
    const Artillery *scene = sim->scene;
    Shell *shell = &shot->shell;
    bool is_last = shot->serial == scene->state->last.serial;
    air = is_last ? record_air(scene, &air) : air;
    shot->before = shell_position(shell);
    shell_step(shell, &air, &scene->terrain);
    if (scene->war) {
        weapons_meet(sim, shell, shot->before);
    }

    if (is_last) {
        scene->state->last = *shot;
        study_follow(&scene->picture->study, shell);
    }
    for (int i = 0; i < scene->picture->trace_count; i++) {
        if (scene->traces[i].serial == shot->serial) {
            trace_follow(&scene->traces[i], shell);
        }
    }
    if (shell->fate == SHELL_REMOVED) {
        sim->core->removed++;
        sim_notice(sim, "The shell has flown out of range");
    } else if (shell->fate == SHELL_BURST && !scene->war) {
        sim_cue(sim, (Cue){.type = CUE_BURST,
                           .pos = shell->impact.point,
                           .direction = shell->impact.normal,
                           .size = effect_size(scene),
                           .strength = 1});
    }
}

static void step(Sim *sim) {
    const Artillery *scene = sim->scene;
    framing_step(scene);
    landscape_step(sim);
    Air air = present_air(sim);
    int kept = 0;
    for (int i = 0; i < scene->state->shot_count; i++) {
        fly_shot(sim, &scene->shots[i], air);
        if (scene->shots[i].shell.fate == SHELL_FLYING) {
            scene->shots[kept++] = scene->shots[i];
        }
    }
    scene->state->shot_count = kept;
    if (scene->war) {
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
    .help = "Set the angle and power, allow for the wind, and fire. Every shell flies in integer "
            "arithmetic: as a parabola, through air that drags, or by the formula of early phones.",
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
    .control = artillery_control,
    .offers_control = artillery_offers_control,
    .offers_slider = artillery_offers_slider,
    .hum = weapons_hum,
    .frame = artillery_frame,
    .draw = artillery_draw,
    .hud = artillery_hud,
    .xray = artillery_xray,
};
