// All that the Return adds to the screen.
#pragma once

#include "view/presenter.h"

extern const Presenter RETURN_PRESENTER;
