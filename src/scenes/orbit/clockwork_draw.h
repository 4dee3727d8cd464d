// The picture of a clockwork: rings, stars and hazards.
#pragma once

#include "scenes/orbit/clockwork.h"

// `now` is in ticks, and moves what is only for show.
void clockwork_draw(const Clockwork *clockwork, const View *view, double now, const Canvas *canvas);

Ink clockwork_ring_ink(const Clockwork *clockwork, int ring);
