#include "formats/circuit/scene.h"

static json_t *waypoint_list(const Circuit *circuit, CircuitWishes wishes) {
    bool with_widths = circuit->has_widths && !wishes.one_width;
    int count = circuit->points.count + (wishes.stage && circuit->ends_on_start);
    json_t *list = json_array();
    for (int i = 0; list && i < count; i++) {
        const CircuitPoint *point =
            list_at(&circuit->points, i % circuit->points.count, sizeof *point);
        json_t *waypoint = json_pack(with_widths ? "[ffff]" : "[ff]", point->pos.x, point->pos.y,
                                     point->right, point->left);
        if (json_array_append_new(list, waypoint) != 0) {
            json_decref(list);
            list = NULL;
        }
    }
    return list;
}

json_t *circuit_scene(const Source *source, CircuitFormat format, CircuitWishes wishes, Text *note,
                      Error *error) {
    Circuit circuit;
    if (!circuit_read(source, format, wishes.whole, &circuit, error)) {
        return NULL;
    }
    json_t *scene = json_pack("{s:s, s:b, s:o}", "scene", "track", "closed", circuit.closed,
                              "waypoints", waypoint_list(&circuit, wishes));
    text_add(note, text_string(&circuit.note));
    circuit_free(&circuit);
    if (!scene) {
        error_write(error, "%s: there is not enough memory to read it", source->name);
    }
    return scene;
}
