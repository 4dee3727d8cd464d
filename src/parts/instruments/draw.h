// How instruments look. Their displays keep their size at any zoom.
#pragma once

#include "parts/instruments/instruments.h"

// Traces, dials and beams go behind the things that they measure, and displays in front.
void instruments_draw(const Instruments *instruments, const View *view, const Canvas *canvas);
void instruments_draw_displays(const Instruments *instruments, BodyRules rules, const View *view,
                               const Canvas *canvas);
