#include "formats/script.h"

#include "base/number.h"

#include <inttypes.h>

static bool read_verb(const LineReader *reader, const SceneKind *kind, Action *action,
                      Error *error) {
    for (int i = 0; i < kind->verb_count; i++) {
        if (text_same_word(reader->word, kind->verbs[i].name)) {
            action->verb = i;
            return true;
        }
    }
    action->verb = VERB_SET;
    if (text_same_word(reader->word, "set")) {
        return true;
    }
    error_write(error, reader->word[0] ? "unknown action \"%s\"" : "the action is missing%s",
                reader->word);
    error_write(error, "%s; %s has ", error->message, kind->name);
    for (int i = 0; i < kind->verb_count; i++) {
        error_write(error, "%s%s, ", error->message, kind->verbs[i].name);
    }
    return error_at(error, line_place(reader), "%sset", error->message);
}

static bool read_setting(LineReader *reader, const FieldTable *settings, Action *action,
                         Error *error) {
    line_word(reader);
    const Field *field = field_find(settings, reader->word);
    if (field) {
        action->setting = (int)(field - settings->rows);
        return true;
    }
    error_write(error, "unknown setting \"%s\"; the settings are", reader->word);
    for (int i = 0; i < settings->count; i++) {
        error_write(error, "%s%s %s", error->message, i > 0 ? "," : "", settings->rows[i].name);
    }
    error_locate(error, line_place(reader));
    return false;
}

static bool parse_word(const Field *parameter, const char *word, double *number, Error *error) {
    if (word[0] == '\0') {
        int count = field_number_count(parameter);
        return count == 1 ? error_set(error, "a value is missing")
                          : error_set(error, "a value is missing; it takes %d numbers", count);
    }
    if (parameter->type == FIELD_CHOICE) {
        return field_choose(parameter, word, number, error);
    }
    if (parameter->type == FIELD_BOOL) {
        bool on = text_same_word(word, "on") || text_same_word(word, "true");
        *number = on;
        return on || text_same_word(word, "off") || text_same_word(word, "false") ||
               error_set(error, "expected on or off, but found \"%s\"", word);
    }
    return number_parse(word, number) ||
           error_set(error, "expected a number such as -1.5, but found \"%s\"", word);
}

// The parameter's first word has been read.
static bool read_argument(LineReader *reader, const Field *parameter, Action *action,
                          Error *error) {
    size_t start = reader->word_start;
    double *numbers = &action->numbers[action->count];
    for (int i = 0; i < field_number_count(parameter); i++) {
        if (i > 0) {
            line_word(reader);
        }
        if (!parse_word(parameter, reader->word, &action->numbers[action->count++], error)) {
            return error_at(error, line_place(reader), "%s: %s", parameter->name, error->message);
        }
    }
    return field_check(parameter, numbers, error) ||
           error_at(error, source_place(reader->source, start), "%s: %s", parameter->name,
                    error->message);
}

bool script_read_action(LineReader *reader, const SceneKind *kind, Action *action, Error *error) {
    *action = (Action){0};
    if (!read_verb(reader, kind, action, error) ||
        (action->verb == VERB_SET && !read_setting(reader, kind->settings, action, error))) {
        return false;
    }
    for (int i = 0; action_parameter(kind, action, i); i++) {
        const Field *parameter = action_parameter(kind, action, i);
        if (parameter->type == FIELD_TEXT) {
            if (!line_name(reader, action->name, sizeof action->name, error)) {
                return false;
            }
            continue;
        }
        if (!line_word(reader) && parameter->optional && action->verb != VERB_SET) {
            return true;
        }
        if (!read_argument(reader, parameter, action, error)) {
            return false;
        }
    }
    return line_end(reader, error);
}

bool script_read_tick(const LineReader *reader, int64_t *tick, Error *error) {
    int64_t earliest = *tick;
    if (!line_tick(reader, tick, error)) {
        return false;
    }
    return *tick >= earliest ||
           error_at(error, line_place(reader),
                    "tick %" PRId64 " comes after tick %" PRId64 "; lines must be in tick order",
                    *tick, earliest);
}

bool script_read(const Source *source, const SceneKind *kind, List *lines, Error *error) {
    LineReader reader = {.source = source};
    int64_t tick = 0;
    while (line_next(&reader)) {
        if (!script_read_tick(&reader, &tick, error)) {
            return false;
        }
        ScriptLine *line = list_push(lines, sizeof *line);
        if (!line) {
            return error_at(error, line_place(&reader),
                            "there is not enough memory for more lines");
        }
        line_word(&reader);
        line->offset = reader.word_start;
        if (!script_read_action(&reader, kind, &line->action, error)) {
            return false;
        }
        line->action.tick = tick;
    }
    return true;
}

void script_write_action(const SceneKind *kind, const Action *action, Text *out) {
    text_format(out, "%" PRId64 " ", action->tick);
    if (action->verb == VERB_SET) {
        text_format(out, "set %s", kind->settings->rows[action->setting].name);
    } else {
        text_add(out, kind->verbs[action->verb].name);
    }
    for (int index = 0, used = 0; used < action->count; index++) {
        const Field *parameter = action_parameter(kind, action, index);
        if (parameter->type == FIELD_TEXT) {
            text_add(out, " ");
            json_put_text(&(JsonWriter){.out = out}, NULL, action->name);
        }
        for (int i = 0; i < field_number_count(parameter); i++) {
            double number = action->numbers[used++];
            if (parameter->type == FIELD_CHOICE) {
                text_format(out, " %s", parameter->choices[(int)number]);
            } else if (parameter->type == FIELD_BOOL) {
                text_add(out, number != 0 ? " on" : " off");
            } else {
                text_format(out, " %s", number_text(number).text);
            }
        }
    }
    text_add(out, "\n");
}
