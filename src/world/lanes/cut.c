#include "world/lanes/cut.h"

#include "world/lanes/junctions.h"
#include "world/lanes/network/weave.h"

constexpr float SAMPLE_STEP = 1.5f;
constexpr float MOST_SAMPLES = 4096;
constexpr int LEAST_GAP = 3; // segments, so that the two ends do not touch
constexpr int MOST_SLIP = 3; // segments by which a cut may miss a junction, or the eraser leave the lane

// What goes of one current.
typedef struct {
    const Path *path;
    bool gone[PATH_MAX_POINTS]; // for each segment
    int count;
} Cut;

// Indices wrap round a loop. Past the ends of an open lane there is nothing to cut.
static bool *segment_of(Cut *cut, int segment) {
    int segments = path_segments(cut->path);
    if (cut->path->closed) return &cut->gone[(segment % segments + segments) % segments];
    return segment >= 0 && segment < segments ? &cut->gone[segment] : nullptr;
}

static bool is_gone(Cut *cut, int segment) { return segment_of(cut, segment) && *segment_of(cut, segment); }

static void set_gone(Cut *cut, Span segments, bool gone) {
    for (int i = segments.first; i < segments.end; i++) {
        bool *segment = segment_of(cut, i);
        if (!segment) continue;
        cut->count += gone - *segment;
        *segment = gone;
    }
}

// The eraser takes only the current that it is nearest to, and only the part that lies under it.
static void rub(const Factory *factory, const Vec2 *points, int count, Cut *cuts) {
    float length = 0;
    for (int i = 1; i < count; i++) length += vec2_distance(points[i - 1], points[i]);
    float step = max_float(SAMPLE_STEP, length / MOST_SAMPLES);
    for (int i = 0; i < count; i++) {
        Vec2 next = points[min_int(i + 1, count - 1)];
        int samples = 1 + (int)(vec2_distance(points[i], next) / step);
        for (int sample = 0; sample < samples; sample++) {
            PathPlace place = {};
            Vec2 point = vec2_lerp(points[i], next, (float)sample / (float)samples);
            int lane = factory_nearest_current(factory, point, cut_reach(factory), -1, &place);
            if (lane >= 0) set_gone(&cuts[lane], (Span){place.segment, place.segment + 1}, true);
        }
    }
}

// The run of segments that begins at `first`; empty if none does.
static Span run_at(Cut *cut, int first, bool gone) {
    Span run = {first, first};
    if (segment_of(cut, first - 1) && is_gone(cut, first - 1) == gone) return run;
    while (segment_of(cut, run.end) && is_gone(cut, run.end) == gone) run.end++;
    return run;
}

// The point near this one at which another current joins the lane; otherwise the same point.
static int junction_near(const Factory *factory, const Path *path, int point) {
    int nearest = MOST_SLIP + 1;
    for (int i = 0; i < 2 * factory->current_count; i++) {
        const Path *other = &factory->currents[i / 2].path;
        if (other == path || other->closed) continue;
        PathPlace place = path_nearest(path, i % 2 ? path_last(other) : other->points[0]);
        int apart = path_point_at(path, place) - point;
        if (path->closed) apart = (int)remainderf((float)apart, (float)path->count);
        if (place.distance < JUNCTION_REACH && abs(apart) < abs(nearest)) nearest = apart;
    }
    return abs(nearest) <= MOST_SLIP ? point + nearest : point;
}

// Closes the chinks in a cut, ends it at the junctions that it nearly ends at, and widens a mere nick.
static void tidy(const Factory *factory, Cut *cut) {
    int segments = path_segments(cut->path);
    for (int first = 0; first < segments; first++) {
        Span kept = run_at(cut, first, false);
        if (kept.end - kept.first <= MOST_SLIP) set_gone(cut, kept, true);
    }
    Cut rough = *cut;
    for (int first = 0; first < segments; first++) {
        Span run = run_at(&rough, first, true);
        if (run.end == run.first) continue;
        Span meant = {segment_of(cut, run.first - 1) ? junction_near(factory, cut->path, run.first)
                                                     : run.first,
                      segment_of(cut, run.end) ? junction_near(factory, cut->path, run.end) : run.end};
        if (meant.end - meant.first < LEAST_GAP)
            meant = (Span){run.first - (run.end - run.first < LEAST_GAP), run.end};
        meant.end = max_int(meant.end, meant.first + LEAST_GAP);
        set_gone(cut, run, false);
        set_gone(cut, meant, true);
    }
}

static void add_remains(Cut *cut, int origin, Draft *draft) {
    for (int first = 0; first < path_segments(cut->path); first++) {
        Span kept = run_at(cut, first, false);
        Path piece = path_slice(cut->path, kept.first, kept.end);
        if (path_length(&piece) < PATH_SHORTEST) continue;
        draft_add(draft, &piece, origin);
        origin = DRAFT_NEW;
    }
}

Refusal cut_along(Arena scratch, const Universe *universe, const Vec2 *points, int count, Draft *draft) {
    const Factory *factory = &universe->factory;
    Cut *cuts = ARENA_NEW(&scratch, Cut, factory->current_count);
    for (int i = 0; i < factory->current_count; i++) cuts[i].path = &factory->currents[i].path;
    rub(factory, points, count, cuts);
    int most = 0;
    for (int i = 0; i < factory->current_count; i++) most = max_int(most, cuts[i].count);
    if (most == 0) return "There is no current here to cut.";

    // An eraser that runs along one lane only brushes those that join or cross it.
    int brush = (int)(2 * factory->half_width / PATH_SPACING);
    draft->count = 0;
    for (int i = 0; i < factory->current_count; i++) {
        bool is_brushed =
            most > brush && cuts[i].count <= brush && cuts[i].count < path_segments(cuts[i].path);
        if (cuts[i].count > 0 && !is_brushed) {
            tidy(factory, &cuts[i]);
            add_remains(&cuts[i], i, draft);
        } else if (draft->count < DRAFT_MAX_LANES) {
            draft->lanes[draft->count++] = (DraftLane){.path = *cuts[i].path, .origin = i};
        }
    }
    if (!factory->rules.is_mesh && draft->count < DRAFT_MAX_LANES) weave(scratch, universe, draft);
    return REFUSAL_NONE;
}
