#include "world/habitats/body/animal/outline.h"

#include "base/memory.h"

constexpr float POINT_SPACING = 6; // units of edge, at least
constexpr int LEAST_POINTS = 12;   // a shorter line only rings a speck that other pieces left uncovered

static void smooth(Vec2 *line, int count) {
    Vec2 before = line[count - 1], first = line[0];
    for (int i = 0; i < count; i++) {
        Vec2 here = line[i];
        line[i] = vec2_lerp(here, vec2_lerp(before, i + 1 < count ? line[i + 1] : first, 0.5f), 0.5f);
        before = here;
    }
}

// Walks the edges between texels, with the piece on its right, from the top left corner of one of them.
static void trace(Outlines *outlines, const Canvas *canvas, int column, int row, bool *traced) {
    // For each heading, clockwise from east: its step, and the texel ahead on the right of a corner.
    static const struct {
        int x, y, right_x, right_y;
    } HEADINGS[] = {{1, 0, 0, 0}, {0, 1, -1, 0}, {-1, 0, -1, -1}, {0, -1, 0, -1}};
    Spot start = *canvas_spot(canvas, column, row);
    Span line = {outlines->point_count, outlines->point_count};
    int x = column, y = row, heading = 0, edges = 0,
        edges_a_point = (int)ceilf(POINT_SPACING / canvas->texel);
    do {
        if (heading == 0) traced[y * canvas->width + x] = true;
        if (edges++ % edges_a_point == 0 && line.end < OUTLINES_MOST_POINTS)
            outlines->points[line.end++] = canvas_corner(canvas, x, y);
        x += HEADINGS[heading].x;
        y += HEADINGS[heading].y;
        auto right = HEADINGS[heading];
        auto left = HEADINGS[(heading + 3) % 4];
        if (canvas_spot(canvas, x + right.right_x, y + right.right_y)->piece != start.piece) {
            heading = (heading + 1) % 4;
        } else if (canvas_spot(canvas, x + left.right_x, y + left.right_y)->piece == start.piece) {
            heading = (heading + 3) % 4;
        }
    } while (x != column || y != row || heading != 0);

    int count = line.end - line.first;
    if (count < LEAST_POINTS || line.end == OUTLINES_MOST_POINTS || outlines->count == OUTLINES_MOST) return;
    for (int round = 0; round < 4; round++) smooth(outlines->points + line.first, count);
    outlines->lines[outlines->count++] = (Outline){line, start.part};
    outlines->point_count = line.end;
}

void outlines_trace(Outlines *outlines, const Canvas *canvas) {
    bool *traced = MEMORY_NEW(bool, canvas->width * canvas->height);
    outlines->count = outlines->point_count = 0;
    for (int row = 1; row < canvas->height; row++) {
        for (int column = 0; column < canvas->width; column++) {
            int piece = canvas_spot(canvas, column, row)->piece;
            if (piece && piece != canvas_spot(canvas, column, row - 1)->piece &&
                !traced[row * canvas->width + column])
                trace(outlines, canvas, column, row, traced);
        }
    }
    memory_free(traced);
}
