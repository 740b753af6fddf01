// The player's own panning and zooming, which crosses membranes as it meets them.
//
// Zooming keeps the point under the pointer in place, until the nearest cell grows large. Then it draws that
// cell under the pointer, so that it cannot be missed. The pull is so much for each e-fold and not for each
// second, so the result does not depend on how the wheel's deltas arrived.
#pragma once

#include "input/gestures.h"
#include "view/view.h"

void steering_apply(Gestures *gestures, View *view, Game *game, Motion motion);
