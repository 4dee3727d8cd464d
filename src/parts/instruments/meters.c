#include "parts/instruments/meters.h"

void force_meter_read(const ForceMeter *meter, const Strides *strides) {
    ForceTally *tally = meter->tally;
    const Stride *stride = strides_find(strides, meter->object);
    Forces forces;
    if (force_meter_has_joint(meter)) {
        Joint joint = force_meter_joint(meter, strides->machine);
        tally->vector = joint.a == BODY_GROUND ? joint.on_b : joint.on_a;
        tally->force = joint.force;
    } else if (!stride && meter->part.type != PART_BODY) {
        tally->vector = vec2(0, 0);
        tally->force = 0;
    } else if (machine_forces_on(strides->machine, meter->object, meter->ledger,
                                 stride ? stride->first.vel : vec2(0, 0), &forces)) {
        // A sleeper keeps its last reading.
        tally->vector = forces_sum(&forces, (ForceKind)meter->record->reads);
        tally->force = vec2_length(tally->vector);
    }
    tally->peak = scalar_max(tally->peak, tally->force);
    tally->impulse += tally->force * TICK_SECONDS;
    tally->seconds += TICK_SECONDS;
}

void force_meter_report(const ForceMeter *meter, JsonWriter *json) {
    const ForceTally *tally = meter->tally;
    json_put_number(json, "force", tally->force);
    json_put_vector(json, "vector", tally->vector);
    json_put_number(json, "peak", tally->peak);
    json_put_number(json, "mean", tally->impulse / scalar_max(tally->seconds, TICK_SECONDS));
    json_put_number(json, "impulse", tally->impulse);
}

// The ring is as near to the record's `seconds` as whole ticks allow.
static int64_t span_ticks(const PressureGauge *gauge) {
    double ticks = gauge->record->seconds * TICKS_PER_SECOND / GAUGE_SPANS;
    return ticks > 0 ? scalar_to_int(ticks + 0.5, 1, INT32_MAX) : INT64_MAX / GAUGE_SPANS;
}

static double *present_span(const PressureGauge *gauge) {
    return &gauge->tally->impulses[(gauge->tally->ticks - 1) / span_ticks(gauge) % GAUGE_SPANS];
}

void gauge_begin(const PressureGauge *gauge) {
    if (gauge->tally->ticks++ % span_ticks(gauge) == 0) {
        *present_span(gauge) = 0;
    }
}

void gauge_feel(const PressureGauge *gauge, const Contact *contact, double reach) {
    Vec2 plate = vec2_sub(gauge->record->to, gauge->record->from), along = vec2_unit(plate);
    Vec2 offset = vec2_sub(contact->point, gauge->record->from);
    double place = vec2_dot(offset, along);
    if (contact->touched != TOUCHED_BALL && place >= 0 && place <= vec2_length(plate) &&
        fabs(vec2_cross(along, offset)) <= scalar_max(reach, 0.02 * vec2_length(plate))) {
        *present_span(gauge) += contact->impulse * fabs(vec2_cross(along, contact->normal));
    }
}

double gauge_pressure(const PressureGauge *gauge) {
    int64_t ticks = gauge->tally->ticks, span = span_ticks(gauge);
    int64_t most = (GAUGE_SPANS - 1) * span + (ticks + span - 1) % span + 1;
    double impulse = 0, length = vec2_distance(gauge->record->from, gauge->record->to);
    for (int i = 0; i < GAUGE_SPANS; i++) {
        impulse += gauge->tally->impulses[i];
    }
    double seconds = (double)(ticks < most ? ticks : most) * TICK_SECONDS;
    return impulse > 0 ? impulse / (seconds * scalar_max(length, 1e-9)) : 0;
}

Gas gas_of(const World *world) {
    Gas gas = {0};
    for (int i = 0, balls = world_counts(world).balls; i < balls; i++) {
        Ball ball = world_ball(world, i);
        gas.count += !ball.fixed;
        gas.temperature += ball.fixed ? 0 : ball_mass(&ball) * vec2_dot(ball.vel, ball.vel) / 2;
    }
    gas.temperature /= int_max(gas.count, 1);
    return gas;
}
