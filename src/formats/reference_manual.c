#include "formats/reference.h"

#include "base/number.h"
#include "formats/color_text.h"

enum {
    MOST_TABLES = 128
};

// Tables are described once each, under the first kind that uses them.
typedef struct Manual {
    Text *out;
    const FieldTable *tables[MOST_TABLES];
    int known, written;
} Manual;

static void write_range(const Field *field, Text *out) {
    if (isfinite(field->min) && isfinite(field->max)) {
        text_format(out, ", %s to %s", number_text(field->min).text, number_text(field->max).text);
    }
}

static void write_type(const Field *field, Text *out) {
    static const char *const names[] = {[FIELD_BOOL] = "true or false",
                                        [FIELD_INT] = "whole number",
                                        [FIELD_NUMBER] = "number",
                                        [FIELD_POINT] = "[x, y]",
                                        [FIELD_VECTOR] = "[x, y]",
                                        [FIELD_BOX] = "[left, bottom, right, top]",
                                        [FIELD_CHOICE] = "",
                                        [FIELD_COLOR] = "colour",
                                        [FIELD_TEXT] = "text",
                                        [FIELD_OBJECT] = "",
                                        [FIELD_LIST] = "list of "};
    text_add(out, names[field->whole ? FIELD_INT : field->type]);
    if (field->table) {
        text_format(out, "*%s*", field->table->noun);
    }
    for (int i = 0; field->choices && field->choices[i]; i++) {
        text_format(out, "%s`%s`", i > 0 ? ", " : "", field->choices[i]);
    }
    if (field->type == FIELD_INT || field->type == FIELD_NUMBER) {
        write_range(field, out);
    } else if (field->type == FIELD_LIST || field->type == FIELD_VECTOR) {
        text_format(out, ", up to %s", number_text(field->max).text);
    }
    if (field->unit) {
        text_format(out, " (%s)", field->unit);
    }
}

static void write_default(const Field *field, Text *out) {
    int count = field->optional ? 0 : field_number_count(field);
    if (count == 0) {
        return;
    }
    if (field->type == FIELD_BOOL) {
        text_add(out, field->initial[0] != 0 ? "true" : "false");
    } else if (field->type == FIELD_CHOICE) {
        text_format(out, "`%s`", field->choices[(int)field->initial[0]]);
    } else if (field->type == FIELD_COLOR) {
        text_add(out, color_text(field->initial).text);
    } else {
        for (int i = 0; i < count; i++) {
            text_format(out, "%s%s",
                        i > 0       ? ", "
                        : count > 1 ? "["
                                    : "",
                        number_text(field->initial[i]).text);
        }
        text_add(out, count > 1 ? "]" : "");
    }
}

static void note_table(Manual *manual, const FieldTable *table) {
    int index = 0;
    while (index < manual->known && manual->tables[index] != table) {
        index++;
    }
    if (index == manual->known && index < MOST_TABLES) {
        manual->tables[manual->known++] = table;
    }
}

static void write_keys(Manual *manual, const FieldTable *table) {
    Text *out = manual->out;
    text_add(out, "| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        text_format(out, "| `%s` | ", field->name);
        write_type(field, out);
        text_add(out, " | ");
        write_default(field, out);
        text_format(out, " | %s |\n", field->help);
        if (field->table) {
            note_table(manual, field->table);
        }
    }
}

static void write_verbs(const SceneKind *kind, Text *out) {
    text_add(out, "\n### Actions\n\n| Action | Effect | Arguments |\n|---|---|---|\n");
    for (int i = 0; i < kind->verb_count; i++) {
        const Verb *verb = &kind->verbs[i];
        text_format(out, "| `%s` | %s |", verb->name, verb->help);
        for (int p = 0; p < VERB_MAX_PARAMETERS && verb->parameters[p].name; p++) {
            const Field *parameter = &verb->parameters[p];
            text_format(out, "%s %s%s: ", p > 0 ? ";" : "", parameter->optional ? "optional " : "",
                        parameter->name);
            if (parameter->type == FIELD_BOOL) {
                text_add(out, "`on`, `off`");
            } else {
                write_type(parameter, out);
            }
        }
        text_add(out, " |\n");
    }
}

static void write_key_names(const Key *keys, int count, Text *out) {
    for (int i = 0; i < count && keys[i] != KEY_NONE; i++) {
        text_format(out, "%s %s", i > 0 ? "," : "", key_name(keys[i]).text);
    }
    text_add(out, " |");
}

static void write_kind(Manual *manual, const SceneKind *kind) {
    Text *out = manual->out;
    text_format(out, "\n## %s\n\n%s\n\n### Settings\n\n", kind->name, kind->help);
    write_keys(manual, kind->settings);
    text_add(out, "\n### Content\n\n");
    write_keys(manual, kind->content);
    for (; manual->written < manual->known; manual->written++) {
        const FieldTable *table = manual->tables[manual->written];
        text_format(out, "\n#### %s\n\n%s", table->noun,
                    table->bare ? "Written as one list of numbers, in this order.\n\n" : "");
        write_keys(manual, table);
    }
    write_verbs(kind, out);
    text_add(out, "\n### Controls\n\n| Control | Keys | Gamepad |\n|---|---|---|\n");
    for (int i = 0; i < kind->control_count; i++) {
        text_format(out, "| %s |", kind->controls[i].label);
        write_key_names(kind->controls[i].keys, CONTROL_MAX_KEYS, out);
        write_key_names(kind->controls[i].pad, CONTROL_MAX_PAD_KEYS, out);
        text_add(out, "\n");
    }
}

void reference_write_manual(const Registry *registry, Text *out) {
    Manual manual = {out};
    text_add(
        out,
        "# Scene reference\n\n"
        "<!-- Made by `carom reference` from the field tables. Do not edit. -->\n\n"
        "A scene is one JSON object. Only `scene`, the name of its kind, is required. A\n"
        "kind's settings can also be changed while it runs, with the action `set KEY VALUE`.\n"
        "A key with no default is absent until it is given. A colour is `\"#rrggbb\"`, a name\n"
        "such as `\"orange\"`, or `[red, green, blue]`. Objects that several kinds share are\n"
        "described under the first. [scene.schema.json](scene.schema.json) says the same to\n"
        "an editor.\n\n## Every kind\n\n");
    write_keys(&manual, &document_head_table);
    for (int i = 0; i < registry->count; i++) {
        write_kind(&manual, registry->kinds[i]);
    }
}
