// The picture of a clockwork: rings, stars and hazards.
#pragma once

#include "scenes/orbit/clockwork.h"

void clockwork_draw(const Clockwork *clockwork, const View *view, const Canvas *canvas);

Ink clockwork_ring_ink(const Clockwork *clockwork, int ring);
