// The figures and warnings beside a track scene.
#include "scenes/track/hooks.h"

#include "scenes/track/clock.h"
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

static void show_goal(const Track *track, Hud *hud) {
    const Racer *racer = &track->racers[PLAYER];
    int laps = track->goal->laps, stars = medals_in_reach(track);
    if (track->course.line.closed) {
        hud_figure(hud, "Lap", "%d of %d", int_clamp(racer->lap.rounds + 1, 1, laps), laps);
    }
    hud_figure(hud, "Time", "%s",
               clock_text(racer->finish > 0 ? racer->finish : track->state->clock).text);
    for (int medal = stars; medal > 0 && medal > stars - 2; medal--) {
        hud_figure(hud, medals_name(medal), "%s", medals_demand(track, medal).text);
    }
    show_sectors(track, hud);
}

static const char *warning(const Track *track) {
    static const char *const counts[] = {"1", "2", "3", "Ready"};
    const Racer *racer = &track->racers[PLAYER];
    if (track->state->idle) {
        return "Accelerate to start";
    }
    if (track->state->wait > 0) {
        return counts[int_min((track->state->wait - 1) / TICKS_PER_SECOND, COUNT_OF(counts) - 1)];
    }
    if (racer->lap.cut) {
        return "Shortcut: reset, or go back to the flag";
    }
    if (racer->strayed) {
        return "Shortcut: reset, or go back to your road";
    }
    return racer->wrong_way ? "Wrong way" : NULL;
}

void track_hud(const Sim *sim, Hud *hud) {
    const Track *track = sim->scene;
    double speed = vec2_length(track->racers[PLAYER].car.vel) * 3.6;
    hud_figure(hud, track->racers[PLAYER].autopilot ? "Autopilot" : "Speed", "%.*f km/h",
               track->course.scale < 0.1, speed);
    if (!track_has_road(track)) {
        return;
    }
    if (track->state->cars > 1) {
        hud_figure(hud, "Position", "%d of %d", race_position(track, PLAYER), track->state->cars);
    }
    if (track->goal) {
        show_goal(track, hud);
    } else {
        show_timing(track, hud);
    }
    hud->warning = warning(track);
}
