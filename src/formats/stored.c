#include "formats/stored.h"

#include "formats/output.h"
#include "formats/record_read.h"
#include "formats/record_write.h"
#include "sim/record.h"

static int most_items(const void *context, const char *key) {
    const Field *field = field_find(context, key);
    return field && field->type == FIELD_LIST ? (int)field->max : LIMIT_POINTS;
}

static StoredState read_record(const Source *source, const FieldTable *table, void *record,
                               Error *error) {
    json_t *root = json_source_parse(source, (JsonLimits){most_items, table}, error);
    JsonPath path = {0};
    StoredState state = STORED_SET_ASIDE;
    if (json_number_value(json_object_get(root, "version")) > field_find(table, "version")->max) {
        error_write(error, "%s: it is from a newer Carom", source->name);
        state = STORED_LOCKED;
    } else if (root && record_read(root, &(Section){table, record}, 1, &path, error)) {
        state = STORED_READ;
    } else if (root) {
        error_locate(error, json_source_place(source, &path));
    }
    json_decref(root);
    return state;
}

static StoredState set_aside(const char *path, Error *error) {
    Text aside = {0};
    output_unused_path(path, ".damaged", &aside);
    bool moved = !aside.failed && system_rename(path, aside.bytes);
    if (moved) {
        error_write(error, "%s\nIt has been set aside as %s", error->message, aside.bytes);
    }
    text_free(&aside);
    return moved ? STORED_SET_ASIDE : STORED_LOCKED;
}

StoredState stored_load(const char *path, const FieldTable *table, void *record, Error *error) {
    record_init(table, record);
    FileInfo info = system_file_info(path);
    if (info.type == FILE_ABSENT) {
        return STORED_READ;
    }
    Source source;
    StoredState state = info.is_readable ? STORED_SET_ASIDE : STORED_LOCKED;
    if (source_read(&source, path, error)) {
        state = read_record(&source, table, record, error);
    }
    source_free(&source);
    if (state != STORED_READ) {
        record_free(table, record);
        record_init(table, record);
    }
    state = state == STORED_SET_ASIDE ? set_aside(path, error) : state;
    if (state == STORED_LOCKED) {
        error_write(error, "%s\nIt is left as it is, so changes will not be kept.", error->message);
    }
    return state;
}

bool stored_save(const char *path, const FieldTable *table, const void *record, Error *error) {
    Text text = {0};
    JsonWriter json = {.out = &text};
    json_open_object(&json, NULL);
    record_write(&json, table, record);
    json_close(&json);
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}
