// The page's messages that move the camera or the pointer. docs/zoom.md lists them.
#pragma once

#include "app/app.h"

extern const Control CAMERA_CONTROLS[];
