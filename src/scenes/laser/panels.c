#include "scenes/laser/panels.h"

#include "parts/slopes.h"

static Panel *panel_at(const LaserContent *content, int index) {
    int mirrors = content->mirrors.count;
    return index < mirrors ? list_at(&content->mirrors, index, sizeof(Panel))
                           : list_at(&content->shields, index - mirrors, sizeof(Panel));
}

static bool is_mirror(const void *content, int segment) {
    return segment < ((const LaserContent *)content)->mirrors.count;
}

Box panels_load(const Laser *laser) {
    Box reach = box_empty();
    for (int i = 0; i < panels_count(laser->content); i++) {
        const Panel *panel = panel_at(laser->content, i);
        world_add_segment(laser->world,
                          &(Segment){panel->from, panel->to, .spin = panel->spin,
                                     .bounce = WORLD_INHERIT, .friction = WORLD_INHERIT});
        reach = box_join(reach, box_between(panel->from, panel->to));
    }
    return reach;
}

void panels_capture(const Laser *laser, const LaserContent *content) {
    // An end can turn out of range, where a file cannot put it.
    for (int i = 0; i < panels_count(content); i++) {
        Segment segment = world_segment(laser->world, i);
        *panel_at(content, i) =
            (Panel){point_in_range(segment.from), point_in_range(segment.to), segment.spin};
    }
}

void panels_trace(const Laser *laser, const Ship *ship, bool pierces, LightPath *path) {
    light_trace(laser->world, ship->pos, trig_direction(ship->angle),
                (Optics){is_mirror, laser->content, pierces}, path);
}

void panels_stop_ship(Sim *sim, Vec2 came_from) {
    const Laser *laser = sim->scene;
    Ship *ship = &laser->state->ship;
    // A fast ship may have passed right through one.
    Vec2 move = vec2_sub(ship->pos, came_from);
    RayHit hit;
    if (vec2_length(move) > ship->radius / 2 &&
        world_cast_segments(laser->world, came_from, vec2_unit(move), -1, &hit) &&
        hit.distance <= vec2_length(move)) {
        ship->pos = vec2_along(hit.point, hit.normal, ship->radius / 2);
    }
    for (int i = 0; i < panels_count(laser->content); i++) {
        Segment panel = world_segment(laser->world, i);
        Vec2 near = vec2_lerp(panel.from, panel.to, segment_share(panel.from, panel.to, ship->pos));
        if (vec2_distance(near, ship->pos) < ship->radius) {
            laser_knock_ship(sim, near, vec2(0, 0), ship->radius);
        }
    }
}

static void draw_mirror(const Segment *mirror, const Canvas *canvas) {
    Color glass = canvas_ink(canvas, INK_ACCENT), shine = canvas_ink(canvas, INK_TEXT);
    canvas_glow(canvas, mirror->from, mirror->to, 13, color_fade(glass, 0.4));
    canvas_line(canvas, mirror->from, mirror->to, 5, glass);
    canvas_line(canvas, mirror->from, mirror->to, 2, shine);
    canvas_dot(canvas, mirror->from, 4, canvas_ink(canvas, INK_SOLID));
    canvas_dot(canvas, mirror->to, 4, canvas_ink(canvas, INK_SOLID));
}

static void draw_shield(const Segment *shield, const Canvas *canvas) {
    canvas_line(canvas, shield->from, shield->to, 8, canvas_ink(canvas, INK_ROCK));
    canvas_dashes(canvas, shield->from, shield->to, 2.5, canvas_ink(canvas, INK_BACKGROUND));
}

void panels_draw(const Laser *laser, double blend, const Canvas *canvas) {
    for (int i = panels_count(laser->content) - 1; i >= 0; i--) {
        Segment panel = slope_shown(laser->world, i, blend);
        if (is_mirror(laser->content, i)) {
            draw_mirror(&panel, canvas);
        } else {
            draw_shield(&panel, canvas);
        }
        if (panel.spin != 0) {
            canvas_dot(canvas, slope_middle(&panel), 6, canvas_ink(canvas, INK_SPARK));
            canvas_dot(canvas, slope_middle(&panel), 2.5, canvas_ink(canvas, INK_BACKGROUND));
        }
    }
}
