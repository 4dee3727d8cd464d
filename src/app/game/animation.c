#include "app/game/animation.h"

// A GIF counts in hundredths of a second, and this many ticks are a whole number of them.
enum {
    FRAME_TICKS = 3,
    SLOWEST_FRAME_TICKS = 2 * FRAME_TICKS,
    MOST_INTERVALS = 600
};

bool animation_open(Animation *animation, AnimationSetup setup, Error *error) {
    int64_t most_ticks = (int64_t)FRAME_TICKS * MOST_INTERVALS;
    int64_t length = setup.to - setup.from;
    *animation =
        (Animation){setup, FRAME_TICKS * (length > 0 ? (length - 1) / most_ticks + 1 : 1),
                    .list.measure = setup.fonts ? fonts_measure(setup.fonts) : (TextMeasure){0}};
    animation->gif = gif_begin(setup.width, setup.height, &animation->bytes, error);
    return animation->gif && output_open(&animation->output, setup.path, error);
}

void animation_free(Animation *animation) {
    gif_end(animation->gif);
    output_abandon(&animation->output);
    text_free(&animation->bytes);
    draw_free(&animation->list);
    study_free(&animation->study);
    *animation = (Animation){0};
}

static int shown_ticks(const Animation *animation) {
    return animation->stride == FRAME_TICKS ? FRAME_TICKS : SLOWEST_FRAME_TICKS;
}

double animation_speed(const Animation *animation) {
    return (double)animation->stride / shown_ticks(animation);
}

static void flush(Animation *animation) {
    output_write(&animation->output, &animation->bytes);
    text_cut(&animation->bytes, 0);
}

void animation_study(Animation *animation, const Sim *sim, const Study *shown) {
    Study *study = &animation->study;
    study_open(study, sim);
    if (shown) {
        study->view.forces = shown->view.forces;
        study->view.components = shown->view.components;
        study->view.motion = shown->view.motion;
        series_select_none(&study->series);
        for (int i = 0; i < shown->series.subject_count; i++) {
            series_select(&study->series, &shown->series.subjects[i]);
        }
    }
}

bool animation_follow(Animation *animation, Timeline *timeline, Screen screen, Error *error) {
    const AnimationSetup *setup = &animation->setup;
    int64_t tick = timeline_tick(timeline);
    if (tick < setup->from ||
        ((tick - setup->from) % animation->stride != 0 && tick != setup->to)) {
        return true;
    }
    Study *study = &animation->study;
    study_update(study, timeline, (StudyNeeds){.xray = screen.overlays.xray, .is_running = true});
    screen.study = study;
    screen.view.has_selection = study->has_selection;
    screen.view.selection = study->selection;
    Ui ui = {0};
    ui_begin(&ui, &animation->list, setup->width, setup->height, setup->palette, 1);
    screen_draw(&screen, &ui);
    if (!gif_add(animation->gif, &animation->list, setup->fonts,
                 100 * shown_ticks(animation) / TICKS_PER_SECOND, error)) {
        return false;
    }
    flush(animation);
    // Finishing tells why a write failed.
    return animation->output.failure == 0 || output_finish(&animation->output, error);
}

bool animation_finish(Animation *animation, Error *error) {
    gif_end(animation->gif);
    animation->gif = NULL;
    flush(animation);
    return output_finish(&animation->output, error);
}
