#include "scenes/laser/blasts.h"

#include "base/random.h"
#include "base/trig.h"
#include "parts/orb.h"

#define BLAST_TICKS 36.0
#define SHAKE_TICKS 18.0
#define MOST_SHAKE_POINTS 7.0

enum {
    PUFFS = 7,
    SHARDS = 9
};

void blasts_add(Blasts *blasts, Blast blast) {
    blasts->recent[blasts->total++ % BLAST_HISTORY] = blast;
}

static void draw_blast(const Blast *blast, double age, Random random, const Canvas *canvas) {
    double left = 1 - age, grown = 1 - left * left * left;
    Color color = canvas_ink(canvas, blast->ink);
    Color fire = color_mix(orb_tone(canvas_ink(canvas, INK_SPARK), 0.7), color, 2.5 * age);
    double core = scalar_min(blast->reach, 4);
    orb_halo(canvas, blast->pos, 1.2 * core, color_fade(fire, left * left));
    canvas_ring(canvas, blast->pos, blast->reach * grown, 1 + 9 * left * left,
                color_fade(color, 0.6 * left));
    for (int i = 0; i < PUFFS; i++) {
        Vec2 way = trig_direction(random_between(&random, 0, 360));
        double size = random_between(&random, 0.14, 0.3) * core;
        canvas_disc(canvas, vec2_along(blast->pos, way, (0.65 * core - 1.6 * size) * grown),
                    size * scalar_min(6 * age + 0.4, 1) * left, color_fade(fire, 1.3 * left));
    }
    for (int i = 0; i < SHARDS; i++) {
        double angle = random_between(&random, 0, 360);
        Vec2 at = vec2_along(blast->pos, trig_direction(angle),
                             blast->reach * grown * random_between(&random, 0.5, 1.3));
        Vec2 edge = vec2_scale(trig_direction(3 * angle + 500 * age), 0.12 * core * left);
        Vec2 corners[] = {vec2_add(at, edge), vec2_along(at, vec2_left(edge), 0.6),
                          vec2_sub(at, edge)};
        canvas_polygon(canvas, corners, COUNT_OF(corners), orb_tone(color, i % 2 ? 0.2 : -0.3));
    }
}

void blasts_draw(const Blasts *blasts, double now, const Canvas *canvas) {
    for (int i = 0; i < BLAST_HISTORY && i < blasts->total; i++) {
        const Blast *blast = &blasts->recent[i];
        double age = scalar_max(now - (double)blast->tick, 0) / BLAST_TICKS;
        if (age < 1) {
            draw_blast(blast, age, random_seeded((uint64_t)(blast->tick + i)), canvas);
        }
    }
}

Vec2 blasts_shake(const Blasts *blasts, double now) {
    double points = 0;
    for (int i = 0; i < BLAST_HISTORY && i < blasts->total; i++) {
        double left = scalar_clamp(1 - (now - (double)blasts->recent[i].tick) / SHAKE_TICKS, 0, 1);
        points = scalar_max(points, blasts->recent[i].reach * left * left);
    }
    return vec2_scale(trig_direction(137 * now), scalar_min(points, MOST_SHAKE_POINTS));
}
