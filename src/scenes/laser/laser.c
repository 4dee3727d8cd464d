// The rules of a laser scene, and its descriptor.
#include "scenes/laser/laser.h"

#include "scenes/laser/bolts.h"
#include "scenes/laser/controls.h"
#include "scenes/laser/damage.h"
#include "scenes/laser/enemies.h"
#include "scenes/laser/fields.h"
#include "scenes/laser/fight.h"
#include "scenes/laser/game.h"
#include "scenes/laser/hooks.h"
#include "scenes/laser/panels.h"
#include "scenes/laser/powers.h"
#include "scenes/laser/shot.h"
#include "scenes/laser/waves.h"

#define SHIP_ID (-1)
#define MOST_IMPACT_CUES 2
#define HOME_SHIP_RADII 12.0
#define ROOM_FOR_ARRIVALS 1000 // waves, pieces and crystals

static WorldRules rules_for(const LaserSettings *settings) {
    return (WorldRules){.bounce = 1, .ball_collisions = settings->asteroid_collisions};
}

static Ship ship_from(const ShipRecord *record) {
    return (Ship){.pos = record->pos,
                  .vel = record->vel,
                  .angle = record->angle,
                  .heading = record->has_heading ? record->heading : record->angle,
                  .spin = record->spin,
                  .radius = record->radius,
                  .throttle = record->throttle,
                  .steer = record->steer};
}

static void *start(Sim *sim, Store *store) {
    const LaserContent *content = sim->document->content;
    bool has_fight = fight_is_wanted(content);
    int room = content->has_goal || has_fight ? ROOM_FOR_ARRIVALS : 0;
    int count = int_min(content->asteroids.count + room, LIMIT_BALLS);
    Laser *laser = sim->scene = store_scratch(store, 1, sizeof *laser);
    laser->content = content;
    laser->goal = content->has_goal ? &content->goal : NULL;
    laser->has_mines = content->goal.waves.count > 0 || content->goal.endless;
    laser->world = world_create(store, (WorldCapacity){count, panels_count(content)},
                                rules_for(sim->settings), sim->corrections);
    laser->state = store_state(store, sizeof *laser->state);
    laser->hits = store_state_list(store, count, sizeof *laser->hits, &laser->state->hit_count);
    laser->picture = store_picture(store, sizeof *laser->picture);
    laser->crossings = store_scratch(store, count, sizeof *laser->crossings);
    laser->struck = store_scratch(store, count, sizeof *laser->struck);
    laser->doomed = store_scratch(store, count, sizeof *laser->doomed);
    laser->removals = store_scratch(store, count, sizeof *laser->removals);

    laser->state->ship = laser->picture->ship_before = ship_from(&content->ship);
    laser->state->destroyed = content->destroyed;
    laser->state->progress = content->progress;
    Box home = box_around(content->ship.pos, content->ship.radius * HOME_SHIP_RADII);
    home = box_join(home, panels_load(laser));
    for (int i = 0; i < content->asteroids.count; i++) {
        const Asteroid *asteroid = list_at(&content->asteroids, i, sizeof *asteroid);
        laser_add_asteroid(laser, asteroid);
        laser->has_mines = laser->has_mines || asteroid->type == TYPE_MINE;
        home = box_join(home, box_around(asteroid->pos, asteroid->radius));
    }
    if (has_fight) {
        fight_start(laser, store);
    }
    for (int i = 0; i < laser_count_enemies(laser); i++) {
        Ball ball = pilot_ball(laser, &laser->fight->pilots[i]);
        home = box_join(home, box_around(ball.pos, ball.radius));
    }
    laser->home = box_grow(home, 0.04 * vec2_length(box_size(home)));
    if (laser->goal && laser->goal->won && waves_are_cleared(laser)) {
        game_judge(sim, true);
    } else if (laser->goal && laser->goal->endless && game_lives(laser) == 0) {
        game_end(sim, "No life is left.");
    }
    return laser;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    (void)error;
    Ship *ship = &((Laser *)sim->scene)->state->ship;
    switch (action->verb) {
    case LASER_AIM:
        ship->angle = action->numbers[0];
        break;
    case LASER_BEAM:
        if (((Laser *)sim->scene)->goal) {
            sim_notice(sim, "In a level, only a crystal changes the beam.");
        } else {
            ((LaserSettings *)sim->settings)->beam = (int32_t)action->numbers[0];
        }
        break;
    case LASER_THROTTLE:
        ship->throttle = action->numbers[0];
        break;
    case LASER_STEER:
        ship->steer = action->numbers[0];
        break;
    default:
        laser_fire(sim);
    }
    return true;
}

// An asteroid wraps only once it is wholly off the stage, so it is never in two places for the
// beam to hit. The ship wraps by its centre, so it cannot hide.
static void wrap(const Laser *laser) {
    Box stage = laser->content->wrap;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        Box range = box_grow(stage, ball.radius);
        if (!box_contains(range, ball.pos)) {
            ball.pos = laser_wrap_into(range, ball.pos);
            world_set_ball(laser->world, i, &ball);
        }
    }
    Ship *ship = &laser->state->ship, *before = &laser->picture->ship_before;
    Vec2 pos = laser_wrap_into(stage, ship->pos);
    before->pos = vec2_add(before->pos, vec2_sub(pos, ship->pos));
    ship->pos = pos;
}

// Strength is the closing speed, in the radii that the ball would cover in a tenth of a second.
static void cue_impacts(Sim *sim) {
    const Laser *laser = sim->scene;
    int count;
    const Impact *impacts = world_impacts(laser->world, &count);
    for (int i = 0; i < int_min(count, MOST_IMPACT_CUES); i++) {
        const Contact *contact = &impacts[i].contact;
        double radius = world_ball(laser->world, contact->ball).radius;
        sim_cue(sim, (Cue){CUE_IMPACT, contact->point, .size = radius,
                           .strength = scalar_min(impacts[i].speed / (10 * radius), 1)});
    }
}

static void step(Sim *sim) {
    const Laser *laser = sim->scene;
    const LaserSettings *settings = sim->settings;
    Vec2 came_from = laser->state->ship.pos;
    laser->picture->ship_before = laser->state->ship;
    ship_step(&laser->state->ship,
              (Handling){settings->thrust, settings->turn_rate, settings->damping});
    world_set_rules(laser->world, rules_for(settings));
    if (laser->fight) {
        enemies_step(sim);
    }
    world_step(laser->world);
    fight_sweep(laser);
    sim->core->removed = world_counts(laser->world).removed;
    cue_impacts(sim);
    panels_stop_ship(sim, came_from);
    if (laser->content->has_wrap) {
        wrap(laser);
    }
    if (laser->has_mines) {
        damage_burn_fuses(sim);
    }
    if (laser->fight) {
        bolts_step(sim);
        powers_step(sim);
    }
    if (laser->goal) {
        laser_level_step(sim);
    }
}

static Hum hum(const Sim *sim) {
    const Laser *laser = sim->scene;
    bool burns = ((const LaserSettings *)sim->settings)->thrust > 0 && !laser->picture->is_wrecked;
    return (Hum){.thrust = burns ? fabs(laser->state->ship.throttle) : 0};
}

static Asteroid asteroid_at(const Laser *laser, int index) {
    Ball ball = world_ball(laser->world, index);
    if (ball.tag.role == TYPE_LIT_MINE) {
        return (Asteroid){ball.pos, ball.vel, ball.radius, 0, TYPE_MINE, (int32_t)ball.tag.value,
                          true};
    }
    return (Asteroid){ball.pos, ball.vel, ball.radius, ball.tag.value, .type = ball.tag.role};
}

static void report(const Sim *sim, JsonWriter *json) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    json_open_object(json, "ship");
    json_put_vector(json, "pos", ship->pos);
    json_put_number(json, "angle", ship->angle);
    json_put_number(json, "heading", ship->heading);
    json_put_vector(json, "vel", ship->vel);
    json_close(json);
    json_put_text(json, "beam", laser_beam_names[((const LaserSettings *)sim->settings)->beam]);
    json_put_number(json, "shots", (double)laser->state->shots);
    json_put_number(json, "destroyed", laser->state->destroyed);
    if (laser->goal) {
        game_report(laser, json);
    }
    if (laser->fight) {
        fight_report(laser, json);
    }
    laser_report_shot(laser, json);
    json_open_rows(json, "asteroids");
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Asteroid asteroid = asteroid_at(laser, i);
        json_open_object(json, NULL);
        json_put_vector(json, "pos", asteroid.pos);
        json_put_number(json, "radius", asteroid.radius);
        json_put_vector(json, "vel", asteroid.vel);
        json_put_number(json, "health", asteroid.health);
        if (asteroid.type == TYPE_ENEMY) {
            const Pilot *pilot = fight_pilot(laser, world_ball_id(laser->world, i));
            json_put_text(json, "type", enemy_type_names[pilot->type]);
        } else if (asteroid.type != TYPE_ROCK) {
            json_put_text(json, "type", laser_type_names[asteroid.type]);
        }
        json_close(json);
    }
    json_close(json);
}

static bool capture(const Sim *sim, Document *document) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    LaserContent *content = document->content;
    content->ship = (ShipRecord){.pos = ship->pos,
                                 .vel = ship->vel,
                                 .angle = ship->angle,
                                 .heading = ship->heading,
                                 .has_heading = ship->heading != ship->angle,
                                 .spin = ship->spin,
                                 .radius = ship->radius,
                                 .throttle = ship->throttle,
                                 .steer = ship->steer};
    content->destroyed = laser->state->destroyed;
    content->progress = laser->state->progress;
    content->goal.won = sim->core->status == STATUS_WON;
    content->has_progress = laser->goal || content->progress.charges > 0;
    panels_capture(laser, content);
    content->asteroids.count = 0;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Asteroid asteroid = asteroid_at(laser, i);
        if (asteroid.type != TYPE_ENEMY &&
            !list_append(&content->asteroids, &asteroid, sizeof asteroid)) {
            return false;
        }
    }
    return !laser->fight || fight_capture(laser, content);
}

static void visit_disc(ObjectVisitor visitor, SceneObject body) {
    body.mass = PI * body.radius * body.radius;
    body.inertia = body.mass * body.radius * body.radius / 2;
    visitor.visit(&body, visitor.context);
}

static void bodies(const Sim *sim, ObjectVisitor visitor) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    visit_disc(visitor, (SceneObject){SHIP_ID, "ship", ship->pos, ship->vel, ship->spin,
                                      .radius = ship->radius});
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        const char *noun = ball.tag.role == TYPE_ENEMY ? "enemy" : "asteroid";
        visit_disc(visitor,
                   (SceneObject){ball.id, noun, ball.pos, ball.vel, .radius = ball.radius});
    }
}

static Tally tally(const Sim *sim) {
    WorldCounts counts = world_counts(((const Laser *)sim->scene)->world);
    return (Tally){counts.balls, counts.contacts};
}

const SceneKind laser_kind = {
    .name = "laser",
    .label = "Laser",
    .help = "Fly, dodge, and break rocks and raiders with a beam that hits at once. Hits in a row "
            "multiply your score.",
    .counters = LASER_COUNTERS,
    .settings = &laser_settings_table,
    .content = &laser_content_table,
    .verbs = laser_verbs,
    .verb_count = LASER_VERB_COUNT,
    .controls = laser_controls,
    .control_count = LASER_CONTROL_COUNT,
    .controller_size = sizeof(LaserController),
    .check = laser_check,
    .start = start,
    .act = act,
    .step = step,
    .report = report,
    .capture = capture,
    .objects = bodies,
    .tally = tally,
    .control = laser_control,
    .offers_control = laser_offers_control,
    .hum = hum,
    .frame = laser_frame,
    .draw = laser_draw,
    .hud = laser_hud,
    .legend = laser_legend,
    .xray = laser_xray,
};
