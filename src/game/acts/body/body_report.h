// What can be seen of the Body: where its flow stops, and its outline and tissue for scripts.
#pragma once

#include "game/reports/report.h"
#include "world/habitats/body/body.h"

typedef enum { FLOW_FREE, FLOW_SHUT, FLOW_SPENT, FLOW_CUT_OFF } FlowTrouble;

typedef struct {
    FlowTrouble trouble;
    Vec2 place;
} Blockage;

// Why part of a vessel is not flowing, and where that begins.
[[nodiscard]] Blockage body_report_blockage(const Body *body, const Path *vessel);

extern const Report BODY_REPORT;
