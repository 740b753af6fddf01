// The page's messages that move the camera or the pointer, and that choose a tool. docs/zoom.md lists them.
#pragma once

#include "input/play.h"

extern const Control INPUT_CONTROLS[];
