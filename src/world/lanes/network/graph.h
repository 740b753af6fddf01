// The open lanes of a draft, as a graph: a node wherever an end lies, and an edge for each stretch between
// two. Lanes that merely cross share no node. A loop has no edges: it only marks the nodes that lie on it.
#pragma once

#include "world/lanes/draft.h"

// Each end makes a node, and may make one on each of a few lanes that it touches.
constexpr int GRAPH_MAX_NODES = 8 * DRAFT_MAX_LANES;
constexpr int NO_EDGE = -1;

typedef struct {
    int degree;
    bool on_loop, by_nurse;    // cells start here
    bool in_nucleus, in_mould; // cells end here
} Node;

typedef struct {
    int lane, first, last; // its points, in the lane's own order
    int from, to;          // its nodes, in the order of its flow
    bool turned;           // that flow is against the lane's order
    bool in_loop;          // it is part of a new loop
    int next;              // the edge that carries on from it in the same lane or loop, once that is known
    float length;
} Edge;

typedef struct {
    Node nodes[GRAPH_MAX_NODES];
    Edge edges[GRAPH_MAX_NODES]; // lane by lane, the oldest first
    int node_count, edge_count;
} Graph;

// It leaves out the stubs: the few units by which a lane runs on past a junction, to nothing.
[[nodiscard]] Graph *graph_of(Arena *scratch, const Universe *universe, const Draft *draft);

static inline void edge_turn(Edge *edge) {
    int from = edge->from;
    edge->from = edge->to;
    edge->to = from;
    edge->turned = !edge->turned;
}

static inline int edge_other_end(const Edge *edge, int node) {
    return edge->from == node ? edge->to : edge->from;
}

// The cheapest way to each node from any whose cost is 0.
typedef struct {
    float cost[GRAPH_MAX_NODES]; // INFINITY if there is none
    int via[GRAPH_MAX_NODES];    // the last edge of that way
} Ways;

// What it costs to go along an edge with its flow or `against` it; INFINITY to bar it.
typedef float Toll(const Graph *graph, const Edge *edge, bool against);

void ways_clear(Ways *ways, const Graph *graph);
void ways_spread(Ways *ways, const Graph *graph, Toll *toll, const Edge *barred);
