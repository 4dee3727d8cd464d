#include "scenes/orbit/fields.h"

const char *const orbit_method_names[] = {"rotation", "trig", NULL};

static const Field settings_rows[] = {
    {KEY(OrbitSettings, center), AS_POINT,
     .help = "What the balls turn about. Moving it leaves them where they are, on new circles."},
    {KEY(OrbitSettings, speed), AS_SPIN, .initial = {90}, .essential = true,
     .slider = {-360, 360, 1}, .help = "How fast the balls turn; negative is clockwise."},
    {KEY(OrbitSettings, method), AS_CHOICE(orbit_method_names), .essential = true,
     .help = "rotation turns every ball with one shared sine and cosine; trig finds each ball's "
             "angle and radius afresh."},
    {KEY(OrbitSettings, step), AS_NUMBER(0, 360, "°"), .initial = {30},
     .help = "How far the step keys and buttons turn the balls."},
    {KEY(OrbitSettings, trail), AS_NUMBER(0, WAKE_SECONDS, "s"), .initial = {1},
     .slider = {0, WAKE_SECONDS, 0.1}, .help = "How long a trail takes to fade."},
    {KEY(OrbitSettings, spokes), .type = FIELD_BOOL,
     .help = "Draws a line from the centre to each ball."},
    {KEY(OrbitSettings, buttons), .type = FIELD_BOOL,
     .help = "Shows two buttons that step forward and back."},
    {KEY(OrbitSettings, ghost_digits), AS_INT(1, GHOST_MOST_DIGITS), .initial = {3},
     .slider = {1, GHOST_MOST_DIGITS, 1},
     .help = "The decimal places to which the x-ray's ghost rounds its sine and cosine. The balls "
             "are not affected."},
    {KEY(OrbitSettings, wheel_teeth), AS_INT(3, SPIROGRAPH_MOST_TEETH), .initial = {36},
     .slider = {8, 90, 1}, .help = "The teeth on the wheel that rolls round each spirograph."},
    {KEY(OrbitSettings, pen_reach), AS_NUMBER(0, 2, NULL), .initial = {0.8}, .slider = {0, 2, 0.01},
     .help = "How far the first pen is from the wheel's hub, in wheel radii."},
    {KEY(OrbitSettings, pens), AS_INT(1, SPIROGRAPH_MOST_PENS), .initial = {3},
     .slider = {1, SPIROGRAPH_MOST_PENS, 1},
     .help = "How many pens each wheel holds, each of its own colour."},
};
const FieldTable orbit_settings_table = {"orbit", TABLE_OF(OrbitSettings, settings_rows)};

static const Field ball_rows[] = {
    {KEY(OrbitBall, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(OrbitBall, radius), AS_RADIUS, .initial = {0.1}, .help = "Its size. Balls never collide."},
    {OPTIONAL_KEY(OrbitBall, color), .type = FIELD_COLOR, .initial = {86, 180, 233, 255},
     .help = "By default, the palette's colours in turn."},
};
static const FieldTable ball_table = {"ball", TABLE_OF(OrbitBall, ball_rows)};

#define CLOCKWORK_KEY(member) .name = #member, .offset = offsetof(OrbitContent, clockwork.member)
#define OPTIONAL_CLOCKWORK_KEY(member)                                                             \
    CLOCKWORK_KEY(member), .optional = true,                                                       \
                           .given_at = offsetof(OrbitContent, clockwork.has_##member)

static const Field content_rows[] = {
    {KEY(OrbitContent, balls), AS_LIST(ball_table, LIMIT_BALLS), .essential = true,
     .help = "The balls that go round."},
    {KEY(OrbitContent, spirographs), AS_LIST(spirograph_table, SPIROGRAPH_MOST),
     .help = "Toothed rings, round each of which a wheel with pens rolls at `speed`."},
    {OPTIONAL_CLOCKWORK_KEY(goal), AS_GOAL(clockwork_goal_table),
     .help = "Makes the scene a level: the rider must reach a home ring."},
    {OPTIONAL_CLOCKWORK_KEY(rider), AS_OBJECT(clockwork_rider_table),
     .help = "The player, who rides the rings."},
    {CLOCKWORK_KEY(rings), AS_LIST(clockwork_ring_table, CLOCKWORK_MOST_RINGS),
     .help = "Turning rings, which catch the rider and carry whatever is on them."},
    {CLOCKWORK_KEY(stars), AS_LIST(clockwork_star_table, CLOCKWORK_MOST_PIECES),
     .help = "What the rider collects."},
    {CLOCKWORK_KEY(hazards), AS_LIST(clockwork_hazard_table, CLOCKWORK_MOST_PIECES),
     .help = "What the rider must not touch."},
    {CLOCKWORK_KEY(black_holes), AS_LIST(clockwork_black_hole_table, CLOCKWORK_MOST_HOLES),
     .help = "They bend the rider's flight, and must not be touched."},
    {CLOCKWORK_KEY(wormholes), AS_LIST(clockwork_wormhole_table, CLOCKWORK_MOST_HOLES),
     .help = "A rider that flies into either mouth comes out of the other, at the same velocity."},
    {OPTIONAL_CLOCKWORK_KEY(climb), AS_OBJECT(clockwork_climb_table), .of_run = true,
     .help = "How far a saved endless climb had come."},
};
const FieldTable orbit_content_table = {"orbit", TABLE_OF(OrbitContent, content_rows)};

const Verb orbit_verbs[ORBIT_VERB_COUNT] = {
    [ORBIT_TURN] = {"turn",
                    "Turns every ball once, at once.",
                    {{.name = "deg", AS_ANGLE, .help = "How far; negative is clockwise."}}},
    [ORBIT_METHOD] = {"method",
                      "Chooses how the balls are turned.",
                      {{.name = "method",
                        AS_CHOICE(orbit_method_names),
                        .help = "One shared sine and cosine, or four calls for each ball."}}},
    [ORBIT_RELEASE] = {.name = "release", .help = "The rider lets go of its ring."},
    [ORBIT_REVERSE] = {.name = "reverse",
                       .help = "Turns the rider's ring the other way, with all that it carries."},
    [ORBIT_RECALL] = {.name = "recall",
                      .help = "Gives up a flight, for a life, and returns to the last ring."},
};
