// The starting states of the ball workloads. Each is the same on every call.
#pragma once

#include "engines/setup.h"

#define TUNNEL_SIDE 10.0

Setup setup_pile(int count);
Setup setup_mixed(int count);
Setup setup_board(int count);
Setup setup_gas(int count);
Setup setup_tunnel(int speed);
Setup setup_flight(int count);
