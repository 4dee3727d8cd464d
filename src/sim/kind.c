#include "sim/kind.h"

#include "draw/scenery/scenery.h"

const SceneKind *registry_find(const Registry *registry, const char *name) {
    for (int i = 0; i < registry->count; i++) {
        if (text_same_word(registry->kinds[i]->name, name)) {
            return registry->kinds[i];
        }
    }
    return NULL;
}

int kind_offered_controls(const Sim *sim, const Control *rows, Control *offered) {
    int count = 0;
    for (int i = 0; i < sim->kind->control_count; i++) {
        if (kind_offers_control(sim, i)) {
            const char *label = sim->kind->control_label ? sim->kind->control_label(sim, i) : NULL;
            offered[count] = rows[i];
            offered[count].label = label ? label : rows[i].label;
            offered[count++].hud = label ? label : rows[i].hud;
        }
    }
    return count;
}

Box kind_frame(const Sim *sim, double blend) {
    const SceneHead *head = &sim->document->head;
    return head->has_view ? head->view : sim->kind->frame(sim, blend);
}

Box kind_shot(const Sim *sim, double blend) {
    return sim->kind->shot ? sim->kind->shot(sim, blend) : kind_frame(sim, blend);
}

Box kind_overview(const Sim *sim) {
    return sim->kind->overview ? sim->kind->overview(sim) : kind_frame(sim, 1);
}

Canvas kind_draw(const Sim *sim, const View *view, Canvas canvas, Palette *lit) {
    canvas.scenery = view->xray ? SCENERY_PLAIN : (Scenery)sim->document->head.scenery;
    double time = sim_time(sim) + (view->blend - 1) / TICKS_PER_SECOND;
    scenery_draw(&canvas, view->stage, time, view->reduced_motion);
    *lit = scenery_palette(canvas.scenery, canvas.palette);
    canvas.palette = lit;
    sim->kind->draw(sim, view, &canvas);
    return canvas;
}

int registry_index(const Registry *registry, const SceneKind *kind) {
    int index = 0;
    while (registry->kinds[index] != kind) {
        index++;
    }
    return index;
}
