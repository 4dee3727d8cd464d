#include "formats/circuit/circuit_checks.h"

#include <stdio.h>
#include <string.h>

static bool read_text(const char *name, const char *text, Circuit *circuit, Error *error) {
    Source source;
    bool read = source_from_bytes(&source, name, text, strlen(text), error) &&
                circuit_read(&source, circuit_format(&source), false, circuit, error);
    source_free(&source);
    return read;
}

Circuit circuit_from(const char *name, const char *text) {
    Circuit circuit = {0};
    Error error;
    if (!read_text(name, text, &circuit, &error)) {
        fail_msg("%s\n%.400s", error.message, text);
    }
    return circuit;
}

CircuitPoint circuit_point(const Circuit *circuit, int index) {
    assert_in_range(index, 0, circuit->points.count - 1);
    return *(CircuitPoint *)list_at(&circuit->points, index, sizeof(CircuitPoint));
}

double circuit_length(const Circuit *circuit) {
    int count = circuit->points.count;
    double length = 0;
    for (int i = circuit->closed ? 0 : 1; i < count; i++) {
        length += vec2_distance(circuit_point(circuit, (i + count - 1) % count).pos,
                                circuit_point(circuit, i).pos);
    }
    return length;
}

void expect_same_circuit(const char *name, const char *text, const char *clean_name,
                         const char *clean_text) {
    Circuit found = circuit_from(name, text), clean = circuit_from(clean_name, clean_text);
    bool same = found.points.count == clean.points.count && found.closed == clean.closed &&
                found.has_widths == clean.has_widths;
    for (int i = 0; same && i < clean.points.count; i++) {
        CircuitPoint a = circuit_point(&found, i), b = circuit_point(&clean, i);
        same = vec2_distance(a.pos, b.pos) + fabs(a.right - b.right) + fabs(a.left - b.left) < 1e-9;
    }
    circuit_free(&found);
    circuit_free(&clean);
    if (!same) {
        fail_msg("this gave another track than the clean file:\n%.400s", text);
    }
}

void expect_circuit_note(const char *name, const char *text, const char *words) {
    Circuit circuit = circuit_from(name, text);
    if (words) {
        expect_contains(text_string(&circuit.note), words);
    } else {
        assert_string_equal(text_string(&circuit.note), "");
    }
    circuit_free(&circuit);
}

void expect_circuit_refused(const char *name, const char *text, const char *place,
                            const char *cause) {
    Circuit circuit;
    Error error;
    if (read_text(name, text, &circuit, &error)) {
        fail_msg("this was not refused:\n%.400s", text);
    }
    char start[128];
    snprintf(start, sizeof start, "%s:%s: ", name, place);
    expect_contains(error.message, start);
    expect_contains(error.message, cause);
}
