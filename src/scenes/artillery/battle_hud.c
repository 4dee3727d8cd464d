#include "scenes/artillery/battle_hud.h"

#include "scenes/artillery/blocks.h"
#include "scenes/artillery/verdict.h"

static void tally(const Sim *sim, const Tank *tank, Hud *hud) {
    const Artillery *scene = sim->scene;
    if (artillery_goal(sim)->rounds > 0) {
        hud_figure(hud, "Rounds won", "%d", artillery_kit(scene, tank)->wins);
    }
    if (scene->match->tank_count > 1) {
        hud_figure(hud, "Health", "%d", tank->health);
    }
    if (battle_targets_left(sim) > 0) {
        hud_figure(hud, "Targets left", "%d", battle_targets_left(sim));
    }
    if (scene->blocks.count > 0) {
        hud_figure(hud, "Blocks broken", "%d", scene->blocks.count - blocks_standing(scene));
    }
}

void battle_hud(const Sim *sim, Hud *hud) {
    const Artillery *scene = sim->scene;
    Match *match = scene->match;
    const ArtilleryGoal *goal = artillery_goal(sim);
    const Tank *tank = match_commanded(match);
    tank = tank ? tank : &match->tanks[match->battle.tank];
    bool is_over = sim->core->status != STATUS_PLAYING;
    if (!is_over) {
        hud_figure(hud, "Angle", "%.4g°", tank->cannon.angle);
        hud_figure(hud, "Power", "%.4g", tank->cannon.power);
    }
    if (goal->shots > 0 && !is_over) {
        hud_figure(hud, "Shots", "%d of %d", tank->shots, goal->shots);
    } else {
        hud_figure(hud, "Shots", "%d", tank->shots);
    }
    if (is_over) {
        tally(sim, tank, hud);
        return;
    }
    Marks marks = battle_marks(goal);
    for (const Mark *mark = marks.of; mark < marks.of + marks.count; mark++) {
        if (mark->star == MOST_STARS) {
            hud_figure(hud, "Three stars", "in %.0f", floor(mark->limit));
        }
    }
    if (battle_targets_left(sim) > 0) {
        hud_figure(hud, "Targets", "%d", battle_targets_left(sim));
    }
    if (goal->shop) {
        hud_figure(hud, "Coins", "%d", artillery_kit(scene, tank)->coins);
    }
    if (match->tank_count > 1) {
        hud_figure(hud, "Turn", "%s", battle_tank_name(scene, match->battle.tank));
    }
}

static void list_pieces(const Artillery *scene, Legend *legend) {
    static const struct LegendEntry targets[] = {
        [TARGET_CRATE] = {INK_RED, "Crate", "A target. Destroy all that bear a bullseye."},
        [TARGET_BALLOON] = {INK_RED, "Balloon", "A target. Shots burst it, and fly on."},
        [TARGET_FUEL] = {INK_DANGER, "Fuel drum", "A target that blows up its neighbours."},
        [TARGET_BUNKER] = {INK_STEEL, "Bunker", "A buried target. Dig down to it, or drill."},
        [TARGET_HOUSE] = {INK_BLUE, "House", "Somebody lives there. Hit it and you lose."},
        [TARGET_SUPPLY] = {INK_GREEN, "Supply", "Drive to it, and what it shows is yours."}};
    static const struct LegendEntry blocks[] = {
        [BLOCK_WOOD] = {INK_WOOD, "Wood", "Splinters, and topples. Falling blocks hurt tanks."},
        [BLOCK_STONE] = {INK_STEEL, "Stone", "Heavy and tough: ram it, or dig out its footing."},
        [BLOCK_ICE] = {INK_ICE, "Ice", "Slides and shatters at a touch."},
        [BLOCK_CRATE] = {INK_RED, "Loose crate", "A target. A blast or a long fall breaks it."},
        [BLOCK_POWDER] = {INK_DANGER, "Powder keg", "Explodes when it is hit or dropped."}};
    unsigned listed = 0;
    for (int i = 0; i < scene->match->target_count + scene->blocks.count; i++) {
        int block = i - scene->match->target_count;
        int sort = block < 0 ? scene->targets[i].type : scene->blocks.shapes[block].material;
        const struct LegendEntry *entry = block < 0 ? &targets[sort] : &blocks[sort];
        unsigned bit = 1U << (block < 0 ? sort : COUNT_OF(targets) + sort);
        if (!(listed & bit)) {
            legend_add(legend, entry->ink, entry->name, entry->text);
        }
        listed |= bit;
    }
}

void battle_legend(const Sim *sim, Legend *legend) {
    const Artillery *scene = sim->scene;
    if (!scene->match) {
        return;
    }
    for (int i = 0; i < scene->match->tank_count; i++) {
        const Character *character = &characters[scene->extras->kits[i].character];
        if (character->name && scene->match->tanks[i].player != PLAYER_PERSON) {
            legend_add(legend, character->ink, character->name, character->habit);
        }
    }
    list_pieces(scene, legend);
    if (artillery_goal(sim)->has_sea) {
        legend_add(legend, INK_WATER, "Sea", "Swallows shots, and any tank that falls in.");
    }
    if (artillery_goal(sim)->shop) {
        legend_add(legend, INK_YELLOW, "Coins",
                   "Earned by hits and by rounds, and spent in the shop.");
    }
    const Tank *tank = match_commanded(scene->match);
    for (int weapon = FIRST_WARE; tank && weapon < WEAPON_COUNT; weapon++) {
        if (tank_has(tank, artillery_kit(scene, tank), weapon)) {
            legend_add(legend, INK_SPARK, wares[weapon].title, wares[weapon].does);
        }
    }
}
