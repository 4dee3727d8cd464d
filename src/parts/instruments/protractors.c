#include "parts/instruments/protractors.h"

#define LEAST_SWING 1e-6 // degrees; what hangs still only jitters across zero

static double turn_between(Vec2 from, Vec2 to) {
    return trig_angle(vec2(vec2_dot(from, to), vec2_cross(from, to)));
}

// It has turned from `before` to where it is now, over `span` seconds that began at `time`.
static void time_passes(ProtractorTally *tally, double before, double time, double span) {
    double after = tally->angle, next_turn = 360 * (tally->turns + 1);
    double gone = fabs(before - tally->first), goes = fabs(after - tally->first);
    if (gone < next_turn && goes >= next_turn) {
        tally->turns++;
        tally->turned_at = time + span * (next_turn - gone) / (goes - gone);
    }
    if (before != 0 && before * after <= 0 && tally->most - tally->least > LEAST_SWING) {
        double at = time + span * before / (before - after), way = before < 0 ? 1 : -1;
        if (tally->way == 0) {
            tally->way = way;
            tally->first_pass = at;
        } else if (way == tally->way) {
            tally->swings++;
            tally->latest_pass = at;
        }
    }
}

void protractor_follow(const Protractor *protractor, const Stride *stride, double time) {
    ProtractorTally *tally = protractor->tally;
    Moment moments[STRIDE_PIECES + 2];
    int count = stride_sample(stride, moments);
    if (!tally->has_begun) {
        Vec2 arm = vec2_sub(stride->first.pos, protractor->record->pos);
        double angle = turn_between(trig_direction(protractor->record->angle), arm);
        *tally = (ProtractorTally){
            true, arm, angle, angle, angle, angle, vec2_length(arm), vec2_length(arm)};
    }
    for (int i = 0; i < count; i++) {
        Vec2 arm = vec2_sub(moments[i].pos, protractor->record->pos);
        double before = tally->angle, begun = moments[int_max(i - 1, 0)].time;
        if (!vec2_equal(arm, vec2(0, 0))) {
            tally->angle += turn_between(tally->arm, arm);
            tally->area += i > 0 ? fabs(vec2_cross(tally->arm, arm)) / 2 : 0;
            tally->arm = arm;
        }
        tally->least = scalar_min(tally->least, tally->angle);
        tally->most = scalar_max(tally->most, tally->angle);
        tally->nearest = scalar_min(tally->nearest, vec2_length(arm));
        tally->farthest = scalar_max(tally->farthest, vec2_length(arm));
        time_passes(tally, before, time + begun, moments[i].time - begun);
    }
    tally->seconds += stride->last.time;
}

double protractor_period(const Protractor *protractor) {
    const ProtractorTally *tally = protractor->tally;
    return tally->turns > 0    ? tally->turned_at / tally->turns
           : tally->swings > 0 ? (tally->latest_pass - tally->first_pass) / tally->swings
                               : 0;
}

void protractor_report(const Protractor *protractor, JsonWriter *json) {
    const ProtractorTally *tally = protractor->tally;
    bool is_known = tally->has_begun;
    json_put_known(json, "angle", is_known, tally->angle);
    json_put_known(json, "least", is_known, tally->least);
    json_put_known(json, "most", is_known, tally->most);
    json_put_known(json, "period", protractor_period(protractor) > 0,
                   protractor_period(protractor));
    json_put_number(json, "turns", tally->turns);
    json_put_known(json, "distance", is_known, vec2_length(tally->arm));
    json_put_known(json, "nearest", is_known, tally->nearest);
    json_put_known(json, "farthest", is_known, tally->farthest);
    json_put_number(json, "area", tally->area);
    json_put_known(json, "area_rate", tally->seconds > 0,
                   tally->area / scalar_max(tally->seconds, TICK_SECONDS));
}
