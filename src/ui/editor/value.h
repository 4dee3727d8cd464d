// Changes to single fields that keep within their limits, and numbers that stay short in a file.
#pragma once

#include "sim/document.h"

// Rounded to the nearest multiple of `step`, which is 1, 2 or 5 times a power of ten.
double value_round(double value, double step);
Vec2 value_round_point(Vec2 point, double step);

double value_number(const Field *field, const void *record);

// Each brings the value within the field's limits, and marks an optional key as given.
void value_put_number(const Field *field, void *record, double number);
void value_put_vector(const Field *field, void *record, Vec2 vector);
void value_put_box(const Field *field, void *record, Box box);

// Gives an optional key the value that it holds, within its limits; or takes it away.
void value_give(const Field *field, void *record);
void value_take_away(const Field *field, void *record);

// Brings every value within its field's limits. Rules across fields may still be broken.
void value_clamp_document(Document *document);

// Whether a scene file with this document in it would load.
bool value_check_document(const Document *document, Fault *fault);
