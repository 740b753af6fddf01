// Erasing currents and moulds. What would go is lit up first.
#pragma once

#include "input/tools/tool.h"

extern const Tool ERASE_TOOL;
