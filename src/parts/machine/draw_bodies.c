#include "parts/machine/draw_bodies.h"

#define OUTLINED_POINTS 2.5 // the reach from which a body has room for an outline
#define HATCH_POINTS 9.0
#define TURF_METRES 0.07 // half of its depth
#define HOOP_SHARE 0.8   // of m r²: a disc with more inertia is drawn hollow
#define SPOKED_POINTS 14.0

typedef struct Figure {
    const BodyRecord *record;
    int id, parts;
    Vec2 pos;
    Rotation turn;
    Color fill, edge;
    bool is_dim;
} Figure;

static Color own_color(const Pen *pen, const BodyRecord *record, int id) {
    if (record->has_color) {
        return record->color;
    }
    if (record->has_ink) {
        return pen_ink(pen, ink_series(record->ink));
    }
    if (record->material != MATERIAL_PLAIN) {
        return pen_ink(pen, materials[record->material].ink);
    }
    return pen_ink(pen, record->fixed ? INK_MUTED : ink_series(id));
}

static Vec2 placed(const Figure *figure, Vec2 local) {
    return vec2_add(figure->pos, vec2_rotate(local, figure->turn));
}

// Gives the part `growth` more all round. Of polygons, only a box can shrink.
static void coat_part(const Pen *pen, const Figure *figure, const Convex *part, double growth,
                      Color color) {
    const Canvas *canvas = pen->canvas;
    if (part->count == 1) {
        canvas_disc(canvas, placed(figure, part->corners[0]), part->radius + growth, color);
        return;
    }
    if (part->count == 2) {
        canvas_capsule(canvas, placed(figure, part->corners[0]), placed(figure, part->corners[1]),
                       part->radius + growth, color);
        return;
    }
    Vec2 pixels[CONVEX_CORNERS];
    for (int i = 0; i < part->count; i++) {
        Vec2 corner = part->corners[i];
        if (growth < 0) {
            corner = vec2_sub(corner, vec2(copysign(growth, corner.x), copysign(growth, corner.y)));
        }
        pixels[i] = canvas_pixel(canvas, placed(figure, corner));
    }
    double seam = figure->parts > 1 ? 0.5 : 0;
    draw_polygon(canvas->list, pixels, part->count,
                 seam + positive_part(growth) * canvas->camera.scale, color);
}

static void coat(const Pen *pen, const Figure *figure, double growth, Color color) {
    for (int i = 0; i < figure->parts; i++) {
        Convex part = body_part(pen->machine->world, figure->id, i);
        coat_part(pen, figure, &part, growth, color);
    }
}

// The lines x - y = k * spacing of the body's own frame, so that they run on across its parts.
static void hatch(const Pen *pen, const Figure *figure, const Convex *part) {
    double spacing = HATCH_POINTS * pen->point * M_SQRT2, low = INFINITY, high = -INFINITY;
    for (int i = 0; i < part->count; i++) {
        low = scalar_min(low, part->corners[i].x - part->corners[i].y);
        high = scalar_max(high, part->corners[i].x - part->corners[i].y);
    }
    Vec2 eye = vec2_unrotate(vec2_sub(box_center(pen->visible), figure->pos), figure->turn);
    double sight = vec2_length(box_size(pen->visible)) * M_SQRT1_2;
    double first = ceil(scalar_max(low, eye.x - eye.y - sight) / spacing);
    int count = scalar_to_int(floor(scalar_min(high, eye.x - eye.y + sight) / spacing) - first + 1,
                              0, 2000);
    Color color = color_mix(figure->fill, figure->edge, 0.3);
    for (int line = 0; line < count; line++) {
        Vec2 ends[2];
        int found = 0;
        for (int i = 0; i < part->count && found < 2; i++) {
            Vec2 from = part->corners[i], to = part->corners[(i + 1) % part->count];
            double before = from.x - from.y - (first + line) * spacing;
            double after = to.x - to.y - (first + line) * spacing;
            if ((before < 0) != (after < 0)) {
                ends[found++] = placed(figure, vec2_lerp(from, to, before / (before - after)));
            }
        }
        if (found == 2) {
            canvas_line(pen->canvas, ends[0], ends[1], 1, color);
        }
    }
}

// Marks that show a disc's turning: spokes, one of them bold, or on a small one that alone.
static void mark_disc(const Pen *pen, const Figure *figure, double radius) {
    bool spoked = radius > SPOKED_POINTS * pen->point;
    double rim = spoked ? 0.78 * radius : 0.7 * radius;
    Color faint = color_mix(figure->fill, figure->edge, 0.55);
    if (spoked) {
        canvas_ring(pen->canvas, figure->pos, rim, EDGE_POINTS, faint);
        for (int i = 1; i < 3; i++) {
            canvas_line(pen->canvas, figure->pos,
                        placed(figure, vec2_scale(trig_direction(120 * i), rim)), EDGE_POINTS,
                        faint);
        }
    }
    canvas_line(pen->canvas, figure->pos, placed(figure, vec2(rim, 0)),
                (spoked ? 2 : 1) * EDGE_POINTS, figure->edge);
}

// An outline lies inside the shape, where there is a simple way to put it there.
static double half_thickness(const BodyRecord *record) {
    if (record->has_box) {
        return scalar_min(record->box.width, record->box.height) / 2;
    }
    return body_record_shape(record).radius;
}

// Grain along wood, rivets in steel, and a glint on ice.
static void mark_box(const Pen *pen, const Figure *figure, double half) {
    BoxSize box = figure->record->box;
    Vec2 along = box.width >= box.height ? vec2(1, 0) : vec2(0, 1), across = vec2_left(along);
    double reach = scalar_max(box.width, box.height) / 2;
    Color dark = color_mix(figure->fill, pen_ink(pen, INK_BACKGROUND), 0.3);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 lane = vec2_scale(across, 0.35 * half * side);
        if (figure->record->material == MATERIAL_WOOD) {
            canvas_line(pen->canvas, placed(figure, vec2_along(lane, along, 0.8 * reach * side)),
                        placed(figure, vec2_along(lane, along, -0.25 * reach * side)), 1, dark);
        } else if (figure->record->material == MATERIAL_STEEL) {
            double inset = scalar_min(half, 8 * pen->point);
            Vec2 end = vec2_scale(along, (reach - inset) * side);
            canvas_dot(pen->canvas, placed(figure, vec2_along(end, across, half - inset)), 1.8,
                       dark);
            canvas_dot(pen->canvas, placed(figure, vec2_along(end, across, inset - half)), 1.8,
                       dark);
        } else if (figure->record->material == MATERIAL_ICE) {
            Vec2 middle = vec2(0.2 * half * side, 0), slant = vec2_scale(vec2(1, 1), 0.35 * half);
            canvas_line(pen->canvas, placed(figure, vec2_sub(middle, slant)),
                        placed(figure, vec2_add(middle, slant)), 1.5, pen_ink(pen, INK_TEXT));
        }
    }
}

// Along each edge that faces up, and is no cliff.
static void grow_turf(const Pen *pen, const Figure *figure, const Vec2 *corners, int count) {
    double winding = 0;
    for (int i = 0; i < count; i++) {
        winding += vec2_cross(corners[i], corners[(i + 1) % count]);
    }
    for (int i = 0; i < count; i++) {
        Vec2 from = placed(figure, corners[i]), to = placed(figure, corners[(i + 1) % count]);
        Vec2 in = vec2_scale(vec2_left(vec2_unit(vec2_sub(to, from))), copysign(1, winding));
        if (in.y < -0.5) {
            canvas_capsule(pen->canvas, vec2_along(from, in, TURF_METRES),
                           vec2_along(to, in, TURF_METRES), TURF_METRES, pen_ink(pen, INK_TURF));
        }
    }
}

static void draw_land(const Pen *pen, const Figure *figure) {
    const BodyRecord *record = figure->record;
    double x = record->box.width / 2, y = record->box.height / 2;
    coat(pen, figure, 0, own_color(pen, record, figure->id));
    if (record->has_outline) {
        grow_turf(pen, figure, list_at(&record->outline, 0, sizeof(Vec2)), record->outline.count);
    } else if (record->has_box) {
        grow_turf(pen, figure, (Vec2[]){{-x, -y}, {x, -y}, {x, y}, {-x, y}}, 4);
    }
}

// A part that the player has nailed down keeps its colour, unlike the scene's fixed bodies.
static void draw_nails(const Pen *pen, const Figure *figure) {
    BoxSize box = figure->record->has_box ? figure->record->box : (BoxSize){0};
    for (int side = -1; side <= 1; side += 2) {
        Vec2 nail = placed(figure, vec2(0.4 * side * box.width, 0));
        canvas_dot(pen->canvas, nail, 3.5, pen_ink(pen, INK_STAGE));
        canvas_dot(pen->canvas, nail, 2.3, pen_ink(pen, INK_STEEL));
    }
}

static void draw_outlined(const Pen *pen, const Figure *figure) {
    const BodyRecord *record = figure->record;
    double edge = EDGE_POINTS * pen->point, half = half_thickness(record);
    if (record->has_outline) {
        coat(pen, figure, 0.8 * edge, figure->edge);
        coat(pen, figure, 0, figure->fill);
    } else {
        coat(pen, figure, 0, figure->edge);
        coat(pen, figure, -scalar_min(edge, 0.35 * half), figure->fill);
    }
    if (record->has_box && !record->fixed && half > 3 * pen->point) {
        mark_box(pen, figure, half);
    }
    if (record->material == MATERIAL_BALLOON) {
        Vec2 gleam = vec2_along(figure->pos, vec2(-0.6, 0.8), 0.4 * half);
        canvas_glow(pen->canvas, gleam, gleam, 0.6 * half / pen->point,
                    color_fade(pen_ink(pen, INK_TEXT), 0.6));
    } else if (record->has_radius && (!record->fixed || record->spin != 0)) {
        if (record->has_inertia && record->has_mass &&
            record->inertia > HOOP_SHARE * record->mass * half * half) {
            canvas_disc(pen->canvas, figure->pos, 0.78 * half, pen_ink(pen, INK_BACKGROUND));
        }
        mark_disc(pen, figure, half);
    }
    if (record->fixed && !figure->is_dim) {
        draw_nails(pen, figure);
    }
    for (int i = 0; figure->is_dim && i < figure->parts; i++) {
        Convex part = body_part(pen->machine->world, figure->id, i);
        if (part.count > 2) {
            hatch(pen, figure, &part);
        }
    }
}

void pen_bodies(const Pen *pen, bool fixed) {
    const Machine *machine = pen->machine;
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        const BodyRecord *record = machine_body_record(machine, id);
        if (!record || record->fixed != fixed) {
            continue;
        }
        Body body = body_get(machine->world, id);
        BodyPose pose = body_shown(machine->world, id, pen->view->blend);
        double reach = body.reach + vec2_distance(body.pos, body.center);
        if (body.gone || !pen_sees(pen, pose.pos, pose.pos, reach)) {
            continue;
        }
        Color color = own_color(pen, record, id), stage = pen_ink(pen, INK_STAGE);
        bool is_dim = fixed && !machine_is_placed(machine, id);
        Figure figure = {record,
                         id,
                         body.parts,
                         pose.pos,
                         trig_rotation(pose.angle),
                         .is_dim = is_dim,
                         .fill =
                             is_dim ? color_mix(color, stage,
                                                pen->canvas->scenery == SCENERY_PLAIN ? 0.78 : 0.45)
                                    : color,
                         .edge = is_dim ? color : color_mix(color, pen_ink(pen, INK_TEXT), 0.6)};
        if (body.reach < pen->point) {
            canvas_disc(pen->canvas,
                        machine_shown_point(machine, id, body.center, pen->view->blend),
                        0.8 * body.reach, color);
        } else if (body.reach < OUTLINED_POINTS * pen->point) {
            coat(pen, &figure, 0, color);
        } else if (fixed && record->material == MATERIAL_EARTH) {
            draw_land(pen, &figure);
        } else {
            draw_outlined(pen, &figure);
        }
    }
}
