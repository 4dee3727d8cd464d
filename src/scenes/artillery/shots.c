#include "scenes/artillery/shots.h"

#include "scenes/artillery/weapons.h"

#include <string.h>

static Air present_air(const Sim *sim) {
    const ArtillerySettings *settings = sim->settings;
    return air_from(settings->gravity, settings->wind, settings->drag);
}

Shell shots_load(const Sim *sim, const Cannon *cannon) {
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
    trace->tank = scene->match ? scene->match->battle.tank : 0;
    exact_trace_start(&picture->reference, shell);
}

// Effects keep their size on screen, whatever the scale of the scene.
static double effect_size(const Artillery *scene) {
    Vec2 size = box_size(scene->picture->frame);
    return scalar_max(size.x, 2 * size.y) / 26;
}

void shots_fire(Sim *sim, const Cannon *cannon) {
    const Artillery *scene = sim->scene;
    Shell shell = shots_load(sim, cannon);
    add_shot(sim, scene, &shell);
    scene->picture->fired_cannon = scene->match ? scene->match->battle.tank : scene->state->active;
    scene->picture->fired_tick = sim->core->tick;

    Vec2 direction = trig_direction(cannon->angle);
    double size = effect_size(scene);
    sim_cue(sim, (Cue){.type = CUE_LAUNCH,
                       .pos = vec2_along(cannon->pos, direction, 0.55 * size),
                       .direction = direction,
                       .size = 0.8 * size,
                       .strength = 1});
}

void shots_clear_traces(const Artillery *scene) {
    int kept = 0;
    for (int i = 0; i < scene->picture->trace_count; i++) {
        if (scene->traces[i].fate == SHELL_FLYING) {
            scene->traces[kept++] = scene->traces[i];
        }
    }
    scene->picture->trace_count = kept;
    scene->picture->landing_count = 0;
}

static void log_landing(const Artillery *scene, const Shot *shot) {
    const Shell *shell = &shot->shell;
    int32_t *count = &scene->picture->landing_count;
    if (*count == MAX_LANDINGS) {
        drop_first(scene->landings, count, sizeof(Landing));
    }
    scene->landings[(*count)++] =
        (Landing){.serial = shot->serial,
                  .angle = shell->launch.angle,
                  .power = shell->launch.power,
                  .wind = shell->launch.wind,
                  .range = fabs(shell->impact.point.x - shell->launch.from.x),
                  .time = shell->time,
                  .apex = shell_apex(shell),
                  .point = shell->impact.point};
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
    if (scene->match) {
        weapons_collide(sim, shell, shot->before);
    }

    if (is_last) {
        scene->state->last = *shot;
        exact_trace_follow(&scene->picture->reference, shell);
    }
    for (int i = 0; i < scene->picture->trace_count; i++) {
        if (scene->traces[i].serial == shot->serial) {
            trace_follow(&scene->traces[i], shell);
        }
    }
    if (shell->fate == SHELL_BURST) {
        log_landing(scene, shot);
    }
    if (shell->fate == SHELL_REMOVED) {
        sim->core->removed++;
        sim_notice(sim, "The shell has flown out of range");
    } else if (shell->fate == SHELL_BURST && !scene->match) {
        sim_cue(sim, (Cue){.type = CUE_BURST,
                           .pos = shell->impact.point,
                           .direction = shell->impact.normal,
                           .size = effect_size(scene),
                           .strength = 1});
    }
}

void shots_resume(Sim *sim, const List *shells) {
    const SavedShell *saved = shells->items;
    Air air = present_air(sim);
    for (int i = 0; i < shells->count; i++) {
        Shell shell = shell_fire(saved[i].launch, &air);
        shell_resume(&shell, (int64_t)saved[i].ticks, saved[i].pos, saved[i].vel, saved[i].apex);
        add_shot(sim, sim->scene, &shell);
    }
}

void shots_step(Sim *sim) {
    const Artillery *scene = sim->scene;
    Air air = present_air(sim);
    int kept = 0;
    for (int i = 0; i < scene->state->shot_count; i++) {
        fly_shot(sim, &scene->shots[i], air);
        if (scene->shots[i].shell.fate == SHELL_FLYING) {
            scene->shots[kept++] = scene->shots[i];
        }
    }
    scene->state->shot_count = kept;
}
