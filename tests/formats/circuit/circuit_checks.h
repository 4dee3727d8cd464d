// Reads circuits from text for the tests. The extension of `name` picks the format.
#pragma once

#include "formats/circuit/circuit.h"
#include "support/expect.h"

// Fails the test if the text is refused. The caller frees the result.
Circuit circuit_from(const char *name, const char *text);

CircuitPoint circuit_point(const Circuit *circuit, int index);

// With the closing segment, if it is closed.
double circuit_length(const Circuit *circuit);

// Both texts give the same points and half-widths, to within a nanometre.
void expect_same_circuit(const char *name, const char *text, const char *clean_name,
                         const char *clean_text);

// With NULL, it has no note.
void expect_circuit_note(const char *name, const char *text, const char *words);

// `place` is what follows the name, such as "3:5".
void expect_circuit_refused(const char *name, const char *text, const char *place,
                            const char *cause);
