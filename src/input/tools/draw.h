// Drawing a current, with a preview of just what will be built.
#pragma once

#include "input/tools/tool.h"

extern const Tool DRAW_TOOL;
