// The hand: a drag stirs. A click inspects, or in the sandbox's other hand, feeds.
#pragma once

#include "input/tools/tool.h"

extern const Tool STIR_TOOL, FEED_TOOL;
