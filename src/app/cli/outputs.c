#include "app/cli/outputs.h"

#include "base/scalar.h"
#include "system/system.h"

#include <string.h>

typedef struct Use {
    const char *role, *path; // no path when it is not used
} Use;

static const char *input_path(const char *name) {
    return name && strcmp(name, "-") == 0 ? SYSTEM_STDIN : name;
}

bool outputs_check(const Options *options, const Opened *opened, Error *error) {
    enum {
        SCENE,
        SCRIPT,
        SAVE // the first of the outputs
    };
    const Use uses[] = {[SCENE] = {opened->is_replay       ? "the replay"
                                   : opened->is_scene_file ? "the scene"
                                                           : "the input",
                                   input_path(opened->path.bytes)},
                        [SCRIPT] = {"--input", input_path(options->input)},
                        [SAVE] = {"--save", options->save},
                        {"--record", options->record},
                        {"--trace", options->trace},
                        {"--screenshot", options->screenshot},
                        {"--gif", options->gif},
                        {"standard output", SYSTEM_STDOUT},
                        {"standard error", SYSTEM_STDERR}};
    // A stream would be added to the scene, not put in its place.
    bool replaces_scene = opened->is_scene_file && options->save &&
                          system_file_info(options->save).type == FILE_PLAIN;
    for (int output = SAVE; output < COUNT_OF(uses); output++) {
        for (int other = 0; uses[output].path && other < output; other++) {
            bool may_replace = output == SAVE && other == SCENE && replaces_scene;
            if (!may_replace && uses[other].path &&
                system_same_file(uses[output].path, uses[other].path)) {
                return error_set(error, "%s is the same file as %s, %s; nothing was written",
                                 uses[output].role, uses[other].role, uses[other].path);
            }
        }
    }
    return true;
}
