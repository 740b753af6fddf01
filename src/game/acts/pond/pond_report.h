// What can be seen of the Pond: where it is stuck, and its moving parts for scripts.
#pragma once

#include "game/reports/report.h"
#include "world/habitats/pond/pond.h"

// Why a bloom is not giving all that it could, the worst reason first.
typedef enum {
    TROUBLE_NONE,
    TROUBLE_RIVAL,
    TROUBLE_GRAZERS,
    TROUBLE_NO_FLOCK,
    TROUBLE_NO_TRAIL,
    TROUBLE_OUT_OF_REACH
} Trouble;

[[nodiscard]] Trouble pond_report_trouble(const Universe *universe, const Bloom *bloom);

extern const Report POND_REPORT;
