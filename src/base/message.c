#include "base/message.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char TOO_LARGE[] = "That is too long.";

Refusal message_refuse(Message *message, const char *format, ...) {
    if (message->refusal) return message->refusal;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->refusal_text, sizeof message->refusal_text, format, arguments);
    va_end(arguments);
    return message->refusal = message->refusal_text;
}

void message_clear(Message *message) {
    message->field_count = message->number_count = message->text_length = 0;
    message->refusal = REFUSAL_NONE;
}

static const char *keep_text(Message *message, const char *text) {
    size_t size = strlen(text) + 1;
    if (size > (size_t)(MESSAGE_MAX_TEXT - message->text_length)) {
        message_refuse(message, TOO_LARGE);
        return "";
    }
    char *kept = memcpy(message->text + message->text_length, text, size);
    message->text_length += (int)size;
    return kept;
}

static void add(Message *message, const char *key, Field field) {
    field.key = keep_text(message, key);
    if (message->field_count == MESSAGE_MAX_FIELDS) message_refuse(message, "That has too many fields.");
    if (!message->refusal) message->fields[message->field_count++] = field;
}

void message_add_number(Message *message, const char *key, double value) {
    add(message, key, (Field){.kind = FIELD_NUMBER, .number = value});
}

void message_add_text(Message *message, const char *key, const char *text) {
    add(message, key, (Field){.kind = FIELD_TEXT, .text = keep_text(message, text)});
}

void message_add_points(Message *message, const char *key) {
    add(message, key,
        (Field){.kind = FIELD_POINTS, .numbers = {message->number_count, message->number_count}});
}

void message_add_point(Message *message, double x, double y) {
    if (message->number_count == MESSAGE_MAX_NUMBERS) message_refuse(message, "That has too many points.");
    if (message->refusal) return;
    message->numbers[message->number_count++] = x;
    message->numbers[message->number_count++] = y;
    message->fields[message->field_count - 1].numbers.end = message->number_count;
}

void message_add_other(Message *message, const char *key) { add(message, key, (Field){.kind = FIELD_OTHER}); }

static const Field *find(const Message *message, const char *key) {
    for (int i = 0; i < message->field_count; i++) {
        if (text_equals(message->fields[i].key, key)) return &message->fields[i];
    }
    return nullptr;
}

bool message_has(const Message *message, const char *key) { return find(message, key); }

static const Field *take(Message *message, const char *key, FieldKind kind) {
    static const char *const KIND_NAMES[] = {
        [FIELD_NUMBER] = "a number", [FIELD_TEXT] = "text", [FIELD_POINTS] = "a list of [x, y] points"};
    const Field *field = find(message, key);
    if (message->refusal) return nullptr;
    if (!field) {
        message_refuse(message, "`%s` is missing.", key);
    } else if (field->kind != kind) {
        message_refuse(message, "`%s` must be %s.", key, KIND_NAMES[kind]);
    }
    return message->refusal ? nullptr : field;
}

static double in_range(Message *message, const char *key, double value, double low, double high) {
    if (!message->refusal && !isfinite(value)) {
        message_refuse(message, "`%s` must be a finite number.", key);
    } else if (!message->refusal && (value < low || value > high)) {
        message_refuse(message, "`%s` must be from %.10g to %.10g.", key, low, high);
    }
    return message->refusal ? fmin(fmax(0, low), high) : value;
}

double message_double(Message *message, const char *key, double low, double high) {
    const Field *field = take(message, key, FIELD_NUMBER);
    return in_range(message, key, field ? field->number : 0, low, high);
}

float message_float(Message *message, const char *key, float low, float high) {
    return (float)message_double(message, key, (double)low, (double)high);
}

static double whole(Message *message, const char *key, double low, double high) {
    double value = message_double(message, key, low, high);
    if (value != floor(value)) message_refuse(message, "`%s` must be a whole number.", key);
    return value;
}

int message_int(Message *message, const char *key, int low, int high) {
    return (int)whole(message, key, low, high);
}

u32 message_u32(Message *message, const char *key) { return (u32)whole(message, key, 0, UINT32_MAX); }

bool message_bool(Message *message, const char *key) { return message_int(message, key, 0, 1); }

Vec2 message_vec2(Message *message, const char *x_key, const char *y_key, float reach) {
    float x = message_float(message, x_key, -reach, reach);
    return (Vec2){x, message_float(message, y_key, -reach, reach)};
}

const char *message_text(Message *message, const char *key) {
    const Field *field = take(message, key, FIELD_TEXT);
    if (field && !text_is_utf8(field->text)) message_refuse(message, "`%s` is not valid text.", key);
    return field && !message->refusal ? field->text : "";
}

int message_points(Message *message, const char *key, Vec2 *points, int most, float reach) {
    const Field *field = take(message, key, FIELD_POINTS);
    if (!field) return 0;
    int count = (field->numbers.end - field->numbers.first) / 2;
    if (count > most) message_refuse(message, "`%s` may have at most %d points.", key, most);
    const double *numbers = message->numbers + field->numbers.first;
    for (int i = 0; i < count && !message->refusal; i++, numbers += 2) {
        points[i].x = (float)in_range(message, key, numbers[0], (double)-reach, (double)reach);
        points[i].y = (float)in_range(message, key, numbers[1], (double)-reach, (double)reach);
    }
    return message->refusal ? 0 : count;
}
