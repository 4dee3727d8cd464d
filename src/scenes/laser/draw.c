// The picture of a laser scene.
#include "scenes/laser/hooks.h"

#include "parts/sparks.h"
#include "scenes/laser/enemy_draw.h"
#include "scenes/laser/fight_draw.h"
#include "scenes/laser/panels.h"
#include "scenes/laser/shot.h"
#include "scenes/laser/stars.h"

#define PLAIN_ROCK_POINTS 5.0 // a smaller radius than this shows no detail
#define MOST_DETAILED_ROCKS 400
#define MOST_FLASHES 64
#define MOST_SIGHTED 16 // on each leg of the aiming line
#define FLASH_TICKS 8.0

static Ship shown_ship(const Laser *laser, double blend) {
    return ship_between(&laser->picture->ship_before, &laser->state->ship, blend);
}

// Without a stage, the view keeps its size and slides when the ship nears an edge.
Box laser_frame(const Sim *sim, double blend) {
    const Laser *laser = sim->scene;
    if (laser->content->has_wrap) {
        return box_grow(laser->content->wrap, 0.01 * vec2_length(box_size(laser->content->wrap)));
    }
    Vec2 size = box_size(laser->home);
    Vec2 ship = shown_ship(laser, blend).pos;
    Box roam = box_include(box_grow(laser->home, -0.3 * scalar_min(size.x, size.y)),
                           laser->content->ship.pos);
    return box_shift(laser->home, vec2_sub(ship, box_clamp(roam, ship)));
}

static Rock shown_rock(const Laser *laser, int index, double blend) {
    Ball ball = world_ball(laser->world, index);
    double full = laser->goal ? laser->goal->toughness * ball.radius : 0;
    if (ball.id < laser->content->asteroids.count) {
        const Asteroid *source = list_at(&laser->content->asteroids, ball.id, sizeof *source);
        full = scalar_max(source->health, laser->goal ? 0 : FULL_HEALTH);
    }
    return (Rock){world_ball_shown(laser->world, index, blend), ball.radius, ball.id,
                  ball.tag.value < full ? 1 - ball.tag.value / full : 0};
}

static void draw_trinket(const Rock *thing, int type, double now, const Canvas *canvas) {
    if (type == TYPE_POD) {
        pod_draw(thing, now, canvas);
    } else if (type == TYPE_CRYSTAL) {
        crystal_draw(thing, now, canvas);
    } else {
        mine_draw(thing, type == TYPE_LIT_MINE, now, canvas);
    }
}

static void draw_rocks(const Laser *laser, double blend, double now, const Canvas *canvas) {
    Box visible = canvas_visible(canvas);
    int detailed = 0;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Rock rock = shown_rock(laser, i, blend);
        if (!box_overlaps(visible, box_around(rock.pos, rock.radius))) {
            continue;
        }
        int type = world_ball(laser->world, i).tag.role;
        if (type == TYPE_ENEMY) {
            continue;
        }
        if (type != TYPE_ROCK) {
            draw_trinket(&rock, type, now, canvas);
        } else if (rock.radius > canvas_metres(canvas, PLAIN_ROCK_POINTS) &&
                   detailed++ < MOST_DETAILED_ROCKS) {
            rock_draw(&rock, now, canvas);
        } else {
            rock_draw_plain(&rock, canvas);
        }
    }
}

static void draw_flashes(const Laser *laser, double blend, double now, const Canvas *canvas) {
    double left = scalar_min(1 - (now - (double)laser->state->shot.tick) / FLASH_TICKS, 1);
    for (int i = 0; left > 0 && i < int_min(laser->state->hit_count, MOST_FLASHES); i++) {
        int index = world_find_ball(laser->world, laser->hits[i].id);
        if (index >= 0 && world_ball(laser->world, index).tag.role != TYPE_ENEMY) {
            Rock rock = shown_rock(laser, index, blend);
            canvas_disc(canvas, rock.pos, rock.radius,
                        color_fade(canvas_ink(canvas, INK_TEXT), 0.22 * left));
        }
    }
}

// The beam can hit the part of an asteroid that is off the stage, so its circle shows there. It
// has faded to nothing by the time that the asteroid wraps.
static void draw_offstage_circles(const Laser *laser, double blend, const Canvas *canvas) {
    Box stage = laser->content->wrap;
    for (int i = 0; i < int_min(laser_asteroid_count(laser), MOST_DETAILED_ROCKS); i++) {
        Rock rock = shown_rock(laser, i, blend);
        if (!box_contains(box_grow(stage, -rock.radius), rock.pos)) {
            double out = vec2_distance(rock.pos, box_clamp(stage, rock.pos)) / rock.radius;
            canvas_ring(canvas, rock.pos, rock.radius, 1.2,
                        color_fade(canvas_ink(canvas, INK_MUTED), 0.35 * (1 - out)));
        }
    }
}

// A faint line to what a shot would hit now. It warns of a pod on the part that it shows.
static void draw_sight(const Sim *sim, const Ship *ship, const Canvas *canvas) {
    const Laser *laser = sim->scene;
    const LaserGoal *goal = laser->goal;
    LightPath path;
    bool pierces = laser_beam_mode(sim) == BEAM_PIERCE;
    panels_trace(laser, ship, pierces, &path);
    int shown = goal && goal->has_sight ? int_min(path.count, goal->sight + 1) : path.count;
    Color color = canvas_ink(canvas, laser_beam_ink(sim));
    for (int i = 0; i < shown; i++) {
        const LightLeg *leg = &path.legs[i];
        int hits = int_min(laser_cross_leg(laser, &path, i, pierces), MOST_SIGHTED);
        for (int k = 0; k < hits; k++) {
            RayHit hit = laser->crossings[k];
            Ball ball = world_ball(laser->world, hit.index);
            if (ball.tag.role == TYPE_POD) {
                color = canvas_ink(canvas, INK_DANGER);
                canvas_ring(canvas, ball.pos, ball.radius + canvas_metres(canvas, 4), 2.5, color);
            }
            canvas_dot(canvas, hit.point, 2.5, color);
        }
        Beam sight = {leg->from, leg->direction, .length = leg->length};
        canvas_dashes(canvas, leg->from, beam_end(&sight, canvas), goal ? 1.4 : 1,
                      color_fade(color, goal ? 0.55 : 0.28));
    }
}

// On a wrapping stage, the part of the ship that has left by one edge shows at the other.
static void draw_ships(const Sim *sim, Ship ship, int64_t flicker, const Canvas *canvas) {
    const Laser *laser = sim->scene;
    Box stage = laser->content->wrap;
    Vec2 pos = ship.pos, period = box_size(stage);
    double reach = 3 * ship_drawn_radius(&ship, canvas);
    for (int column = -1; column <= 1; column++) {
        for (int row = -1; row <= 1; row++) {
            ship.pos = vec2(pos.x + column * period.x, pos.y + row * period.y);
            if ((column == 0 && row == 0) ||
                (laser->content->has_wrap && box_overlaps(stage, box_around(ship.pos, reach)))) {
                ship_draw(&ship, flicker, laser_beam_ink(sim), canvas);
            }
        }
    }
}

static void draw_stage(const Sim *sim, const View *view, const Canvas *canvas) {
    const Laser *laser = sim->scene;
    // The x-ray works on whole ticks, and its marks must sit on the circles that it used.
    double blend = view->xray ? 1 : view->blend;
    double now = (double)sim->core->tick - 1 + blend;
    Ship ship = shown_ship(laser, blend);
    Box whole = canvas->list->clip, stage = whole;
    if (laser->content->has_wrap) {
        Box wrap = laser->content->wrap;
        stage = box_between(box_clamp(whole, canvas_pixel(canvas, wrap.min)),
                            box_clamp(whole, canvas_pixel(canvas, wrap.max)));
        draw_offstage_circles(laser, blend, canvas);
        canvas_floor(canvas, wrap);
        canvas_outline(canvas, wrap, 2, canvas_ink(canvas, INK_CONTROL));
    }
    draw_clip(canvas->list, stage);
    if (canvas->scenery == SCENERY_PLAIN) {
        stars_draw(canvas);
    }
    draw_rocks(laser, blend, now, canvas);
    if (!view->reduced_motion) {
        draw_flashes(laser, blend, now, canvas);
        wrecks_draw(&laser->picture->wrecks, now, canvas);
    }
    panels_draw(laser, blend, canvas);
    if (laser->fight) {
        power_ups_draw(laser->fight, view, now, canvas);
        enemies_draw(sim, view, now, canvas);
    }
    if (!view->xray && sim->core->status == STATUS_PLAYING) {
        draw_sight(sim, &ship, canvas);
    }
    draw_clip(canvas->list, whole);
    beams_draw(&laser->picture->beams, now, canvas);
    if (!view->reduced_motion) {
        blasts_draw(&laser->picture->blasts, now, canvas);
    }
    sparks_draw(sim, view, canvas);
    draw_clip(canvas->list, stage);
    if (!laser->picture->is_wrecked) {
        draw_ships(sim, ship, view->reduced_motion ? 0 : sim->core->tick, canvas);
        Powers powers = laser_powers(laser);
        powers_draw(&powers, ship.pos, ship_drawn_radius(&ship, canvas), canvas);
    }
    if (laser->fight) {
        bolts_draw(laser->fight, blend, canvas);
    }
    draw_clip(canvas->list, whole);
    if (laser->goal && !view->is_thumbnail && !laser->picture->is_wrecked) {
        laser_draw_gauges(sim, &ship, canvas);
    }
    popups_draw(&laser->picture->popups, now, !view->reduced_motion, canvas);
}

void laser_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Laser *laser = sim->scene;
    Canvas shaken = *canvas;
    if (!view->reduced_motion && !view->xray && !view->is_thumbnail) {
        Vec2 shake =
            blasts_shake(&laser->picture->blasts, (double)sim->core->tick - 1 + view->blend);
        shaken.camera.anchor = vec2_along(shaken.camera.anchor, shake, canvas->unit);
    }
    draw_stage(sim, view, &shaken);
}
