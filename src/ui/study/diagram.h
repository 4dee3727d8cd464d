// The free-body diagram: every force on one thing, to one scale, and the arrows of its motion.
#pragma once

#include "ui/study/study.h"

// The x-ray shows the forces whatever the study's switches say.
void diagram_draw(const Study *study, const View *view, const Canvas *canvas);

// The same as figures, with m a beside their sum.
void diagram_explain(const Study *study, Working *working);
