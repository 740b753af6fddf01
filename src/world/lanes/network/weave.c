#include "world/lanes/network/weave.h"

#include "world/lanes/fit.h"
#include "world/lanes/junctions.h"
#include "world/lanes/network/flow.h"
#include "world/lanes/network/loops.h"

constexpr int JOINT_SMOOTHING_ROUNDS = 5;
constexpr float MOST_DRIFT = 12; // of a junction, as the lanes that meet there are rebuilt
constexpr float LONGEST_LANE = PATH_SPACING * (PATH_MAX_POINTS - 1); // longer ones stay in pieces, end to end

typedef struct {
    const Universe *universe;
    const Draft *old;
    Graph *graph;
    Ways home;                            // from each node, down to the nucleus or a loop
    bool follows[GRAPH_MAX_NODES];        // for each edge: it is another's `next`
    bool has_through[GRAPH_MAX_NODES];    // for each node: a lane passes it
    bool woven[GRAPH_MAX_NODES];          // for each edge
    bool claimed[DRAFT_NEW + 1];          // for each origin
    bool end_is_held[DRAFT_MAX_LANES][2]; // for each new lane: its first and last points were at junctions
    Draft new;
} Loom;

static float upstream(const Graph *, const Edge *edge, bool against) {
    return against ? edge->length : INFINITY;
}

static bool leads_home(const Loom *loom, int edge) {
    return !isinf(loom->home.cost[loom->graph->edges[edge].to]);
}

static bool were_one_lane(const Edge *in, const Edge *out) {
    return in->lane == out->lane && in->turned == out->turned &&
           (in->turned ? in->first == out->last : in->last == out->first);
}

// The edge that should carry on from this one: one that leads somewhere, and of those its own lane's.
static int best_sequel(const Loom *loom, int in) {
    const Edge *edges = loom->graph->edges;
    int best = NO_EDGE, most = -1;
    for (int out = 0; out < loom->graph->edge_count; out++) {
        if (out == in || edges[out].from != edges[in].to || edges[out].in_loop || loom->follows[out])
            continue;
        int worth = 2 * leads_home(loom, out) + were_one_lane(&edges[in], &edges[out]);
        if (worth <= most) continue;
        most = worth;
        best = out;
    }
    return best;
}

// The length of the lane that linking them would make; INFINITY if it would bite its own tail.
static float linked_length(const Graph *graph, int in, int out) {
    float longest = 0;
    for (int first = 0; first < graph->edge_count; first++) {
        float length = 0;
        int last = first;
        for (int at = first; at != NO_EDGE && !graph->edges[at].in_loop; at = graph->edges[at].next) {
            length += graph->edges[at].length;
            last = at;
        }
        if (last == in && first == out) return INFINITY;
        if (last == in) longest = max_float(longest, length);
    }
    for (int at = out; at != NO_EDGE; at = graph->edges[at].next) longest += graph->edges[at].length;
    return longest;
}

// First each lane carries on as it did. Then, where no lane passes through, the oldest that ends there does.
static void link_edges(Loom *loom, bool as_they_were) {
    Graph *graph = loom->graph;
    for (int in = 0; in < graph->edge_count; in++) {
        Edge *edge = &graph->edges[in];
        int out = edge->next == NO_EDGE ? best_sequel(loom, in) : NO_EDGE;
        if (out == NO_EDGE) continue;
        float length = linked_length(graph, in, out);
        bool is_open =
            !loom->has_through[edge->to] && !graph->nodes[edge->to].on_loop && length <= LONGEST_LANE;
        if (isinf(length) || !(as_they_were ? were_one_lane(edge, &graph->edges[out]) : is_open)) continue;
        edge->next = out;
        loom->follows[out] = loom->has_through[edge->to] = true;
    }
}

typedef struct {
    Vec2 *points;
    int count, joints;
    int oldest_lane, last_edge;
    bool is_joined; // by another lane
} Thread;

// The points of the edges from `first` on. Two that were not one lane each give up a point, to ease the
// joint.
static Thread gather(Arena *scratch, Loom *loom, int first) {
    const Edge *edges = loom->graph->edges;
    Thread thread = {.oldest_lane = edges[first].lane};
    for (int at = first; at != NO_EDGE && !loom->woven[at]; at = edges[at].next) {
        const Edge *edge = &edges[at];
        Path stretch = path_slice(&loom->old->lanes[edge->lane].path, edge->first, edge->last);
        if (edge->turned) path_reverse(&stretch);
        int skipped = at != first || edge->in_loop;
        thread.points = arena_peek(scratch, (size_t)(thread.count + stretch.count) * sizeof(Vec2));
        for (int i = skipped; i < stretch.count; i++) thread.points[thread.count++] = stretch.points[i];
        bool is_joint = edge->next != NO_EDGE && !were_one_lane(edge, &edges[edge->next]);
        thread.count -= is_joint && stretch.count > 2;
        thread.joints += is_joint;
        thread.oldest_lane = min_int(thread.oldest_lane, edge->lane);
        thread.last_edge = at;
        thread.is_joined |= loom->graph->nodes[edge->to].degree > 2;
        loom->woven[at] = true;
    }
    arena_keep(scratch, (size_t)thread.count * sizeof(Vec2));
    return thread;
}

static bool is_junction(Node node) { return node.on_loop || node.degree > 1; }

// Only one lane can keep a current's id.
static void add_woven(Loom *loom, DraftLane lane) {
    if (loom->claimed[lane.origin]) lane = (DraftLane){lane.path, DRAFT_NEW, true};
    loom->claimed[lane.origin] = true;
    loom->new.lanes[loom->new.count++] = lane;
}

static void weave_lane(Arena scratch, Loom *loom, int first) {
    if (loom->new.count == DRAFT_MAX_LANES) return;
    const Graph *graph = loom->graph;
    const Edge *opening = &graph->edges[first];
    Thread thread = gather(&scratch, loom, first);
    DraftLane lane = loom->old->lanes[thread.oldest_lane];
    if (thread.joints > 0 || opening->turned || thread.count != lane.path.count) {
        lane.changed = true;
        path_resample(&lane.path, thread.points, thread.count, opening->in_loop);
        if (opening->in_loop && !thread.is_joined) fit_onto_spring(&loom->universe->terrain, &lane.path);
        fit_to_water(loom->universe, &lane.path, thread.joints > 0 ? JOINT_SMOOTHING_ROUNDS : 0);
    }
    bool *held = loom->end_is_held[loom->new.count];
    held[0] = !opening->in_loop && is_junction(graph->nodes[opening->from]);
    held[1] = !opening->in_loop && is_junction(graph->nodes[graph->edges[thread.last_edge].to]);
    add_woven(loom, lane);
}

// Rebuilding moves lanes a little, and must not part any.
static void keep_in_touch(Loom *loom, int index) {
    DraftLane *lane = &loom->new.lanes[index];
    for (int end = 0; end < 2; end++) {
        path_reverse(&lane->path);
        PathPlace place = {};
        if (!loom->end_is_held[index][end]) continue;
        int nearest = draft_nearest(&loom->new, path_last(&lane->path), MOST_DRIFT, &lane->path, &place);
        if (nearest < 0 || place.distance < JUNCTION_REACH) continue;
        path_end_at(&lane->path, place.position, 2);
        fit_to_water(loom->universe, &lane->path, 1);
        lane->changed = true;
    }
}

void weave(Arena scratch, const Universe *universe, Draft *draft) {
    Graph *graph = graph_of(&scratch, universe, draft);
    loops_find(scratch, &universe->terrain, draft, graph);
    flow_direct(scratch, graph);

    Loom *loom = ARENA_NEW(&scratch, Loom, 1);
    loom->universe = universe;
    loom->old = draft;
    loom->graph = graph;
    ways_clear(&loom->home, graph);
    for (int node = 0; node < graph->node_count; node++) {
        if (graph->nodes[node].in_nucleus || graph->nodes[node].on_loop) loom->home.cost[node] = 0;
    }
    ways_spread(&loom->home, graph, upstream, nullptr);
    link_edges(loom, true);
    link_edges(loom, false);

    for (int i = 0; i < draft->count; i++) {
        if (draft->lanes[i].path.closed) add_woven(loom, draft->lanes[i]);
    }
    for (int i = 0; i < graph->edge_count; i++) {
        if (graph->edges[i].in_loop && !loom->woven[i]) weave_lane(scratch, loom, i);
    }
    for (int i = 0; i < graph->edge_count; i++) {
        if (!loom->follows[i] && !loom->woven[i]) weave_lane(scratch, loom, i);
    }
    for (int i = 0; i < loom->new.count; i++) keep_in_touch(loom, i);
    *draft = loom->new;
}
