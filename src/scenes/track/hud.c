// The figures and warnings beside a track scene.
#include "scenes/track/hooks.h"

#include "scenes/track/clock.h"
#include "scenes/track/duel.h"
#include "scenes/track/medals.h"
#include "scenes/track/race.h"

static void show_sectors(const Track *track, Hud *hud) {
    const Lap *lap = &track->racers[PLAYER].lap;
    int count = track->state->lap_count;
    // The last lap's sectors stay until the first of the new lap is done.
    bool last = count > 0 && (lap->sector == 0 || lap->finished);
    const double *ends = last ? track->lap_times[count - 1].ends : lap->splits;
    char texts[LAP_SECTORS][12] = {"–", "–", "–"};
    for (int i = 0; i < (last ? LAP_SECTORS : lap->sector); i++) {
        snprintf(texts[i], sizeof texts[i], "%.1f", ends[i] - (i > 0 ? ends[i - 1] : 0));
    }
    hud_figure(hud, "Sectors", "%s %s %s", texts[0], texts[1], texts[2]);
}

static void show_timing(const Track *track, Hud *hud) {
    const TrackState *state = track->state;
    const Racer *racer = &track->racers[PLAYER];
    const Centerline *line = &track->course.line;
    if (line->closed) {
        hud_figure(hud, "Lap", "%d", racer->laps + 1);
    }
    hud_figure(hud, "Time", "%s", racer->lap.timed ? clock_text(racer->lap.time).text : "–");
    if (line->closed && state->best_lap >= 0) {
        hud_figure(hud, "Best", "%s",
                   clock_text(track->lap_times[state->best_lap].ends[LAP_SECTORS - 1]).text);
    }
    show_sectors(track, hud);
    hud_figure(hud, "Length", "%.*f m", line->length < 100, line->length);
}

// It stops when the race is over for the player.
static double shown_time(const Sim *sim) {
    const Track *track = track_of(sim);
    if (track->racers[PLAYER].finish > 0) {
        return track->racers[PLAYER].finish;
    }
    bool is_over = sim->core->status != STATUS_PLAYING || track->entrants[PLAYER].place > 0;
    return is_over ? track->picture->final_clock : track->state->clock;
}

static void show_goal(const Sim *sim, Hud *hud) {
    const Track *track = track_of(sim);
    const Racer *racer = &track->racers[PLAYER];
    double time = shown_time(sim), limit = medals_time_limit(track);
    if (track->course.line.closed) {
        hud_figure(hud, "Lap", "%d of %d", int_clamp(racer->lap.rounds + 1, 1, track->laps),
                   track->laps);
    }
    hud_figure(hud, "Time", "%s", clock_text(time).text);
    if (isfinite(limit)) {
        hud_figure(hud, "Time left", "%.0f s", ceil(positive_part(limit - time)));
    }
    if (track_is_championship(track)) {
        hud_figure(hud, "Race", "%d of %d", track->contest->race + 1,
                   track->content->championship.count + 1);
        hud_figure(hud, "Points", "%d", (int)track->entrants[PLAYER].points);
    } else if (track->state->cars > 1 && medals_in_reach(track) > 0) {
        hud_figure(hud, medals_name(medals_in_reach(track)), "%s",
                   medals_demand(track, medals_in_reach(track)).text);
    }
}

static void show_result(const Sim *sim, Hud *hud) {
    const Track *track = track_of(sim);
    const TrackState *state = track->state;
    if (track_is_championship(track)) {
        hud_figure(hud, "Points", "%d", (int)track->entrants[PLAYER].points);
    }
    hud_figure(hud, "Time", "%s", clock_text(shown_time(sim)).text);
    if (track->course.line.closed && state->best_lap >= 0) {
        hud_figure(hud, "Best lap", "%s",
                   clock_text(track->lap_times[state->best_lap].ends[LAP_SECTORS - 1]).text);
    }
    if (!track_is_championship(track)) {
        hud_figure(hud, medals_name(MOST_STARS), "%s", medals_demand(track, MOST_STARS).text);
    }
}

static const char *duel_news(const Track *track) {
    static const char *const news[2][2] = {{"Point to Amber", "Point to Sky"},
                                           {"Amber wins the match!", "Sky wins the match!"}};
    return news[duel_is_won(track)][track->contest->scorer];
}

static const char *warning(const Sim *sim) {
    const Track *track = track_of(sim);
    static const char *const counts[] = {"1", "2", "3", "Ready"};
    const Racer *racer = &track->racers[PLAYER];
    if (track->state->idle) {
        return "Accelerate to start";
    }
    if (track->state->wait > 0) {
        return counts[int_min((track->state->wait - 1) / TICKS_PER_SECOND, COUNT_OF(counts) - 1)];
    }
    if (track->content->has_duel && track->contest->pause > 0) {
        return duel_news(track);
    }
    if (sim->core->tick < track->picture->go_until) {
        return "Go!";
    }
    if (racer->lap.cut) {
        return "Shortcut: reset, or go back to the flag";
    }
    if (racer->strayed) {
        return "Shortcut: reset, or go back to your road";
    }
    return racer->wrong_way ? "Wrong way" : NULL;
}

static void show_speed(const Track *track, Hud *hud) {
    double speed = vec2_length(track->racers[PLAYER].car.vel) * 3.6;
    hud_figure(hud, track->racers[PLAYER].autopilot ? "Autopilot" : "Speed", "%.*f km/h",
               track->course.scale < 0.1, speed);
    hud->figures[hud->count - 1].widest = track->course.scale < 0.1 ? "00.0 km/h" : "000 km/h";
}

void track_hud(const Sim *sim, Hud *hud) {
    const Track *track = track_of(sim);
    if (!track_has_road(track)) {
        show_speed(track, hud);
        return;
    }
    hud->warning = warning(sim);
    if (track->content->has_duel) {
        hud_figure(hud, "Match", "first to %d", (int)track->content->duel.points);
        return;
    }
    if (track->state->cars > 1) {
        hud_figure(hud, "Position", "%d of %d", race_position(track, PLAYER), track->state->cars);
    }
    if (track->goal && sim->core->status == STATUS_WON) {
        show_result(sim, hud);
    } else if (track->goal) {
        show_goal(sim, hud);
        show_speed(track, hud);
    } else {
        show_speed(track, hud);
        show_timing(track, hud);
    }
}
