// A body's free-body diagram: every force of the last tick, as the solver gave it, to one scale.
#pragma once

#include "parts/machine/machine.h"
#include "sim/kind.h"

// The body to explain for an object's id, or -1 when the ball world has that object to itself.
// Unless the player chose it, a held body comes first, and the first free one stands in for none.
int machine_xray_subject(const Machine *machine, int object_id, bool chosen);

// Each body's centre of mass, and the points where bodies touch.
void machine_xray_marks(const Machine *machine, const View *view, const Canvas *canvas);

// `id` is any body of the body world: one of the file's, a link, or a ball that is joined or lent.
void machine_xray_body(const Machine *machine, int id, const View *view, const Canvas *canvas,
                       Working *working);
