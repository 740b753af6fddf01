// The one list of acts, in the order of the story. The row X(NAME) stands for the Act NAME_ACT in acts/name/,
// and gives it ACT_NAME and a place in ACTS.
#pragma once

#include "base/types.h"

#define EACH_ACT(X) \
    X(DROP)         \
    X(DISH)         \
    X(POND)         \
    X(BODY)         \
    X(RETURN)       \
    X(FREE)

#define AS_KIND(NAME) ACT_##NAME,
typedef enum : u8 { EACH_ACT(AS_KIND) ACT_COUNT } ActKind;
#undef AS_KIND

// The story is over once it reaches the last, which has no end.
constexpr ActKind ACT_FIRST = 0, ACT_LAST = ACT_COUNT - 1;
