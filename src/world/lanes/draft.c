#include "world/lanes/draft.h"

constexpr float SAME_LINE = 2; // a lane that is rebuilt lies this near to where it was

Draft *draft_begin(Arena *scratch, const Factory *factory) {
    Draft *draft = ARENA_NEW(scratch, Draft, 1);
    for (; draft->count < factory->current_count; draft->count++)
        draft->lanes[draft->count] =
            (DraftLane){.path = factory->currents[draft->count].path, .origin = draft->count};
    return draft;
}

void draft_add(Draft *draft, const Path *path, int origin) {
    if (draft->count < DRAFT_MAX_LANES) draft->lanes[draft->count++] = (DraftLane){*path, origin, true};
}

bool draft_keeps(const Draft *draft, int current) {
    for (int i = 0; i < draft->count; i++) {
        if (draft->lanes[i].origin == current && !draft->lanes[i].changed) return true;
    }
    return false;
}

float draft_length(const Draft *draft) {
    float length = 0;
    for (int i = 0; i < draft->count; i++) length += path_length(&draft->lanes[i].path);
    return length;
}

int draft_nearest(const Draft *draft, Vec2 point, float reach, const Path *skipped, PathPlace *place) {
    int nearest = -1;
    for (int i = 0; i < draft->count; i++) {
        if (&draft->lanes[i].path == skipped) continue;
        PathPlace found = path_nearest(&draft->lanes[i].path, point);
        if (found.distance >= reach) continue;
        reach = found.distance;
        nearest = i;
        *place = found;
    }
    return nearest;
}

static void sketch_begin(const Draft *draft, const Factory *factory, Sketch *sketch) {
    sketch->count = 0;
    sketch->length = draft_length(draft) - factory_length_used(factory);
    sketch->has_loop = false;
}

static void sketch_add(Sketch *sketch, Path path) {
    if (sketch->count < SKETCH_MAX_PATHS) sketch->paths[sketch->count++] = path;
    sketch->has_loop |= path.closed;
}

void draft_sketch_gains(const Draft *draft, const Factory *factory, Sketch *sketch) {
    sketch_begin(draft, factory, sketch);
    for (int i = 0; i < draft->count; i++) {
        if (draft->lanes[i].changed) sketch_add(sketch, draft->lanes[i].path);
    }
}

static bool is_lost(const Draft *draft, const Path *path, int segment) {
    Vec2 middle = vec2_lerp(path->points[segment], path_segment_end(path, segment), 0.5f);
    for (int i = 0; i < draft->count; i++) {
        const DraftLane *lane = &draft->lanes[i];
        if (lane->changed && path_nearest(&lane->path, middle).distance < SAME_LINE) return false;
    }
    return true;
}

void draft_sketch_losses(const Draft *draft, const Factory *factory, Sketch *sketch) {
    sketch_begin(draft, factory, sketch);
    for (int i = 0; i < factory->current_count; i++) {
        const Path *path = &factory->currents[i].path;
        int segments = draft_keeps(draft, i) ? 0 : min_int(path_segments(path), PATH_MAX_POINTS - 1);
        for (int first = 0, end = 0; first < segments; first = ++end) {
            while (end < segments && is_lost(draft, path, end)) end++;
            if (end > first) sketch_add(sketch, path_slice(path, first, end));
        }
    }
}
