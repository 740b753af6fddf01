// Which circuits of a graph are loops. One is if it passes over a spring that has no loop, or if lanes join
// it at one place at most. Any other is two routes side by side.
#pragma once

#include "world/lanes/network/graph.h"

// Marks each loop's edges and nodes, turns its edges the way that most of its length runs, and links them.
void loops_find(Arena scratch, const Terrain *terrain, const Draft *draft, Graph *graph);
