#include "world/lanes/network/loops.h"

#include "world/lanes/ring.h"

typedef struct {
    int edges[GRAPH_MAX_NODES];
    bool against[GRAPH_MAX_NODES]; // whether that edge flows the other way round
    int count, joins;
    float length, length_against;
} Circuit;

static float either_way(const Graph *graph, const Edge *edge, bool) {
    return graph->nodes[edge->from].on_loop || graph->nodes[edge->to].on_loop ? INFINITY : edge->length;
}

// The shortest that begins with this edge.
static bool find_circuit(const Graph *graph, int first, Ways *ways, Circuit *circuit) {
    const Edge *opening = &graph->edges[first];
    if (isinf(either_way(graph, opening, false))) return false;
    ways_clear(ways, graph);
    ways->cost[opening->from] = 0;
    ways_spread(ways, graph, either_way, opening);
    if (isinf(ways->cost[opening->to])) return false;

    circuit->count = circuit->joins = 0;
    circuit->length = circuit->length_against = 0;
    for (int index = first, node = opening->from; index != NO_EDGE; index = ways->via[node]) {
        const Edge *edge = &graph->edges[index];
        circuit->against[circuit->count] = edge->from != node;
        circuit->edges[circuit->count++] = index;
        circuit->joins += graph->nodes[node].degree > 2;
        circuit->length += edge->length;
        if (edge->from != node) circuit->length_against += edge->length;
        node = edge_other_end(edge, node);
    }
    return true;
}

static bool is_roomy(Arena scratch, const Draft *draft, const Graph *graph, const Circuit *circuit) {
    Vec2 *points = ARENA_NEW(&scratch, Vec2, circuit->count * PATH_MAX_POINTS);
    int count = 0;
    for (int i = 0; i < circuit->count; i++) {
        const Edge *edge = &graph->edges[circuit->edges[i]];
        const Vec2 *lane = draft->lanes[edge->lane].path.points;
        for (int step = 0; step < edge->last - edge->first; step++)
            points[count++] =
                lane[circuit->against[i] != edge->turned ? edge->last - step : edge->first + step];
    }
    return ring_is_roomy(points, count);
}

static bool passes_over(const Draft *draft, const Edge *edge, Disc spring) {
    Path stretch = path_slice(&draft->lanes[edge->lane].path, edge->first, edge->last);
    return path_nearest(&stretch, spring.centre).distance < spring.radius + 1;
}

static bool has_loop(const Draft *draft, const Graph *graph, Disc spring) {
    for (int i = 0; i < draft->count; i++) {
        const Path *path = &draft->lanes[i].path;
        if (path->closed && path_nearest(path, spring.centre).distance < spring.radius + 1) return true;
    }
    for (int i = 0; i < graph->edge_count; i++) {
        if (graph->edges[i].in_loop && passes_over(draft, &graph->edges[i], spring)) return true;
    }
    return false;
}

static bool would_breed(const Terrain *terrain, const Draft *draft, const Graph *graph,
                        const Circuit *circuit) {
    for (const Feature *spring = terrain->features; spring < terrain->features + terrain->count; spring++) {
        if (spring->kind != FEATURE_SPRING || has_loop(draft, graph, spring->disc)) continue;
        for (int i = 0; i < circuit->count; i++) {
            if (passes_over(draft, &graph->edges[circuit->edges[i]], spring->disc)) return true;
        }
    }
    return false;
}

static void close_loop(Graph *graph, const Circuit *circuit) {
    bool backward = 2 * circuit->length_against > circuit->length;
    for (int i = 0; i < circuit->count; i++) {
        Edge *edge = &graph->edges[circuit->edges[i]];
        if (circuit->against[i] != backward) edge_turn(edge);
        edge->in_loop = graph->nodes[edge->from].on_loop = true;
        edge->next = circuit->edges[(i + (backward ? circuit->count - 1 : 1)) % circuit->count];
    }
}

void loops_find(Arena scratch, const Terrain *terrain, const Draft *draft, Graph *graph) {
    Ways *ways = ARENA_NEW(&scratch, Ways, 1);
    Circuit *circuit = ARENA_NEW(&scratch, Circuit, 1);
    for (int i = 0; i < graph->edge_count; i++) {
        if (!find_circuit(graph, i, ways, circuit) || !is_roomy(scratch, draft, graph, circuit)) continue;
        if (circuit->joins <= 1 || would_breed(terrain, draft, graph, circuit)) close_loop(graph, circuit);
    }
}
