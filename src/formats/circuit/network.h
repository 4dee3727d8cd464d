// A survey's lines, in metres, as a network of roads between junctions. Road r has the ends 2r, at
// its first point, and 2r + 1. A Network owns its arrays and borrows its survey.
#pragma once

#include "formats/circuit/survey.h"

// Ends this close, in metres, meet, whatever the order and direction of their lines.
#define NETWORK_WIDEST_GAP 10.0

typedef struct RoadEnd {
    int point;    // in the survey
    int junction; // named by one of its points
    int next;     // another end at that junction, or -1
    Vec2 way;     // the unit vector along which the road leaves
} RoadEnd;

typedef struct Road {
    int line;
    double length;
} Road;

typedef struct Junction {
    int first; // of its ends
    int ends;
} Junction;

typedef struct Network {
    const Survey *survey;
    Road *roads;
    RoadEnd *ends;
    Junction *junctions; // one for each point, though few are used
    int road_count;
    double length;
} Network;

// Free it even on failure, which is for want of memory.
bool network_build(Network *network, const Survey *survey, SurveySize size);
void network_free(Network *network);

// Whether coming in by one end and going out by the other turns right round, as between two edges
// of one road or two copies of a line.
bool network_doubles_back(const Network *network, int in, int out);
