// How one habitat's currents differ from the usual. Zero is the default for each.
#pragma once

typedef struct {
    bool keeps_no_stock; // a loop does not breed, so its branches may take every rider
    // Lanes flow both ways, join wherever they touch, and pass through the nucleus. So they are left as they
    // were drawn, and a loose end is no mistake.
    bool is_mesh;
} LaneRules;
