// The hand and organisms. A stroke that begins on one leads it to a new place. Any other only moves the water
// round it, and never its cells one by one, which could smear it round a rock.
#pragma once

#include "world/organisms/shift.h"

// Call it whenever the hand has been placed. A stroke that begins on an organism holds it still. Returns the
// one that the hand has just begun to lead away, or -1.
[[nodiscard]] int grip_follow_hand(Universe *universe);

// While the hand holds it: where it is led. Letting go gives it that place to work at.
[[nodiscard]] Course grip_lead(Shift *shift);

// How the hand's stirring carries a body that it does not hold.
[[nodiscard]] Vec2 grip_stirring(const Shift *shift);
