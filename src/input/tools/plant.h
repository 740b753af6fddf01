// Planting the mould of the chosen organism.
#pragma once

#include "input/tools/tool.h"

extern const Tool MOULD_TOOL;
