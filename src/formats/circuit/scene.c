#include "formats/circuit/scene.h"

static json_t *waypoint_list(const Circuit *circuit, bool with_widths) {
    json_t *list = json_array();
    for (int i = 0; list && i < circuit->points.count; i++) {
        const CircuitPoint *point = list_at(&circuit->points, i, sizeof *point);
        json_t *waypoint = json_pack(with_widths ? "[ffff]" : "[ff]", point->pos.x, point->pos.y,
                                     point->right, point->left);
        if (json_array_append_new(list, waypoint) != 0) {
            json_decref(list);
            list = NULL;
        }
    }
    return list;
}

json_t *circuit_scene(const Source *source, CircuitFormat format, bool keep_widths, Error *error) {
    Circuit circuit;
    if (!circuit_read(source, format, &circuit, error)) {
        return NULL;
    }
    json_t *scene =
        json_pack("{s:s, s:b, s:o}", "scene", "track", "closed", circuit.closed, "waypoints",
                  waypoint_list(&circuit, keep_widths && circuit.has_widths));
    circuit_free(&circuit);
    if (!scene) {
        error_write(error, "%s: there is not enough memory to read it", source->name);
    }
    return scene;
}
