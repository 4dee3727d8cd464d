#include "scenes/laser/game.h"

#include <stdio.h>
#include <string.h>

#define ROCK_POINTS 50
#define MOST_COMBO 4
#define LIFE_POINTS 1000
#define SHIELD_GRACE_TICKS 60

bool game_permits_shot(Sim *sim) {
    const Laser *laser = sim->scene;
    const Progress *progress = &laser->state->progress;
    if (!laser->goal) {
        return true;
    }
    if (sim->core->status != STATUS_PLAYING) {
        return false;
    }
    if (progress->jam > 0 || (laser->goal->has_shots && progress->shots >= laser->goal->shots)) {
        sim_cue(sim, (Cue){CUE_DENIED, laser->state->ship.pos, .strength = 0.5});
        return false;
    }
    return true;
}

void game_pay_for_shot(Sim *sim) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    bool is_charged = progress->charges > 0;
    progress->charges -= is_charged;
    if (!laser->goal) {
        return;
    }
    tally_add(&progress->shots, 1);
    progress->combo = 0;
    bool stays_cool = is_charged || laser_powers(laser).rapid > 0;
    progress->heat = scalar_min(progress->heat + (stays_cool ? 0 : laser->goal->heat), 1);
    if (progress->heat == 1) {
        progress->jam = JAM_TICKS;
        sim_cue(sim, (Cue){CUE_DENIED, laser->state->ship.pos, .strength = 1});
    }
}

void game_note_aim(Sim *sim, bool has_hit) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    if (!game_keeps_score(sim)) {
        return;
    }
    int before = progress_multiplier(progress);
    progress->streak = int_clamp(progress->streak + (has_hit ? 1 : -HITS_PER_MULTIPLIER / 2), 0,
                                 (MOST_MULTIPLIER - 1) * HITS_PER_MULTIPLIER);
    if (progress_multiplier(progress) > before) {
        sim_cue(sim, (Cue){CUE_BEEP, laser->state->ship.pos,
                           .strength = (double)before / MOST_MULTIPLIER});
    }
}

void game_award(Sim *sim, int points, Vec2 pos) {
    const Laser *laser = sim->scene;
    if (game_keeps_score(sim) && points > 0) {
        tally_add(&laser->state->progress.score, points);
        popups_add(&laser->picture->popups, (Popup){pos, points, sim->core->tick});
    }
}

void game_note_rock(Sim *sim, Vec2 pos) {
    Progress *progress = &((Laser *)sim->scene)->state->progress;
    if (game_keeps_score(sim)) {
        progress->combo = int_min(progress->combo + 1, MOST_COMBO);
        game_award(sim, ROCK_POINTS * progress->combo * progress_multiplier(progress), pos);
    }
}

static Counters counters_of(const Progress *progress) {
    return (Counters){{[COUNTER_POINTS] = progress->score,
                       [COUNTER_SHOTS] = progress->shots,
                       [COUNTER_LIVES_LOST] = progress->lives_lost}};
}

static void game_lose(Sim *sim, const char *cause) {
    const Laser *laser = sim->scene;
    Verdict verdict = {STATUS_LOST, .score = laser->state->progress.score,
                       .keeps_score = laser->goal->endless};
    int left = laser_count_targets(laser);
    if (laser->goal->has_shots) {
        snprintf(verdict.score_text, sizeof verdict.score_text, "%d %s%s left", left,
                 laser_count_enemies(laser) > 0 ? "target" : "rock", left == 1 ? "" : "s");
    } else {
        snprintf(verdict.score_text, sizeof verdict.score_text, "%.0f points", verdict.score);
    }
    snprintf(verdict.summary, sizeof verdict.summary, "%s", cause);
    sim_conclude(sim, &verdict);
}

void game_end(Sim *sim, const char *cause) {
    const Laser *laser = sim->scene;
    if (!laser->goal->endless) {
        game_lose(sim, cause);
        return;
    }
    char deed[48];
    snprintf(deed, sizeof deed, "You reached wave %d.", laser->state->progress.wave);
    Marks marks = laser_marks(laser->goal);
    Counters counters = counters_of(&laser->state->progress);
    Verdict verdict = goal_end_run(&marks, &counters, COUNTER_POINTS, deed);
    sim_conclude(sim, &verdict);
}

void game_lose_life(Sim *sim, const char *cause) {
    const Laser *laser = sim->scene;
    Progress *progress = &laser->state->progress;
    if (!laser->goal || sim->core->status != STATUS_PLAYING) {
        return;
    }
    tally_add(&progress->lives_lost, 1);
    progress->streak = 0;
    int left = game_lives(laser);
    if (left > 0) {
        sim_notice(sim, "%s %d %s left.", cause, left, left == 1 ? "life" : "lives");
    } else {
        game_end(sim, cause);
    }
}

void game_hurt_ship(Sim *sim, const char *cause) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    Progress *progress = &laser->state->progress;
    if (!laser->goal || progress->grace > 0) {
        return;
    }
    if (laser_powers(laser).shield) {
        laser->fight->state->powers.shield = 0;
        progress->grace = SHIELD_GRACE_TICKS;
        sim_cue(sim, (Cue){CUE_SNAP, ship->pos, .size = ship->radius * 4, .strength = 1});
        return;
    }
    progress->grace = GRACE_TICKS;
    game_lose_life(sim, cause);
    bool is_fatal = sim->core->status != STATUS_PLAYING;
    laser->picture->is_wrecked = is_fatal;
    laser_show_blast(sim, ship->pos, ship->radius * (is_fatal ? 12 : 7), INK_DANGER);
    sim_cue(sim,
            (Cue){CUE_BURST, ship->pos, .size = ship->radius * (is_fatal ? 9 : 4), .strength = 1});
}

void game_award_lives(Sim *sim) {
    const Laser *laser = sim->scene;
    game_award(sim, LIFE_POINTS * game_lives(laser), laser->state->ship.pos);
}

void game_judge(Sim *sim, bool is_clear) {
    const Laser *laser = sim->scene;
    const Progress *progress = &laser->state->progress;
    Marks marks = laser_marks(laser->goal);
    Counters counters = counters_of(progress);
    bool is_puzzle = laser->goal->has_shots;
    if (is_clear ? goal_stars(&marks, &counters) == 0
                 : goal_broken_mark(&marks, &counters) != NULL) {
        game_lose(sim, goal_shortfall(&marks).text);
    } else if (is_clear) {
        Verdict verdict = goal_win(&marks, &counters, is_puzzle ? COUNTER_SHOTS : COUNTER_POINTS,
                                   laser->fight ? "The sky is clear." : "Every rock is dust.");
        if (!is_puzzle && verdict.stars < MOST_STARS && laser->goal->has_three_stars) {
            size_t used = strlen(verdict.summary);
            snprintf(verdict.summary + used, sizeof verdict.summary - used,
                     " Hits in a row raise the multiplier.");
        }
        sim_conclude(sim, &verdict);
    } else if (is_puzzle && progress->shots >= laser->goal->shots) {
        game_lose(sim, "You are out of shots.");
    }
}

void game_report(const Laser *laser, JsonWriter *json) {
    const Progress *progress = &laser->state->progress;
    json_open_object(json, "game");
    json_put_number(json, "points", progress->score);
    json_put_number(json, "multiplier", progress_multiplier(progress));
    json_put_number(json, "lives", game_lives(laser));
    json_put_number(json, "wave", progress->wave);
    json_put_number(json, "rocks", laser_count_type(laser, TYPE_ROCK));
    json_put_number(json, "shots_used", progress->shots);
    json_put_number(json, "charges", progress->charges);
    json_put_number(json, "heat", progress->heat);
    json_put_bool(json, "jammed", progress->jam > 0);
    json_close(json);
}
