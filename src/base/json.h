// Writes JSON, the one form in which descriptions leave C, so JavaScript never restates a struct.
// Inside an object every value takes a `key`; inside an array, or at the top, pass nullptr.
#pragma once

#include "base/maths.h"

typedef struct {
    char *text; // terminated
    size_t length, capacity;
    bool needs_comma;
} Json;

// Empties it and keeps its memory. A zeroed Json is ready too.
void json_clear(Json *json);

void json_open_object(Json *json, const char *key);
void json_close_object(Json *json);
void json_open_array(Json *json, const char *key);
void json_close_array(Json *json);

void json_bool(Json *json, const char *key, bool value);
void json_int(Json *json, const char *key, i64 value);
void json_float(Json *json, const char *key, float value);      // must be finite
void json_double(Json *json, const char *key, double value);    // must be finite
void json_text(Json *json, const char *key, const char *value); // nullptr writes null

void json_point(Json *json, const char *key, Vec2 point); // as [x, y]

// Opens an object with `x`, `y` and `r`, for the caller to add to and close.
void json_open_disc(Json *json, const char *key, Disc disc);
