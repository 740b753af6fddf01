// The few types and macros that every file uses.
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int8_t i8;
typedef int16_t i16;
typedef int32_t i32;
typedef int64_t i64;

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// The indices `first` up to, but not including, `end`.
typedef struct {
    int first, end;
} Span;

// Why something was not done, as a sentence for the player. It lasts until the end of the request.
typedef const char *Refusal;
#define REFUSAL_NONE ((Refusal) nullptr)

// The fixed tick. All simulated time is a count of these.
constexpr int TICKS_PER_SECOND = 60;
constexpr float TICK_SECONDS = 1.0f / TICKS_PER_SECOND;
