// Which empty sites a drawing encloses. It works on the gaps between cells and not on a grid, so a ring of a
// thousand cells costs no more than a ball of them.
#pragma once

#include "world/organisms/design/drawing.h"

typedef enum : u8 { SITE_WATER, SITE_CELL, SITE_BELLY } SiteKind;

// Sets, for each cell, whether the empty sites between it and the next in its row are enclosed.
void hollows_find(const Drawing *drawing, bool *hollow_after);

[[nodiscard]] SiteKind hollows_site(const DrawnCell *cells, const bool *hollow_after, int count, Hex site);
