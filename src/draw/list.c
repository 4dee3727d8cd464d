#include "draw/list.h"

#include "draw/clip.h"

#include <assert.h>
#include <string.h>

// Beyond this radius, the part of a circle that is in view is drawn as straight pieces.
#define LARGEST_CIRCLE (DRAW_REACH / 2)
#define THINNEST_RADIUS 0.5
// Below this radius, the ink that anti-aliasing adds to a disc is worth taking back.
#define SMALL_RADIUS 2.0
enum {
    ARC_PIECES = 24
};

void draw_begin(DrawList *list, int width, int height, Color background) {
    list->width = width;
    list->height = height;
    list->background = background;
    list->shapes.count = 0;
    list->corners.count = 0;
    list->tints.count = 0;
    text_cut(&list->strings, 0);
    list->clip = list->confines = list->shelf = box_at(0, 0, width, height);
}

void draw_free(DrawList *list) {
    list_free(&list->shapes);
    list_free(&list->corners);
    list_free(&list->tints);
    text_free(&list->strings);
}

static Point point_of(Vec2 v) {
    return (Point){(float)v.x, (float)v.y};
}

static void add(DrawList *list, Shape shape) {
    Shape *slot = list_push(&list->shapes, sizeof shape);
    if (slot) {
        *slot = shape;
    }
}

static bool shows(const DrawList *list, Box bounds, Color color) {
    return color.alpha > 0 && box_overlaps(list->clip, box_grow(bounds, 1));
}

Box draw_clip(DrawList *list, Box box) {
    Box earlier = list->clip;
    box = (Box){box_clamp(list->confines, box.min), box_clamp(list->confines, box.max)};
    int left = scalar_to_int(box.min.x, 0, list->width);
    int top = scalar_to_int(box.min.y, 0, list->height);
    int right = scalar_to_int(ceil(box.max.x), left, list->width);
    int bottom = scalar_to_int(ceil(box.max.y), top, list->height);
    list->clip = (Box){{left, top}, {right, bottom}};
    add(list, (Shape){.type = SHAPE_CLIP, .clip = {left, top, right, bottom}});
    return earlier;
}

// Points along the side of a huge circle that faces the picture. Gives the way to its centre.
static Vec2 near_arc(const DrawList *list, Vec2 center, double radius, Vec2 *points) {
    Vec2 outward = vec2_unit(vec2_sub(box_center(list->clip), center));
    outward = vec2_equal(outward, vec2(0, 0)) ? vec2(1, 0) : outward;
    double half = vec2_length(box_size(list->clip)) / 2 + 2;
    for (int i = 0; i <= ARC_PIECES; i++) {
        double aside = half * (2.0 * i / ARC_PIECES - 1);
        Vec2 on_axis = vec2_along(center, outward, sqrt(radius * radius - aside * aside));
        points[i] = vec2_along(on_axis, vec2_left(outward), aside);
    }
    return vec2_scale(outward, -1);
}

void draw_disc(DrawList *list, Vec2 center, double radius, Color color) {
    if (!shows(list, box_around(center, radius), color)) {
        return;
    }
    if (radius > LARGEST_CIRCLE) {
        Vec2 corners[ARC_PIECES + 3];
        Vec2 inward = near_arc(list, center, radius, corners);
        corners[ARC_PIECES + 1] = vec2_along(corners[ARC_PIECES], inward, 2 * radius);
        corners[ARC_PIECES + 2] = vec2_along(corners[0], inward, 2 * radius);
        draw_polygon(list, corners, COUNT_OF(corners), 0, color);
        return;
    }
    if (radius < SMALL_RADIUS) {
        // Summed over its pixels, a disc's coverage is pi (r^2 + 1/12).
        double drawn = scalar_max(radius, THINNEST_RADIUS);
        color = color_fade(color, radius * fabs(radius) / (drawn * drawn + 1.0 / 12));
        radius = drawn;
    }
    // Filled in place: copying a shape that has just been written stalls the processor.
    Shape *disc = list_push(&list->shapes, sizeof *disc);
    if (disc) {
        disc->type = SHAPE_DISC;
        disc->color = color;
        disc->softness = 1;
        disc->circle.center = point_of(center);
        disc->circle.radius = (float)radius;
    }
}

void draw_ring(DrawList *list, Vec2 center, double radius, double width, Color color) {
    width = scalar_min(width, LARGEST_CIRCLE / 2);
    if (radius <= width / 2) {
        draw_disc(list, center, radius + width / 2, color);
        return;
    }
    if (!(width > 0) || !shows(list, box_around(center, radius + width / 2), color)) {
        return;
    }
    if (radius > LARGEST_CIRCLE) {
        Vec2 points[ARC_PIECES + 1];
        near_arc(list, center, radius, points);
        for (int i = 0; i < ARC_PIECES; i++) {
            draw_capsule(list, points[i], points[i + 1], width / 2, color);
        }
        return;
    }
    add(list, (Shape){SHAPE_RING, color_fade(color, width), 1,
                      .circle = {point_of(center), (float)radius, (float)scalar_max(width, 1)}});
}

static void add_capsule(DrawList *list, Vec2 from, Vec2 to, double radius, double softness,
                        Color color) {
    if (color.alpha > 0 && clip_segment(box_grow(list->clip, radius + softness), &from, &to)) {
        add(list, (Shape){SHAPE_CAPSULE, color, (float)softness,
                          .capsule = {point_of(from), point_of(to), (float)radius}});
    }
}

void draw_capsule(DrawList *list, Vec2 from, Vec2 to, double radius, Color color) {
    // A line under a pixel wide is drawn fainter, not thinner, so that it never breaks up.
    add_capsule(list, from, to, scalar_clamp(radius, THINNEST_RADIUS, LARGEST_CIRCLE), 1,
                color_fade(color, radius / THINNEST_RADIUS));
}

void draw_glow(DrawList *list, Vec2 from, Vec2 to, double reach, Color color) {
    reach = scalar_clamp(reach, 2, LARGEST_CIRCLE / 2);
    add_capsule(list, from, to, reach / 2, reach, color);
}

// Positive when the corners run clockwise on screen.
static double polygon_area(const Vec2 *corners, int count) {
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += vec2_cross(vec2_sub(corners[i - 1], corners[0]), vec2_sub(corners[i], corners[0]));
    }
    return area / 2;
}

// Stores the corners clockwise, without repeats, and gives their count.
static int add_corners(DrawList *list, const Vec2 *corners, int count, double area) {
    int added = 0;
    for (int i = 0; i < count && fabs(area) > 1e-6; i++) {
        int index = area > 0 ? i : count - 1 - i;
        if (vec2_distance(corners[index], corners[(index + 1) % count]) > 0.01) {
            Point *slot = list_push(&list->corners, sizeof *slot);
            if (!slot) {
                return 0;
            }
            *slot = point_of(corners[index]);
            added++;
        }
    }
    return added;
}

// The least distance between two parallel lines that hold the polygon; or `enough`, if it is more.
static double polygon_width(const Vec2 *corners, int count, double enough) {
    double least = enough;
    for (int i = 0; i < count; i++) {
        Vec2 along = vec2_unit(vec2_sub(corners[(i + 1) % count], corners[i]));
        double depth = 0;
        for (int j = 0; j < count; j++) {
            depth = scalar_max(depth, fabs(vec2_cross(along, vec2_sub(corners[j], corners[i]))));
        }
        least = depth > 0 ? scalar_min(least, depth) : least;
    }
    return least;
}

// Fades a sliver or a speck to its true ink. Like a line, it is drawn at least a pixel wide.
static void keep_ink(Shape *shape, const Vec2 *corners, int count, double area) {
    double rounding = shape->polygon.rounding;
    double needed = THINNEST_RADIUS - polygon_width(corners, count, 2 * THINNEST_RADIUS) / 2;
    if (needed <= rounding && area > M_PI * SMALL_RADIUS * SMALL_RADIUS) {
        return;
    }
    needed = scalar_max(needed, rounding);
    double perimeter = 0;
    for (int i = 0; i < count; i++) {
        perimeter += vec2_distance(corners[i], corners[(i + 1) % count]);
    }
    double wanted = area + (perimeter + M_PI * rounding) * rounding;
    // Anti-aliasing adds about pi / 12 at the corners, as it does to a disc.
    double drawn = area + (perimeter + M_PI * needed) * needed + M_PI / 12;
    shape->color = color_fade(shape->color, wanted / drawn);
    shape->polygon.rounding = (float)needed;
}

void draw_polygon(DrawList *list, const Vec2 *corners, int count, double rounding, Color color) {
    assert(count <= DRAW_MAX_CORNERS);
    rounding = scalar_clamp(rounding, 0, LARGEST_CIRCLE);
    Vec2 inside[CLIP_MAX_CORNERS];
    Box bounds = box_empty();
    for (int i = 0; i < count; i++) {
        inside[i] = corners[i];
        bounds = box_include(bounds, corners[i]);
    }
    if (!shows(list, box_grow(bounds, rounding), color)) {
        return;
    }
    int first = list->corners.count;
    count = clip_polygon(box_grow(list->clip, rounding + 2), inside, count);
    double area = polygon_area(inside, count);
    int stored = add_corners(list, inside, count, area);
    if (stored >= 3) {
        Shape shape = {SHAPE_POLYGON, color, 1, .polygon = {first, stored, (float)rounding}};
        if (rounding < THINNEST_RADIUS) {
            keep_ink(&shape, inside, count, fabs(area));
        }
        add(list, shape);
    }
}

void draw_box(DrawList *list, Box box, double corner_radius, Color color) {
    Vec2 size = box_size(box);
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    // The polygon inside the rounding must keep some area.
    double radius = scalar_clamp(scalar_min(size.x, size.y) / 2 - 0.05, 0, corner_radius);
    Box core = box_grow(box, -radius);
    Vec2 corners[] = {core.min, {core.max.x, core.min.y}, core.max, {core.min.x, core.max.y}};
    draw_polygon(list, corners, COUNT_OF(corners), radius, color);
}

static double within_reach(double coordinate) {
    return scalar_clamp(coordinate, -DRAW_REACH, DRAW_REACH);
}

// Where the line from `outside` to `inside` enters the columns from `left` to `right`.
static Vec2 enter_columns(Vec2 outside, Vec2 inside, double left, double right) {
    double x = scalar_clamp(outside.x, left, right);
    if (x == outside.x || inside.x == outside.x) {
        return vec2(x, outside.y);
    }
    return vec2(x, scalar_lerp(outside.y, inside.y, (x - outside.x) / (inside.x - outside.x)));
}

void draw_ridge(DrawList *list, const Vec2 *line, int count, double bottom, Color crest,
                Color foot) {
    double left = list->clip.min.x - 1, right = list->clip.max.x + 1, top = bottom;
    for (int i = 0; i < count; i++) {
        top = scalar_min(top, line[i].y);
    }
    if (count < 2 || !(top < bottom) || !(line[0].x < right && line[count - 1].x > left) ||
        top > list->clip.max.y + 1 || bottom < list->clip.min.y) {
        return;
    }
    int begin = 0, end = count - 1;
    while (line[begin + 1].x <= left) {
        begin++;
    }
    while (line[end - 1].x >= right) {
        end--;
    }
    int first = list->corners.count;
    if (!list_resize(&list->corners, first + end - begin + 1, sizeof(Point))) {
        return;
    }
    Point *stored = list_at(&list->corners, first, sizeof(Point));
    for (int i = begin; i <= end; i++) {
        Vec2 at = enter_columns(line[i], line[i == begin ? i + 1 : i - 1], left, right);
        *stored++ = point_of(vec2(at.x, within_reach(scalar_min(at.y, bottom))));
    }
    double shown_top = within_reach(top), shown_bottom = within_reach(bottom);
    add(list, (Shape){SHAPE_RIDGE, color_mix(crest, foot, (shown_top - top) / (bottom - top)), 1,
                      .ridge = {first, end - begin + 1, (float)shown_top, (float)shown_bottom,
                                color_mix(crest, foot, (shown_bottom - top) / (bottom - top))}});
}

void draw_wash(DrawList *list, Vec2 origin, double cell, WashShader *shader, const void *context) {
    int step = DRAW_WASH_STEP *
               scalar_to_int(cell / DRAW_WASH_STEP + 0.5, 1, DRAW_LARGEST_CELL / DRAW_WASH_STEP);
    Box clip = list->clip;
    if (clip.max.x <= clip.min.x || clip.max.y <= clip.min.y) {
        return;
    }
    // Nodes lie on whole pixels, and are sampled where they would have lain.
    Vec2 before = {scalar_wrap(clip.min.x - origin.x, step),
                   scalar_wrap(clip.min.y - origin.y, step)};
    Vec2 start = vec2_sub(clip.min, before);
    int left = (int)clip.min.x - scalar_to_int(before.x + 0.5, 0, step);
    int top = (int)clip.min.y - scalar_to_int(before.y + 0.5, 0, step);
    int columns = ((int)clip.max.x - left + step - 1) / step + 1;
    int rows = ((int)clip.max.y - top + step - 1) / step + 1;
    int first = list->tints.count;
    if (!list_resize(&list->tints, first + columns * rows, sizeof(Color))) {
        return;
    }
    Color *tint = list_at(&list->tints, first, sizeof *tint);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++, tint++) {
            *tint = shader(context, vec2_along(start, vec2(column, row), step));
            tint->alpha = UINT8_MAX;
        }
    }
    add(list, (Shape){SHAPE_WASH,
                      .wash = {first, left, top, (uint8_t)step, (int16_t)columns, (int16_t)rows}});
}

static int whole_size(TextStyle style) {
    return scalar_to_int(style.size + 0.5, 4, 512);
}

void draw_text(DrawList *list, Vec2 anchor, TextStyle style, const char *text) {
    size_t length = strlen(text);
    style.size = whole_size(style);
    double reach = scalar_min((double)length * style.size, LARGEST_CIRCLE);
    Box bounds = box_at(anchor.x - reach, anchor.y - style.size, 2 * reach, 2 * style.size);
    if (length == 0 || !shows(list, bounds, style.color)) {
        return;
    }
    int start = (int)list->strings.length;
    text_add_bytes(&list->strings, text, length + 1);
    if (!list->strings.failed) {
        add(list, (Shape){SHAPE_TEXT, style.color, 1,
                          .text = {point_of(anchor), start, (int16_t)style.size,
                                   (uint8_t)style.font, (uint8_t)style.align}});
    }
}

double draw_text_width(const DrawList *list, TextStyle style, const char *text) {
    if (!list->measure.width) {
        return 0.6 * style.size * (double)strlen(text);
    }
    return list->measure.width(list->measure.context, text, style.font, whole_size(style));
}

Box draw_confine(DrawList *list, Box box) {
    Box earlier = list->confines;
    list->confines = box;
    draw_clip(list, box);
    return earlier;
}
