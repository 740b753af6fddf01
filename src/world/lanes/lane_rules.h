// How one habitat's currents differ from the usual. Zero is the default for each.
#pragma once

typedef struct {
    bool keeps_no_stock;         // a loop does not breed, so its branches may take every rider
    bool passes_through_nucleus; // lanes meet in its middle, and one that leaves it flows
} LaneRules;
