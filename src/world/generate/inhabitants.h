// Gives a structure open water round it, a spring, and organisms.
#pragma once

#include "world/generate/layout.h"

// In place of layout_finish. The structure stays as it was laid out, and all that is added has higher ids.
[[nodiscard]] Universe *inhabitants_settle(Layout *layout, int levels);
