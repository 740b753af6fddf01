// A flat record of named fields, the one form in which requests enter C: start options, commands, input
// and queries. It mirrors a JavaScript object such as { type: 'stir', x: 1, y: 2, dx: 0, dy: 0 }.
//
// A handler takes all of its fields, then looks at `refusal` once. The first field that is missing, of the
// wrong kind or out of range sets it, and yields a harmless value.
#pragma once

#include "base/maths.h"

constexpr int MESSAGE_MAX_FIELDS = 16;
constexpr int MESSAGE_MAX_NUMBERS = 8192;   // for all of its lists together
constexpr int MESSAGE_MAX_TEXT = 640 << 10; // bytes, for all of its keys and strings: the rows of any drawing

typedef enum : u8 { FIELD_NUMBER, FIELD_TEXT, FIELD_POINTS, FIELD_OTHER } FieldKind;

typedef struct {
    const char *key;
    FieldKind kind;
    double number;
    const char *text;
    Span numbers;
} Field;

typedef struct {
    Field fields[MESSAGE_MAX_FIELDS];
    double numbers[MESSAGE_MAX_NUMBERS];
    char text[MESSAGE_MAX_TEXT];
    int field_count, number_count, text_length;
    Refusal refusal;
    char refusal_text[512];
} Message;

// Building one. Keys and text are copied.
void message_clear(Message *message);
void message_add_number(Message *message, const char *key, double value);
void message_add_text(Message *message, const char *key, const char *text);
void message_add_points(Message *message, const char *key); // followed by message_add_point for each
void message_add_point(Message *message, double x, double y);
void message_add_other(Message *message, const char *key); // a value that no handler can take

// Reading one.
[[nodiscard]] bool message_has(const Message *message, const char *key);
[[nodiscard]] double message_double(Message *message, const char *key, double low, double high);
[[nodiscard]] float message_float(Message *message, const char *key, float low, float high);
[[nodiscard]] int message_int(Message *message, const char *key, int low, int high);
[[nodiscard]] u32 message_u32(Message *message, const char *key);
[[nodiscard]] bool message_bool(Message *message, const char *key);
[[nodiscard]] Vec2 message_vec2(Message *message, const char *x_key, const char *y_key, float reach);
[[nodiscard]] const char *message_text(Message *message, const char *key);

// Copies a list of [x, y], each within ±reach, and returns how many there are.
[[nodiscard]] int message_points(Message *message, const char *key, Vec2 *points, int most, float reach);

// Sets `refusal`, unless an earlier one stands, and returns it. It lasts as long as the message.
[[gnu::format(printf, 2, 3)]] Refusal message_refuse(Message *message, const char *format, ...);
