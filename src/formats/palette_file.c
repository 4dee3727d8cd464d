#include "formats/palette_file.h"

#include "formats/record_read.h"

#include <string.h>

static int four_channels(const void *context, const char *key) {
    (void)context;
    (void)key;
    return 4;
}

static bool read_inks(json_t *root, void *palette, JsonPath *path, Error *error) {
    Field rows[INK_COUNT];
    for (int ink = 0; ink < INK_COUNT; ink++) {
        rows[ink] = (Field){
            .name = ink_name((Ink)ink), .offset = (size_t)ink * sizeof(Color), .type = FIELD_COLOR};
        if (json_is_object(root) && !record_spelling(root, rows[ink].name)) {
            return error_set(error, "the colour \"%s\" is missing", rows[ink].name);
        }
    }
    FieldTable table = {"palette", TABLE_OF(Palette, rows)};
    return record_read(root, &(Section){&table, palette}, 1, path, error);
}

bool palette_load(const char *path, Palette *palette, Error *error) {
    bool loaded = record_load(path, (JsonLimits){four_channels, NULL}, read_inks, palette, error);
    memcpy(palette->daylight, palette->inks, sizeof palette->daylight);
    return loaded;
}
