// A track scene's actions, report and descriptor.
#include "scenes/track/track.h"

#include "scenes/track/camera.h"
#include "scenes/track/championship.h"
#include "scenes/track/controls.h"
#include "scenes/track/hooks.h"
#include "scenes/track/marshal.h"
#include "scenes/track/race.h"

static bool act(Sim *sim, const Action *action, Error *error) {
    const Track *track = track_of(sim);
    int index = action->verb >= TRACK_SECOND_THROTTLE ? SECOND_PLAYER : PLAYER;
    if (index == SECOND_PLAYER && !track->content->has_duel) {
        return error_set(error, "only a scene with a \"duel\" has a second player");
    }
    Racer *racer = &track->racers[index];
    switch (action->verb) {
    case TRACK_HANDBRAKE:
    case TRACK_SECOND_HANDBRAKE:
        track->entrants[index].handbrake = track->content->drifting && action->numbers[0] != 0;
        break;
    case TRACK_THROTTLE:
    case TRACK_SECOND_THROTTLE:
        racer->held.throttle = action->numbers[0];
        break;
    case TRACK_STEER:
    case TRACK_SECOND_STEER:
        racer->held.steer = action->numbers[0];
        break;
    case TRACK_RESET:
    case TRACK_SECOND_RESET:
        marshal_reset(sim, index);
        break;
    case TRACK_REJOIN:
        marshal_rejoin(sim, PLAYER);
        break;
    case TRACK_AUTOPILOT:
        racer->autopilot = action->numbers[0] != 0;
        racer->assisted = racer->assisted || racer->autopilot;
        break;
    case TRACK_HOLD:
        track->state->held = action->numbers[0] != 0;
        break;
    default:
        marshal_place(sim, action_vector(action, 0),
                      action->count > 2 ? action->numbers[2] : racer->car.angle);
    }
    race_note_help(sim, track);
    return true;
}

static void report_racer(const Track *track, int index, JsonWriter *json) {
    const Racer *racer = &track->racers[index];
    json_put_vector(json, "pos", racer->car.pos);
    json_put_number(json, "angle", racer->car.angle);
    json_put_vector(json, "vel", racer->car.vel);
    json_put_number(json, "spin", racer->car.spin);
    json_put_number(json, "progress", racer->spot.progress);
    json_put_number(json, "laps", racer->laps);
    json_put_bool(json, "on_track", race_on_road(track, racer));
    json_put_bool(json, "wrong_way", racer->wrong_way);
    json_put_number(json, "resets", racer->resets);
    json_put_number(json, "position", race_position(track, index));
    json_put_bool(json, "shortcut", racer->lap.cut || racer->strayed);
    json_put_bool(json, "finished", racer->lap.finished || racer->finish > 0);
    if (racer->finish > 0) {
        json_put_number(json, "finish", racer->finish);
    }
    const Entrant *entrant = &track->entrants[index];
    if (track->content->drifting) {
        json_put_number(json, "drift", entrant->drift.amount);
        json_put_number(json, "boost", racer->boost);
    }
    if (track->course.ramps.count > 0) {
        json_put_bool(json, "airborne", entrant->air > 0);
    }
    if (track_is_championship(track) || track->content->has_duel) {
        json_put_number(json, "points", entrant->points);
    }
    if (track_is_championship(track)) {
        json_put_number(json, "standing", championship_standing(track, index));
    }
}

static void report_times(const Track *track, JsonWriter *json) {
    const TrackState *state = track->state;
    json_open_list(json, "lap_times");
    for (int i = 0; i < state->lap_count; i++) {
        json_put_number(json, NULL, track->lap_times[i].ends[LAP_SECTORS - 1]);
    }
    json_close(json);
    json_open_list(json, "sector_times");
    for (int i = 0; state->lap_count > 0 && i < LAP_SECTORS; i++) {
        const double *ends = track->lap_times[state->lap_count - 1].ends;
        json_put_number(json, NULL, ends[i] - (i > 0 ? ends[i - 1] : 0));
    }
    json_close(json);
    json_put_bool(json, "assisted", track->racers[PLAYER].assisted);
    if (state->record > 0) {
        json_put_number(json, "record", state->record);
    } else {
        json_put_null(json, "record");
    }
}

static void report(const Sim *sim, JsonWriter *json) {
    const Track *track = track_of(sim);
    json_put_number(json, "length", track->course.line.length);
    json_put_bool(json, "closed", track->course.line.closed);
    if (track->goal) {
        json_put_number(json, "clock", track->state->clock);
    }
    if (track_is_championship(track)) {
        json_put_number(json, "race", track->contest->race);
    }
    json_open_object(json, "car");
    report_racer(track, PLAYER, json);
    report_times(track, json);
    json_close(json);
    if (track->content->has_duel) {
        json_open_object(json, "second_car");
        report_racer(track, SECOND_PLAYER, json);
        json_close(json);
    }
    json_open_rows(json, "rivals");
    for (int i = 1; i <= track->content->rivals; i++) {
        json_open_object(json, NULL);
        report_racer(track, i, json);
        json_close(json);
    }
    json_close(json);
}

static void bodies(const Sim *sim, ObjectVisitor visitor) {
    const Track *track = track_of(sim);
    for (int i = 0; i < track->state->cars; i++) {
        const Car *car = &track->racers[i].car;
        Ball ball = race_ball(track, car);
        SceneObject body = {.id = i - 1,
                            .name = i == PLAYER                ? "car"
                                    : track->content->has_duel ? "second_car"
                                                               : "rival",
                            .pos = car->pos,
                            .vel = car->vel,
                            .spin = car->spin,
                            .radius = ball.radius,
                            .mass = ball.mass,
                            .inertia = ball.mass * ball.radius * ball.radius / 2};
        visitor.visit(&body, visitor.context);
    }
}

static Tally tally(const Sim *sim) {
    WorldCounts counts = world_counts(track_of(sim)->world);
    return (Tally){counts.balls, counts.contacts};
}

static bool offers_slider(const Sim *sim, const Field *setting) {
    return setting->offset != offsetof(TrackSettings, rival_pace) ||
           track_of(sim)->content->rivals > 0;
}

static bool is_contest(const Sim *sim) {
    return track_of(sim)->content->has_duel;
}

const SceneKind track_kind = {
    .name = "track",
    .label = "Track",
    .help = "Race rivals, the clock or a friend. Brake before a bend or drift through it, and keep "
            "your speed on the road.",
    .counters = 1U << COUNTER_SECONDS | 1U << COUNTER_PLACE,
    .settings = &track_settings_table,
    .content = &track_content_table,
    .verbs = track_verbs,
    .verb_count = TRACK_VERB_COUNT,
    .controls = track_controls,
    .control_count = TRACK_CONTROL_COUNT,
    .controller_size = sizeof(TrackController),
    .check = track_check,
    .start = track_start,
    .act = act,
    .step = track_step,
    .report = report,
    .capture = track_capture,
    .objects = bodies,
    .is_contest = is_contest,
    .tally = tally,
    .control = track_control,
    .offers_control = track_offers_control,
    .offers_slider = offers_slider,
    .hum = track_hum,
    .frame = track_frame,
    .overview = track_overview,
    .draw = track_draw,
    .hud = track_hud,
    .legend = track_legend,
    .xray = track_xray,
};
