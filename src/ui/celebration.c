#include "ui/celebration.h"

#include "base/ease.h"
#include "base/random.h"
#include "base/trig.h"
#include "ui/label.h"

#define CLOSEST_ZOOM 1.4
#define WAVE_SECONDS 0.3
#define CONFETTI_SECONDS 3.6
#define FADE_SECONDS 0.3

enum {
    CONFETTI_PER_STAR = 50
};

Camera spotlight_camera(const Spotlight *spotlight, Camera camera, Box stage) {
    if (spotlight->closeness < 1e-3) {
        return camera;
    }
    // The hit keeps its place on the screen, so nothing beyond the usual picture comes into view.
    Vec2 pixel = spotlight->has_place
                     ? box_clamp(stage, camera_to_screen(&camera, spotlight->place))
                     : box_center(stage);
    double zoom = scalar_lerp(1, spotlight->has_place ? CLOSEST_ZOOM : 1.1, spotlight->closeness);
    camera.target = vec2_lerp(camera_to_world(&camera, pixel), camera.target, 1 / zoom);
    camera.scale *= zoom;
    return camera;
}

void spotlight_draw(const Spotlight *spotlight, const Camera *camera, const Ui *ui) {
    if (spotlight->closeness < 1e-3) {
        return;
    }
    Vec2 size = {ui->list->width, ui->list->height};
    Color shade =
        color_fade(color_hex(spotlight->is_loss ? 0x4a0c08 : 0x04060f), 0.6 * spotlight->closeness);
    Color clear = color_fade(shade, 0);
    draw_ridge(ui->list, (Vec2[]){{0, -1}, {size.x, -1}}, 2, 0.24 * size.y, shade, clear);
    draw_ridge(ui->list, (Vec2[]){{0, 0.76 * size.y}, {size.x, 0.76 * size.y}}, 2, size.y, clear,
               shade);
    double spread = spotlight->seconds / WAVE_SECONDS;
    if (spotlight->has_place && spread > 0 && spread < 1) {
        Color color = ui_ink(ui, spotlight->is_loss ? INK_DANGER : INK_SPARK);
        for (int i = 1; i <= 2; i++) {
            draw_ring(ui->list, camera_to_screen(camera, spotlight->place),
                      0.17 * i * size.y * sqrt(spread), 8 * ui->unit * (1 - spread) / i,
                      color_fade(color, 0.8 * (1 - spread)));
        }
    }
}

// It is shot from the two lower corners. Under linear drag its flight has a closed form.
void celebration_draw_confetti(const Ui *ui, int stars, double seconds) {
    const double drag = 2.2, fall = 0.2;
    Vec2 size = {ui->list->width, ui->list->height};
    Random random = random_seeded(1);
    for (int i = 0; seconds < CONFETTI_SECONDS && i < stars * CONFETTI_PER_STAR; i++) {
        double time = seconds - random_between(&random, 0, 0.25);
        double across = random_between(&random, 0.03, 0.6),
               up = random_between(&random, 0.45, 1.25);
        double spin = random_between(&random, 200, 600) * time + 40 * i;
        double flown = 1 - exp(-drag * time);
        Vec2 at = {across * flown + 0.006 * sin(4 * time + i), 1.02 - up * flown + fall * time};
        at = vec2((i % 2 ? 1 - at.x : at.x) * size.x, at.y * size.y);
        Vec2 along = vec2_scale(trig_direction(spin), 5.5 * ui->unit);
        Vec2 aside = vec2_scale(vec2_left(along), 0.12 + 0.45 * fabs(sin(7 * time + i)));
        Vec2 head = vec2_add(at, along), tail = vec2_sub(at, along);
        double opacity =
            time > 0 ? 1 - ease_between(CONFETTI_SECONDS - 1.2, CONFETTI_SECONDS, seconds) : 0;
        draw_polygon(ui->list,
                     (Vec2[]){vec2_add(head, aside), vec2_sub(head, aside), vec2_sub(tail, aside),
                              vec2_add(tail, aside)},
                     4, 0.5, color_fade(ui_ink(ui, ink_series(i / 2)), opacity));
    }
}

void celebration_draw_banner(const Ui *ui, const char *text, double seconds, bool is_still) {
    // It waits for the hit to be seen, and then springs down from above.
    double time = seconds - 0.3;
    if (time <= 0) {
        return;
    }
    Label label = {FONT_BOLD, 44, INK_TEXT, ALIGN_CENTER};
    double half = label_width(ui, label, text) / 2 + 32;
    double drop = is_still ? 1 : 1 - exp(-9 * time) * cos(13 * time);
    Box box = box_at(box_center(ui->bounds).x - half, -80 + 160 * drop, 2 * half, 76);
    ui_fill(ui, box_grow(box, 3), 23, ui_ink(ui, INK_YELLOW));
    ui_fill(ui, box, 20, ui_ink(ui, INK_STAGE));
    label_draw(ui, box, label, text);
}

void celebration_draw_replay_tag(const Ui *ui, Box stage, double seconds, bool is_still) {
    if (!is_still) {
        ui_fill(ui, ui->bounds, 0,
                color_fade(ui_ink(ui, INK_BACKGROUND), 1 - seconds / FADE_SECONDS));
    }
    const char *text = "Instant replay";
    double width = label_width(ui, LABEL_HEADING, text) + 44;
    Box tag = box_at(box_center(stage).x - width / 2, stage.min.y + UI_GAP, width, UI_ROW);
    ui_fill(ui, tag, UI_ROW / 2, ui_ink(ui, INK_PANEL));
    ui_dot(ui, vec2_add(box_center(ui_cut_left(&tag, 30)), vec2(2, 0)), 5, ui_ink(ui, INK_DANGER));
    label_draw(ui, tag, LABEL_HEADING, text);
}
