// Where the loops and lanes of a culture are stuck.
#pragma once

#include "game/reports/report.h"

extern const Report CULTURE_REPORT;
