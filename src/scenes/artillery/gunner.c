#include "scenes/artillery/gunner.h"

#include "base/trig.h"

#define LEAST_POWER 10.0
#define LOWEST 30.0 // degrees above the level
#define STEEPEST 80.0
#define ANGLE_STEP 7.0

typedef struct Skill {
    double least_gain, most_gain; // the share of a miss that it makes good
    double wind_sense;            // the share of a change of wind that it allows for
    double shake;                 // its hand's error, as a share of the power
} Skill;

static const Skill skills[] = {
    [PLAYER_RECRUIT] = {0.15, 1.0, 0, 0.09},
    [PLAYER_GUNNER] = {0.55, 1.05, 0.6, 0.03},
    [PLAYER_VETERAN] = {0.9, 1.05, 1, 0.008},
};

// A shot that falls well short, high above the line to the target, has met a hill; one that
// bursts at once has met the rim of a crater.
static bool was_blocked(Vec2 fall, double seconds, Vec2 target) {
    double line = target.y * scalar_max(fall.x, 0) / target.x;
    return fall.x < 0.85 * target.x && (seconds < 0.5 || fall.y > line + 0.15 * fabs(fall.x) + 3);
}

Cannon gunner_aim(Player player, Cannon cannon, const Sighting *seen, Vec2 target, double wind,
                  double top_power, Random *random) {
    const Skill *skill = &skills[player];
    double gain = random_between(random, skill->least_gain, skill->most_gain);
    double shake = random_between(random, -skill->shake, skill->shake);
    Vec2 barrel = trig_direction(cannon.angle);
    double faced = barrel.x < 0 ? -1 : 1;
    double facing = target.x < cannon.pos.x ? -1 : 1;
    double elevation = trig_angle(vec2(fabs(barrel.x), barrel.y));

    if (seen->seconds > 0) {
        // Both are measured forward, so a shot to one side teaches something about the other.
        Vec2 wanted = {scalar_max(fabs(target.x - cannon.pos.x), 1), target.y - cannon.pos.y};
        Vec2 fall = {faced * (seen->fall.x - cannon.pos.x), seen->fall.y - cannon.pos.y};
        double drift = skill->wind_sense * (facing * wind - faced * seen->wind) * seen->seconds;
        if (faced == facing && was_blocked(fall, seen->seconds, wanted) && elevation < STEEPEST) {
            elevation += ANGLE_STEP;
            cannon.power *= 1.12;
        } else {
            // The gunner's rule of thumb: a tenth more range takes a twentieth more power.
            double miss = wanted.x - fall.x - drift;
            double range = scalar_max((wanted.x + fall.x) / 2, 1);
            cannon.power *= 1 + scalar_clamp(gain * miss / range / 2, -0.4, 0.4);
            elevation -= cannon.power > top_power && elevation > 45 ? ANGLE_STEP / 2 : 0;
        }
    }
    elevation = round(scalar_clamp(elevation, LOWEST, STEEPEST));
    cannon.angle = facing > 0 ? elevation : 180 - elevation;
    cannon.power =
        round(10 * scalar_clamp(cannon.power * (1 + shake), LEAST_POWER, top_power)) / 10;
    return cannon;
}
