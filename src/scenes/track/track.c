// A track scene's actions, report and descriptor.
#include "scenes/track/track.h"

#include "scenes/track/camera.h"
#include "scenes/track/controls.h"
#include "scenes/track/hooks.h"
#include "scenes/track/marshal.h"
#include "scenes/track/race.h"

static bool act(Sim *sim, const Action *action, Error *error) {
    (void)error;
    Racer *racer = &((const Track *)sim->scene)->racers[PLAYER];
    switch (action->verb) {
    case TRACK_THROTTLE:
        racer->held.throttle = action->numbers[0];
        break;
    case TRACK_STEER:
        racer->held.steer = action->numbers[0];
        break;
    case TRACK_RESET:
        marshal_reset(sim, PLAYER);
        break;
    case TRACK_REJOIN:
        marshal_rejoin(sim, PLAYER);
        break;
    case TRACK_AUTOPILOT:
        racer->autopilot = action->numbers[0] != 0;
        racer->assisted = racer->assisted || racer->autopilot;
        break;
    case TRACK_HOLD:
        ((const Track *)sim->scene)->state->held = action->numbers[0] != 0;
        break;
    default:
        marshal_place(sim, action_vector(action, 0),
                      action->count > 2 ? action->numbers[2] : racer->car.angle);
    }
    race_note_help(sim, sim->scene);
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
    const Track *track = sim->scene;
    json_put_number(json, "length", track->course.line.length);
    json_put_bool(json, "closed", track->course.line.closed);
    if (track->goal) {
        json_put_number(json, "clock", track->state->clock);
    }
    json_open_object(json, "car");
    report_racer(track, PLAYER, json);
    report_times(track, json);
    json_close(json);
    json_open_rows(json, "rivals");
    for (int i = 1; i < track->state->cars; i++) {
        json_open_object(json, NULL);
        report_racer(track, i, json);
        json_close(json);
    }
    json_close(json);
}

static void bodies(const Sim *sim, ObjectVisitor visitor) {
    const Track *track = sim->scene;
    for (int i = 0; i < track->state->cars; i++) {
        const Car *car = &track->racers[i].car;
        Ball ball = race_ball(track, car);
        SceneObject body = {.id = i - 1,
                            .name = i == PLAYER ? "car" : "rival",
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
    WorldCounts counts = world_counts(((const Track *)sim->scene)->world);
    return (Tally){counts.balls, counts.contacts};
}

static bool offers_control(const Sim *sim, int control) {
    return control != CONTROL_RESET_MODE || !((const Track *)sim->scene)->goal;
}

static bool offers_slider(const Sim *sim, const Field *setting) {
    return setting->offset != offsetof(TrackSettings, rival_pace) ||
           ((const Track *)sim->scene)->state->cars > 1;
}

const SceneKind track_kind = {
    .name = "track",
    .label = "Track",
    .help = "Drive laps against the clock or rivals. One list of waypoints gives the track's "
            "length, the laps, the wrong-way warning, and the place to put a stranded car back.",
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
    .tally = tally,
    .control = track_control,
    .offers_control = offers_control,
    .offers_slider = offers_slider,
    .hum = track_hum,
    .frame = track_frame,
    .overview = track_overview,
    .draw = track_draw,
    .hud = track_hud,
    .xray = track_xray,
};
