// How an endless climb looks: the camera, the tide, and the chain.
#pragma once

#include "scenes/orbit/climb.h"

Box climb_frame(const Climb *climb, double blend);

// Over the clockwork and the rider.
void climb_draw(const Sim *sim, const Climb *climb, const Ride *ride, const View *view,
                const Canvas *canvas);
