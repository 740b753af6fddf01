#include "view/organisms/silhouette.h"

#include <stdio.h>

constexpr int LINES = 15;       // each way
constexpr float SPACING = 1.4f; // between two, on the icon's grid
static_assert(SILHOUETTE_BYTES >= LINES * LINES * 12);

const char *silhouette_path(Silhouette *kept, const Plan *plan) {
    if (kept->digest == plan->digest) return kept->path;
    *kept = (Silhouette){plan->digest, {}};
    Vec2 size = vec2_sub(plan->bounds.high, plan->bounds.low),
         middle = vec2_lerp(plan->bounds.low, plan->bounds.high, 0.5f);
    float step = max_float((max_float(size.x, size.y) + 1) / (LINES - 1), 1.2f);
    char *path = kept->path;
    size_t length = 0;
    for (int row = -LINES / 2; row <= LINES / 2; row++) {
        int run = 0;
        for (int column = -LINES / 2; column <= LINES / 2 + 1; column++) {
            Vec2 place = vec2_along(middle, (Vec2){(float)column, (float)row}, step);
            if (column <= LINES / 2 && plan_site(plan, place) == SITE_CELL) {
                run++;
            } else if (run > 0) {
                length += (size_t)snprintf(path + length, sizeof kept->path - length, "M%.1f %.1fh%.1f",
                                           (double)(12 + SPACING * (float)(column - run)),
                                           (double)(12 + SPACING * (float)row),
                                           (double)(SPACING * (float)(run - 1)));
                run = 0;
            }
        }
    }
    return path;
}
