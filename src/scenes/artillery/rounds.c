#include "scenes/artillery/rounds.h"

#include "physics/shell/earth.h"
#include "scenes/artillery/blocks.h"
#include "scenes/artillery/pieces.h"

enum {
    WINNERS_PAY = 100,
    LOSERS_PAY = 150 // more, since they have earned less by their hits
};

#define SHELF_REACH 4.5
#define FORT_YARD 3.0 // of level ground on each side
#define FORT_BANK 6.0

static void add_hills(const Sim *sim, Random *random) {
    const Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    earth_add_hills(&scene->terrain, content->hills.height, content->hills.width, random);
    for (int i = 0; i < scene->match->tank_count; i++) {
        earth_add_shelf(&scene->terrain, scene->match->tanks[i].cannon.pos.x, SHELF_REACH);
    }
}

static void build_forts(const Sim *sim, bool as_written) {
    const Artillery *scene = sim->scene;
    const List *forts = &((const ArtilleryContent *)sim->document->content)->forts;
    for (int i = 0; i < forts->count; i++) {
        const Fort *fort = list_at(forts, i, sizeof *fort);
        if (!as_written || !fort->built) {
            earth_level(&scene->terrain, fort->pos.x,
                        box_size(fort_bounds(fort, 0)).x / 2 + FORT_YARD, FORT_BANK);
        }
    }
    blocks_raise(sim, as_written);
    for (int i = 0; i < EARTH_POINTS; i++) {
        scene->match_picture->skyline[i] = (float)scene->terrain.points[i + 1].y;
    }
}

void rounds_lay_first(Sim *sim) {
    const Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    earth_lay(&scene->terrain, &scene->outline);
    if (artillery_deals_hills(content)) {
        add_hills(sim, &sim->core->random);
    }
    build_forts(sim, true);
    pieces_place(sim, content->has_battle);
}

void rounds_lay_next(Sim *sim) {
    const Artillery *scene = sim->scene;
    const ArtilleryContent *content = sim->document->content;
    BattleExtras *run = &scene->extras->run;
    run->round = int_min(run->round + 1, MOST_TURNS);
    for (int i = 0; i < scene->match->tank_count; i++) {
        Tank *tank = &scene->match->tanks[i];
        Kit *kit = &scene->extras->kits[i];
        tank->cannon.pos =
            box_clamp(artillery_field(scene), vec2(tank->cannon.pos.x - kit->driven, -INFINITY));
        tank->health = FULL_HEALTH;
        tank->falling = kit->driven = kit->fuel_used = 0;
        tank->seen = (Sighting){0};
    }
    earth_lay(&scene->terrain, &scene->first_outline);
    if (content->has_hills) {
        Random random = artillery_luck(sim, (int64_t)MOST_TURNS + run->round);
        add_hills(sim, &random);
    }
    build_forts(sim, false);
    pieces_place(sim, false);
    scene->picture->trace_count = 0;
    scene->match_picture->effects.total = 0;
}

const Tank *rounds_survivor(const Match *match) {
    const Tank *best = NULL;
    int most = 0;
    for (const Tank *tank = match->tanks; tank < match->tanks + match->tank_count; tank++) {
        int claim =
            tank->health + (tank->health > 0 && tank->player == PLAYER_PERSON ? FULL_HEALTH : 0);
        best = claim > most ? tank : best;
        most = int_max(claim, most);
    }
    return best;
}

// Nobody waits while the computer fights itself.
bool rounds_settle(Sim *sim) {
    const Artillery *scene = sim->scene;
    const Match *match = scene->match;
    const Tank *winner = rounds_survivor(match);
    if (artillery_goal(sim)->rounds == 0 ||
        (winner && winner->player == PLAYER_PERSON && match_has_foe(match, winner))) {
        return false;
    }
    for (int i = 0; i < match->tank_count; i++) {
        Kit *kit = &scene->extras->kits[i];
        bool wins = winner && !tanks_are_foes(winner, &match->tanks[i]);
        kit->wins = int_min(kit->wins + wins, MOST_ROUNDS);
        artillery_pay(sim, kit, wins ? WINNERS_PAY : LOSERS_PAY);
    }
    sim_cue(sim, (Cue){CUE_COIN, match->tanks[0].cannon.pos, .strength = 1});
    return true;
}
