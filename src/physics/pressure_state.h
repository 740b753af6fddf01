// What the pressure field keeps from one step to the next.
#pragma once

#include "base/maths.h"

constexpr int FIELD_ACROSS = 256; // squares; bodies outside the field are left to their contacts
constexpr int FIELD_SQUARES = FIELD_ACROSS * FIELD_ACROSS;

typedef struct Field Field;

typedef struct {
    float growth;   // area a tick, smoothed
    int ticks_left; // 0 while the field rests
    Vec2 origin;
    Span rows, columns; // the part of the field that is in use
    float *values;      // that part, row after row
    Field *field;       // working memory
} Pressure;
