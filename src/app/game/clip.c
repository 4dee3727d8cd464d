#include "app/game/clip.h"

enum {
    CLIP_TICKS = 6 * TICKS_PER_SECOND,
    LONGEST_SIDE = 720,
    XRAY_LONGEST_SIDE = 960, // its figures must be readable
};

void clip_free(Clip *clip) {
    animation_free(&clip->animation);
    timeline_free(&clip->timeline);
    document_destroy(clip->document);
    text_free(&clip->path);
    *clip = (Clip){0};
}

bool clip_begin(Clip *clip, const Screen *screen, AnimationSetup setup, Error *error) {
    const Document *document = screen->timeline->sim->document;
    *clip = (Clip){document_copy(document), .palette = *setup.palette};
    text_add(&clip->path, setup.path);
    if (!clip->document || clip->path.failed) {
        clip_free(clip);
        return error_set(error, "there is not enough memory to make a GIF");
    }
    clip->document->physics = document->physics;
    clip->screen = (Screen){
        screen->registry,
        .timeline = &clip->timeline,
        .speed = 1,
        .view = {.blend = 1, .reduced_motion = screen->view.reduced_motion},
        .lens = screen->lens,
        .overlays = {.xray = screen->overlays.xray, .grid = screen->overlays.grid, .bare = true}};
    double scale = (double)(screen->overlays.xray ? XRAY_LONGEST_SIDE : LONGEST_SIDE) /
                   int_max(setup.width, setup.height);
    setup = (AnimationSetup){clip->path.bytes,
                             int_max((int)lround(setup.width * scale), 1),
                             int_max((int)lround(setup.height * scale), 1),
                             setup.to > CLIP_TICKS ? setup.to - CLIP_TICKS : 0,
                             setup.to,
                             &clip->palette,
                             setup.fonts};
    bool begun =
        timeline_branch(&clip->timeline, screen->timeline, clip->document, setup.from, error) &&
        animation_open(&clip->animation, setup, error);
    if (begun) {
        animation_study(&clip->animation, clip->timeline.sim, screen->study);
    } else {
        clip_free(clip);
    }
    return begun;
}

bool clip_work(Clip *clip, bool *is_done, Error *error) {
    *is_done = false;
    for (int64_t i = 0; i < clip->animation.stride; i++) {
        if (!animation_follow(&clip->animation, &clip->timeline, clip->screen, error)) {
            return false;
        }
        if (timeline_tick(&clip->timeline) >= clip->animation.setup.to) {
            *is_done = true;
            return animation_finish(&clip->animation, error);
        }
        timeline_step(&clip->timeline);
    }
    return true;
}
