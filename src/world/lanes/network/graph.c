#include "world/lanes/network/graph.h"

#include "world/lanes/junctions.h"
#include "world/lanes/keepers.h"

constexpr float LONGEST_STUB = 13;
constexpr int OWN_POINTS = 8; // an end cannot join its own lane nearer than this

// Nodes are made at points of lanes, and merged as ends are found to touch.
typedef struct {
    Graph *graph;
    i16 node_at[DRAFT_MAX_LANES][PATH_MAX_POINTS]; // 1 + the node, or 0
    int merged_into[GRAPH_MAX_NODES];
} Survey;

static int add_node(Survey *survey, int lane, int point) {
    int node = survey->graph->node_count++;
    survey->node_at[lane][point] = (i16)(node + 1);
    return survey->merged_into[node] = node;
}

static int root_of(const Survey *survey, int node) {
    while (survey->merged_into[node] != node) node = survey->merged_into[node];
    return node;
}

static void join(Survey *survey, int node, int lane, const Path *path, int point) {
    int other = -1;
    for (int near = max_int(point - 1, 0); near <= min_int(point + 1, path->count - 1); near++) {
        if (survey->node_at[lane][near]) other = survey->node_at[lane][near] - 1;
    }
    if (other < 0 && survey->graph->node_count == GRAPH_MAX_NODES) return;
    if (other < 0) other = add_node(survey, lane, point);
    survey->merged_into[root_of(survey, other)] = root_of(survey, node);
}

static void join_own_lane(Survey *survey, int lane, const Path *path, int tip) {
    if (path->count < OWN_POINTS + 2) return;
    int first = tip == 0 ? OWN_POINTS : 0;
    Path rest = path_slice(path, first, first + path->count - 1 - OWN_POINTS);
    PathPlace place = path_nearest(&rest, path->points[tip]);
    if (place.distance < JUNCTION_REACH)
        join(survey, survey->node_at[lane][tip] - 1, lane, path, first + path_point_at(&rest, place));
}

static void survey_tip(Survey *survey, const Universe *universe, const Draft *draft, int lane, int tip) {
    Vec2 position = draft->lanes[lane].path.points[tip];
    int index = survey->node_at[lane][tip] - 1;
    Node *node = &survey->graph->nodes[index];
    node->in_nucleus = terrain_near(&universe->terrain, FEATURE_NUCLEUS, position, 0);
    if (node->in_nucleus) return;
    node->in_mould = keepers_intake_near(universe, position, 0, &(Disc){});
    node->by_nurse = keepers_nurse_at(universe, position);
    join_own_lane(survey, lane, &draft->lanes[lane].path, tip);
    for (int other = 0; other < draft->count; other++) {
        const Path *path = &draft->lanes[other].path;
        PathPlace place = path_nearest(path, position);
        if (other == lane || place.distance >= JUNCTION_REACH) continue;
        node->on_loop |= path->closed;
        if (!path->closed) join(survey, index, other, path, path_point_at(path, place));
    }
}

static void add_edges(Survey *survey, int lane, const Path *path) {
    Graph *graph = survey->graph;
    Edge edge = {.lane = lane, .next = NO_EDGE};
    for (int point = 1; point < path->count; point++) {
        edge.length += vec2_distance(path->points[point - 1], path->points[point]);
        if (!survey->node_at[lane][point]) continue;
        edge.last = point;
        edge.from = root_of(survey, survey->node_at[lane][edge.first] - 1);
        edge.to = root_of(survey, survey->node_at[lane][point] - 1);
        graph->nodes[edge.from].degree++;
        graph->nodes[edge.to].degree++;
        graph->edges[graph->edge_count++] = edge;
        edge = (Edge){.lane = lane, .first = point, .next = NO_EDGE};
    }
}

static bool is_loose(Node node) {
    return node.degree == 1 && !node.on_loop && !node.in_nucleus && !node.in_mould;
}

static void drop_stubs(Graph *graph, const Draft *draft) {
    int kept = 0;
    for (int i = 0; i < graph->edge_count; i++) {
        Edge edge = graph->edges[i];
        Node *from = &graph->nodes[edge.from], *to = &graph->nodes[edge.to];
        bool is_whole = edge.last - edge.first + 1 == draft->lanes[edge.lane].path.count;
        if (is_whole || edge.length > LONGEST_STUB || is_loose(*from) == is_loose(*to)) {
            graph->edges[kept++] = edge;
        } else {
            from->degree--;
            to->degree--;
        }
    }
    graph->edge_count = kept;
}

Graph *graph_of(Arena *scratch, const Universe *universe, const Draft *draft) {
    Graph *graph = ARENA_NEW(scratch, Graph, 1);
    Survey *survey = ARENA_NEW(scratch, Survey, 1);
    survey->graph = graph;
    for (int lane = 0; lane < draft->count; lane++) {
        if (draft->lanes[lane].path.closed) continue;
        add_node(survey, lane, 0);
        add_node(survey, lane, draft->lanes[lane].path.count - 1);
    }
    for (int lane = 0; lane < draft->count; lane++) {
        if (draft->lanes[lane].path.closed) continue;
        survey_tip(survey, universe, draft, lane, 0);
        survey_tip(survey, universe, draft, lane, draft->lanes[lane].path.count - 1);
    }
    for (int i = 0; i < graph->node_count; i++) {
        Node *root = &graph->nodes[root_of(survey, i)];
        root->on_loop |= graph->nodes[i].on_loop;
        root->by_nurse |= graph->nodes[i].by_nurse;
        root->in_nucleus |= graph->nodes[i].in_nucleus;
        root->in_mould |= graph->nodes[i].in_mould;
    }
    for (int lane = 0; lane < draft->count; lane++) {
        if (!draft->lanes[lane].path.closed) add_edges(survey, lane, &draft->lanes[lane].path);
    }
    drop_stubs(graph, draft);
    return graph;
}

void ways_clear(Ways *ways, const Graph *graph) {
    for (int node = 0; node < graph->node_count; node++) {
        ways->cost[node] = INFINITY;
        ways->via[node] = NO_EDGE;
    }
}

// Bellman and Ford's method: a factory has a few dozen edges.
void ways_spread(Ways *ways, const Graph *graph, Toll *toll, const Edge *barred) {
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < 2 * graph->edge_count; i++) {
            const Edge *edge = &graph->edges[i / 2];
            bool against = i % 2;
            int start = against ? edge->to : edge->from, end = edge_other_end(edge, start);
            if (edge == barred || edge->in_loop || isinf(ways->cost[start])) continue;
            float cost = ways->cost[start] + toll(graph, edge, against);
            if (cost >= ways->cost[end]) continue;
            ways->cost[end] = cost;
            ways->via[end] = i / 2;
            improved = true;
        }
    }
}
