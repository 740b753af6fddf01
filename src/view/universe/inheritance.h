// Shows what was mended a scale below. Back outside, the gain runs from the founder through every cell.
#pragma once

#include "view/presenter.h"

extern const Presenter INHERITANCE_PRESENTER;
