#include "parts/beam.h"

#include "base/units.h"

Vec2 beam_end(const Beam *beam, const Canvas *canvas) {
    Box visible = canvas_visible(canvas);
    double beyond = vec2_distance(beam->from, box_center(visible)) + vec2_length(box_size(visible));
    return vec2_along(beam->from, beam->direction, scalar_min(beam->length, beyond));
}

void beam_draw(const Beam *beam, double brightness, const Canvas *canvas) {
    Vec2 to = beam_end(beam, canvas);
    Color light = canvas_ink(canvas, beam->ink);
    Color core = color_mix(light, canvas_ink(canvas, INK_TEXT), brightness);
    canvas_glow(canvas, beam->from, to, 10 + 14 * brightness, color_fade(light, 0.45 * brightness));
    canvas_glow(canvas, beam->from, to, 3 + 5 * brightness, color_fade(light, 1.4 * brightness));
    canvas_line(canvas, beam->from, to, 0.8 + 1.8 * brightness, color_fade(core, 2 * brightness));
    canvas_glow(canvas, to, to, 26 * brightness, color_fade(core, brightness));
}

void beams_add(Beams *beams, Beam beam) {
    beams->recent[beams->total++ % BEAM_HISTORY] = beam;
}

// The start moves on with the source, and the end stays on what it hit.
static Beam drifted(Beam beam, double seconds) {
    Vec2 from = vec2_along(beam.from, beam.drift, seconds);
    if (isfinite(beam.length)) {
        Vec2 span = vec2_sub(vec2_along(beam.from, beam.direction, beam.length), from);
        beam.direction = vec2_unit(span);
        beam.length = vec2_length(span);
    }
    beam.from = from;
    return beam;
}

void beams_draw(const Beams *beams, double now, const Canvas *canvas) {
    for (int i = 0; i < BEAM_HISTORY && i < beams->total; i++) {
        double age = scalar_max(now - (double)beams->recent[i].tick, 0);
        double left = 1 - age / BEAM_TICKS;
        if (left > 0) {
            Beam beam = drifted(beams->recent[i], age * TICK_SECONDS);
            beam_draw(&beam, left * left, canvas);
        }
    }
}
