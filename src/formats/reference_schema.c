#include "formats/reference.h"

#include "formats/color_text.h"

static void describe(JsonWriter *json, const Field *field);

static void describe_range(JsonWriter *json, const char *type, double min, double max) {
    json_put_text(json, "type", type);
    if (isfinite(min)) {
        json_put_number(json, "minimum", min);
    }
    if (isfinite(max)) {
        json_put_number(json, "maximum", max);
    }
}

static void describe_length(JsonWriter *json, int least, int most) {
    json_put_text(json, "type", "array");
    json_put_number(json, "minItems", least);
    json_put_number(json, "maxItems", most);
}

// One of a field's numbers.
static void describe_number(JsonWriter *json, const Field *field) {
    if (field->type == FIELD_INT || field->type == FIELD_NUMBER) {
        describe_range(json, field->whole || field->type == FIELD_INT ? "integer" : "number",
                       field->min, field->max);
    } else if (field->type == FIELD_COLOR) {
        describe_range(json, "integer", 0, 255);
    } else {
        double reach = field->type == FIELD_VECTOR ? field->max : LIMIT_COORDINATE;
        describe_range(json, "number", -reach, reach);
    }
}

static void describe_numbers(JsonWriter *json, const Field *field, int least) {
    describe_length(json, least, field_number_count(field));
    json_open_object(json, "items");
    describe_number(json, field);
    json_close(json);
}

static void describe_color(JsonWriter *json, const Field *field) {
    json_open_list(json, "anyOf");
    json_open_object(json, NULL);
    json_open_list(json, "enum");
    for (int i = 0; color_name(i); i++) {
        json_put_text(json, NULL, color_name(i));
    }
    json_close(json);
    json_close(json);
    json_open_object(json, NULL);
    json_put_text(json, "type", "string");
    json_put_text(json, "pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$");
    json_close(json);
    json_open_object(json, NULL);
    describe_numbers(json, field, 3);
    json_close(json);
    json_close(json);
}

// It holds its required numbers alone, or all the optional ones too.
static void describe_bare(JsonWriter *json, const FieldTable *table) {
    int least = table_number_count(table, false);
    int most = table_number_count(table, true);
    describe_length(json, least, most);
    json_open_list(json, "items");
    for (int i = 0; i < table->count; i++) {
        for (int n = 0; n < field_number_count(&table->rows[i]); n++) {
            json_open_object(json, NULL);
            describe_number(json, &table->rows[i]);
            json_close(json);
        }
    }
    json_close(json);
    if (most > least + 1) {
        json_open_object(json, "not");
        describe_length(json, least + 1, most - 1);
        json_close(json);
    }
}

static void describe_rows(JsonWriter *json, const FieldTable *table) {
    for (int i = 0; i < table->count; i++) {
        json_open_object(json, table->rows[i].name);
        json_put_text(json, "description", table->rows[i].help);
        describe(json, &table->rows[i]);
        json_close(json);
    }
}

static void describe_record(JsonWriter *json, const FieldTable *table) {
    if (table->bare) {
        describe_bare(json, table);
        return;
    }
    json_put_text(json, "type", "object");
    json_put_bool(json, "additionalProperties", false);
    json_open_block(json, "properties");
    describe_rows(json, table);
    json_close(json);
}

static void describe_names(JsonWriter *json, const char *key, const char *const *names) {
    json_open_list(json, key);
    for (int i = 0; names[i]; i++) {
        json_put_text(json, NULL, names[i]);
    }
    json_close(json);
}

static void describe(JsonWriter *json, const Field *field) {
    switch (field->type) {
    case FIELD_BOOL:
    case FIELD_TEXT:
        json_put_text(json, "type", field->type == FIELD_BOOL ? "boolean" : "string");
        break;
    case FIELD_INT:
    case FIELD_NUMBER:
        describe_number(json, field);
        break;
    case FIELD_CHOICE:
        describe_names(json, "enum", field->choices);
        break;
    case FIELD_COLOR:
        describe_color(json, field);
        break;
    case FIELD_OBJECT:
        describe_record(json, field->table);
        break;
    case FIELD_LIST:
        json_put_text(json, "type", "array");
        json_put_number(json, "maxItems", field->max);
        json_open_object(json, "items");
        describe_record(json, field->table);
        json_close(json);
        break;
    default:
        describe_numbers(json, field, field_number_count(field));
    }
}

static void describe_kind(JsonWriter *json, const SceneKind *kind) {
    json_open_object(json, NULL);
    json_put_bool(json, "additionalProperties", false);
    json_open_block(json, "properties");
    json_open_object(json, "$schema");
    json_put_text(json, "description", "Ignored.");
    json_close(json);
    json_open_object(json, "scene");
    json_put_text(json, "const", kind->name);
    json_close(json);
    describe_rows(json, &document_head_table);
    describe_rows(json, kind->settings);
    describe_rows(json, kind->content);
    json_close(json);
    json_close(json);
}

void reference_write_schema(const Registry *registry, Text *out) {
    JsonWriter json = {.out = out};
    json_open_object(&json, NULL);
    json_put_text(&json, "$schema", "http://json-schema.org/draft-07/schema#");
    json_put_text(&json, "title", "A Carom scene");
    json_put_text(&json, "type", "object");
    describe_names(&json, "required", (const char *const[]){"scene", NULL});
    json_open_rows(&json, "oneOf");
    for (int i = 0; i < registry->count; i++) {
        describe_kind(&json, registry->kinds[i]);
    }
    json_close(&json);
    json_close(&json);
}
