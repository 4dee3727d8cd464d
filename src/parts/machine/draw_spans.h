// Joints that run between two points: rods, ropes, springs and chains.
#pragma once

#include "parts/machine/pen.h"

void pen_rod(const Pen *pen, const ShownJoint *shown);
void pen_rope(const Pen *pen, const ShownJoint *shown);
void pen_spring(const Pen *pen, const ShownJoint *shown);
void pen_chain(const Pen *pen, const ShownJoint *shown);
void pen_span_ends(const Pen *pen, const ShownJoint *shown);
