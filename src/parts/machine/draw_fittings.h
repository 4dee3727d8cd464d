// Joints that stand at one point: hinges, sliders, welds and thrusters. Lengths are in pins' radii.
#pragma once

#include "parts/machine/pen.h"

void pen_stand(const Pen *pen, const ShownJoint *shown);
void pen_hinge(const Pen *pen, const ShownJoint *shown);
void pen_rail(const Pen *pen, const ShownJoint *shown);
void pen_carriage(const Pen *pen, const ShownJoint *shown);
void pen_weld(const Pen *pen, const ShownJoint *shown);
void pen_flame(const Pen *pen, const ShownJoint *shown);
void pen_nozzle(const Pen *pen, const ShownJoint *shown);
