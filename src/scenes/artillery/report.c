#include "scenes/artillery/report.h"

#include "physics/shell/earth.h"
#include "scenes/artillery/battle_fields.h"
#include "scenes/artillery/blocks.h"
#include "scenes/artillery/fields.h"
#include "sim/record.h"

#include <string.h>

enum {
    // Over four and a half hours of flight. It bounds the report of a shell that never lands.
    MOST_PATH_POINTS = 1000001
};

// The tick or step in which the shell burst ends at the impact, so that is the last point.
static void report_path(const Artillery *scene, JsonWriter *json) {
    const Shell *end = &scene->state->last.shell;
    Shell shell = scene->state->first;
    Air air = shell.air;
    int changes = 0;
    int points = 1;
    json_open_rows(json, "path");
    json_put_vector(json, NULL, shell_position(&shell));
    while (shell.ticks < end->ticks && points < MOST_PATH_POINTS) {
        if (end->fate == SHELL_BURST && shell.ticks + 1 == end->ticks) {
            json_put_vector(json, NULL, end->impact.point);
            break;
        }
        if (changes < scene->state->change_count && scene->changes[changes].ticks == shell.ticks) {
            air = scene->changes[changes++].air;
        }
        shell_step(&shell, &air, NULL);
        if (shell.ticks % shell_pace(&shell) == 0) {
            json_put_vector(json, NULL, shell_position(&shell));
            points++;
        }
    }
    json_close(json);
}

static void report_shot(const Artillery *scene, JsonWriter *json) {
    const Shell *shell = &scene->state->last.shell;
    json_open_object(json, "shot");
    if (shell->fate == SHELL_BURST) {
        json_put_vector(json, "impact", shell->impact.point);
    } else {
        json_put_null(json, "impact");
    }
    json_put_number(json, "time", shell->time);
    json_put_number(json, "apex", shell_apex(shell));
    json_put_bool(json, "flying", shell->fate == SHELL_FLYING);
    report_path(scene, json);
    json_close(json);
}

static void report_cannon(const Cannon *cannon, JsonWriter *json) {
    json_put_vector(json, "pos", cannon->pos);
    json_put_number(json, "angle", cannon->angle);
    json_put_number(json, "power", cannon->power);
}

// Those that have gone keep their place in the list.
static void report_blocks(const Artillery *scene, JsonWriter *json) {
    json_open_rows(json, "blocks");
    for (int i = 0; i < scene->blocks.count; i++) {
        Block block;
        bool is_there = blocks_get(scene, i, &block);
        json_open_object(json, NULL);
        json_put_vector(json, "pos", box_center(block.box));
        json_put_number(json, "angle", block.angle);
        json_put_text(json, "condition",
                      condition_names[!is_there        ? CONDITION_GONE
                                      : block.fuse > 0 ? CONDITION_BURNING
                                                       : CONDITION_WHOLE]);
        json_close(json);
    }
    json_close(json);
}

static void battle_report(const Sim *sim, JsonWriter *json) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    json_put_number(json, "turn", match->battle.tank);
    json_put_text(json, "phase", phase_names[match->battle.phase]);
    json_put_number(json, "wind", ((const ArtillerySettings *)sim->settings)->wind);
    json_put_number(json, "round", scene->extras->run.round);
    json_open_rows(json, "tanks");
    for (int i = 0; i < match->tank_count; i++) {
        const Tank *tank = &match->tanks[i];
        json_open_object(json, NULL);
        report_cannon(&tank->cannon, json);
        json_put_number(json, "health", tank->health);
        json_put_number(json, "shots", tank->shots);
        json_put_text(json, "weapon", weapon_names[tank->weapon]);
        const Kit *kit = &scene->extras->kits[i];
        json_put_number(json, "shield", kit->shield);
        json_put_number(json, "fuel", scalar_max(kit->fuel - kit->fuel_used, 0));
        json_put_number(json, "coins", kit->coins);
        json_put_number(json, "wins", kit->wins);
        json_close(json);
    }
    json_close(json);
    json_open_rows(json, "targets");
    for (int i = 0; i < match->target_count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", scene->targets[i].pos);
        json_put_text(json, "condition", condition_names[scene->targets[i].condition]);
        json_close(json);
    }
    json_close(json);
    report_blocks(scene, json);
}

static bool capture_blocks(const Artillery *scene, ArtilleryContent *content) {
    if (!record_resize_list(&block_table, &content->blocks, blocks_standing(scene))) {
        return false;
    }
    Block block;
    for (int i = 0, kept = 0; i < scene->blocks.count; i++) {
        if (blocks_get(scene, i, &block)) {
            ((Block *)content->blocks.items)[kept++] = block;
        }
    }
    for (int i = 0; i < content->forts.count; i++) {
        ((Fort *)content->forts.items)[i].built = true;
    }
    // Only a match builds them again.
    return content->goal.rounds > 0 || record_resize_list(&fort_table, &content->forts, 0);
}

// Hills that are still as the seed dealt them stay a key, since dealing them moves the scene's
// random numbers on. Any others become terrain, and forts become blocks.
static bool capture_land(const Sim *sim, ArtilleryContent *content) {
    const Artillery *scene = sim->scene;
    bool is_match = content->goal.rounds > 0;
    bool is_untouched =
        sim->core->tick == 0 && sim->core->random.counter == scene->after_hills.counter;
    if (is_untouched && (content->has_hills || is_match || scene->blocks.count > 0)) {
        return true;
    }
    content->has_hills = content->has_hills && is_match;
    if (is_match && content->first_terrain.count == 0) {
        List none = content->first_terrain;
        content->first_terrain = content->terrain;
        content->terrain = none;
    }
    if (!record_resize_list(&artillery_point_table, &content->terrain, EARTH_POINTS)) {
        return false;
    }
    memcpy(content->terrain.items, scene->terrain.points + 1, EARTH_POINTS * sizeof(Vec2));
    return capture_blocks(scene, content);
}

static bool battle_capture(const Sim *sim, Document *document) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    ArtilleryContent *content = document->content;
    for (int i = 0; i < match->tank_count; i++) {
        ((TankRecord *)content->tanks.items)[i] =
            (TankRecord){match->tanks[i], scene->extras->kits[i]};
    }
    for (int i = 0; i < match->target_count; i++) {
        ((Target *)content->targets.items)[i] = scene->targets[i];
    }
    content->goal.won = sim->core->status == STATUS_WON;
    content->has_battle = true;
    content->battle = (BattleRecord){match->battle, scene->extras->run};
    // A level cannot load with this model, which only `set` can have brought in.
    ArtillerySettings *settings = document->settings;
    settings->model = settings->model == MODEL_CLASSIC ? MODEL_PARABOLA : settings->model;
    return capture_land(sim, content);
}

void artillery_report(const Sim *sim, JsonWriter *json) {
    const Artillery *scene = sim->scene;
    json_open_rows(json, "cannons");
    for (int i = 0; i < scene->state->cannon_count; i++) {
        json_open_object(json, NULL);
        report_cannon(&scene->cannons[i], json);
        json_close(json);
    }
    json_close(json);
    if (scene->match) {
        battle_report(sim, json);
    }
    json_put_number(json, "in_flight", scene->state->shot_count);
    if (scene->state->fired > 0) {
        report_shot(scene, json);
    } else {
        json_put_null(json, "shot");
    }
}

static SavedShell save_shell(const Shell *shell) {
    return (SavedShell){.launch = shell->launch,
                        .pos = shell_position(shell),
                        .vel = vec2_limit(fixed_vec_value(shell->now.vel), MOTION_TOP_SPEED),
                        .ticks = (double)shell->ticks,
                        .apex = scalar_min(shell_apex(shell), LIMIT_COORDINATE)};
}

bool artillery_capture(const Sim *sim, Document *document) {
    const Artillery *scene = sim->scene;
    ArtilleryContent *content = document->content;
    if (!record_resize_list(&artillery_shell_table, &content->shells, scene->state->shot_count)) {
        return false;
    }
    SavedShell *shells = content->shells.items;
    for (int i = 0; i < scene->state->shot_count; i++) {
        shells[i] = save_shell(&scene->shots[i].shell);
    }
    Cannon *cannons = content->cannons.items;
    for (int i = 0; i < scene->state->cannon_count; i++) {
        cannons[i] = scene->cannons[i];
    }
    content->active = scene->state->active;
    return !scene->match || battle_capture(sim, document);
}
