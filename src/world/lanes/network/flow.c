#include "world/lanes/network/flow.h"

static bool is_sink(Node node) { return node.in_nucleus || node.in_mould; }

static float turning_cost(const Graph *, const Edge *edge, bool against) {
    return against ? 1 + edge->length : 0;
}

// Where a loop or a nurse could reach the nucleus or a mould but none does, the least length is turned so
// that one does.
static bool open_a_way(Graph *graph, Ways *ways) {
    ways_clear(ways, graph);
    for (int node = 0; node < graph->node_count; node++) {
        if (graph->nodes[node].on_loop || graph->nodes[node].by_nurse) ways->cost[node] = 0;
    }
    ways_spread(ways, graph, turning_cost, nullptr);
    for (int node = 0; node < graph->node_count; node++) {
        if (!is_sink(graph->nodes[node]) || ways->cost[node] == 0 || isinf(ways->cost[node])) continue;
        for (int at = node; ways->cost[at] > 0; at = graph->edges[ways->via[at]].from) {
            if (graph->edges[ways->via[at]].to != at) edge_turn(&graph->edges[ways->via[at]]);
        }
        return true;
    }
    return false;
}

// The only other edge at a node where nothing else happens, or NO_EDGE.
static int carries_on(const Graph *graph, int edge, int node) {
    if (graph->nodes[node].degree != 2 || graph->nodes[node].on_loop) return NO_EDGE;
    for (int i = 0; i < graph->edge_count; i++) {
        if (i != edge && (graph->edges[i].from == node || graph->edges[i].to == node)) return i;
    }
    return NO_EDGE;
}

// Makes the edges that lie end to end with this one flow as it does, as far as any that is `settled`.
static void align_with(Graph *graph, int leader, bool *settled) {
    settled[leader] = true;
    for (int side = 0; side < 2; side++) {
        bool ahead = side == 0;
        for (int at = leader;;) {
            int node = ahead ? graph->edges[at].to : graph->edges[at].from;
            at = carries_on(graph, at, node);
            if (at == NO_EDGE || settled[at]) break;
            if ((graph->edges[at].from == node) != ahead) edge_turn(&graph->edges[at]);
            settled[at] = true;
        }
    }
}

// Where two pieces of one line disagree, one that ends in a sink decides, and otherwise the older.
static void align_lines(Arena scratch, Graph *graph) {
    bool *settled = ARENA_NEW(&scratch, bool, graph->edge_count);
    for (int i = 0; i < graph->edge_count; i++) settled[i] = is_sink(graph->nodes[graph->edges[i].to]);
    for (int i = 0; i < graph->edge_count; i++) {
        if (is_sink(graph->nodes[graph->edges[i].to])) align_with(graph, i, settled);
    }
    for (int i = 0; i < graph->edge_count; i++) {
        if (!settled[i]) align_with(graph, i, settled);
    }
}

static float downstream(const Graph *, const Edge *edge, bool against) {
    return against ? INFINITY : edge->length;
}

static bool flows_from(const Graph *graph, const Ways *ways, int node, int source) {
    while (node != source && ways->via[node] != NO_EDGE) node = graph->edges[ways->via[node]].from;
    return node == source;
}

// A route that leads back to where its cells came from was meant to run beside the lane, and not against it.
static void turn_eddies(Arena scratch, Graph *graph, Ways *ways) {
    ways_clear(ways, graph);
    for (int node = 0; node < graph->node_count; node++) ways->cost[node] = 0;
    for (int i = 0; i < graph->edge_count; i++) {
        if (!graph->nodes[graph->edges[i].to].on_loop) ways->cost[graph->edges[i].to] = INFINITY;
    }
    ways_spread(ways, graph, downstream, nullptr);
    bool *settled = ARENA_NEW(&scratch, bool, graph->edge_count);
    Graph *before = ARENA_NEW(&scratch, Graph, 1);
    *before = *graph;
    for (int i = 0; i < graph->edge_count; i++) {
        Edge edge = before->edges[i];
        if (settled[i] || edge.from == edge.to || graph->nodes[edge.to].on_loop) continue;
        if (!flows_from(before, ways, edge.from, edge.to)) continue;
        edge_turn(&graph->edges[i]);
        align_with(graph, i, settled);
    }
}

void flow_direct(Arena scratch, Graph *graph) {
    Ways *ways = ARENA_NEW(&scratch, Ways, 1);
    while (open_a_way(graph, ways)) continue;
    align_lines(scratch, graph);
    turn_eddies(scratch, graph, ways);
}
