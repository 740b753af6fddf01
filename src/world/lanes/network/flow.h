// Which way each edge flows. It keeps the way that it was drawn wherever that can make sense, as between two
// lanes or into a loop, and is turned round where it cannot.
#pragma once

#include "world/lanes/network/graph.h"

// After loops_find.
void flow_direct(Arena scratch, Graph *graph);
