// The centre line of a current: points at even spacing, open or closed.
#pragma once

#include "base/archive.h"

constexpr int PATH_MAX_POINTS = 240;
constexpr float PATH_SPACING = 3; // wider only when a path is too long for its points

constexpr float PATH_SHORTEST = 7; // of a current

typedef struct {
    Vec2 points[PATH_MAX_POINTS];
    int count; // a closed path does not repeat its first point
    bool closed;
} Path;

// A place on a path.
typedef struct {
    int segment;
    Vec2 position;
    float distance; // from the point that was asked about
} PathPlace;

static inline int path_segments(const Path *path) { return path->closed ? path->count : path->count - 1; }
static inline Vec2 path_segment_end(const Path *path, int segment) {
    return path->points[segment + 1 < path->count ? segment + 1 : 0];
}
static inline Vec2 path_direction(const Path *path, int segment) {
    return vec2_unit(vec2_sub(path_segment_end(path, segment), path->points[segment]));
}
static inline Vec2 path_last(const Path *path) { return path->points[path->count - 1]; }

// The turn from one direction to another, in radians.
static inline float turn_between(Vec2 from, Vec2 to) {
    return atan2f(vec2_cross(from, to), vec2_dot(from, to));
}

[[nodiscard]] float path_length(const Path *path);
[[nodiscard]] Vec2 path_middle(const Path *path); // the mean of its points
[[nodiscard]] PathPlace path_nearest(const Path *path, Vec2 point);

// The index of the point that is nearest to a place.
[[nodiscard]] int path_point_at(const Path *path, PathPlace place);

// The points from `first` to `last` as an open path. On a closed one they may count on past its end.
[[nodiscard]] Path path_slice(const Path *path, int first, int last);

void path_reverse(Path *path);

// Ends an open path at `anchor`, dropping the points that dawdle within `reach` of it.
void path_end_at(Path *path, Vec2 anchor, float reach);

// The evenly spaced path along any polyline of two points or more.
void path_resample(Path *path, const Vec2 *points, int count, bool closed);

// Irons out wobble without shrinking the shape. An open path keeps its ends.
void path_smooth(Path *path, int rounds);

void path_circle(Path *path, Disc circle, bool clockwise);

void path_archive(Path *path, Archive *archive);
