#include "base/json.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void append(Json *json, const char *text, size_t length) {
    if (json->length + length + 1 > json->capacity) {
        json->capacity = 2 * (json->length + length) + 4096;
        MEMORY_RESIZE(json->text, json->capacity);
    }
    memcpy(json->text + json->length, text, length);
    json->length += length;
    json->text[json->length] = '\0';
}

static void append_quoted(Json *json, const char *text) {
    append(json, "\"", 1);
    while (*text) {
        size_t plain = 0;
        while ((u8)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\') plain++;
        append(json, text, plain);
        text += plain;
        if (!*text) break;
        char escape[8];
        append(json, escape, (size_t)snprintf(escape, sizeof escape, "\\u%04x", (u8)*text++));
    }
    append(json, "\"", 1);
}

// Starts a value, with `token` as its first characters.
static void begin(Json *json, const char *key, const char *token) {
    if (json->needs_comma) append(json, ",", 1);
    if (key) {
        append_quoted(json, key);
        append(json, ":", 1);
    }
    append(json, token, strlen(token));
    json->needs_comma = *token != '{' && *token != '[';
}

static void finish(Json *json, const char *bracket) {
    append(json, bracket, 1);
    json->needs_comma = true;
}

static void number(Json *json, const char *key, double value, int digits) {
    assert(isfinite(value));
    char token[32];
    (void)snprintf(token, sizeof token, "%.*g", digits, value);
    begin(json, key, token);
}

void json_clear(Json *json) {
    json->length = 0;
    json->needs_comma = false;
    append(json, "", 0);
}

void json_open_object(Json *json, const char *key) { begin(json, key, "{"); }
void json_close_object(Json *json) { finish(json, "}"); }
void json_open_array(Json *json, const char *key) { begin(json, key, "["); }
void json_close_array(Json *json) { finish(json, "]"); }

void json_bool(Json *json, const char *key, bool value) { begin(json, key, value ? "true" : "false"); }
void json_float(Json *json, const char *key, float value) { number(json, key, (double)value, 7); }
void json_double(Json *json, const char *key, double value) { number(json, key, value, 17); }

void json_int(Json *json, const char *key, i64 value) {
    char token[24];
    (void)snprintf(token, sizeof token, "%lld", (long long)value);
    begin(json, key, token);
}

void json_text(Json *json, const char *key, const char *value) {
    begin(json, key, value ? "" : "null");
    if (value) append_quoted(json, value);
}

void json_point(Json *json, const char *key, Vec2 point) {
    json_open_array(json, key);
    json_float(json, nullptr, point.x);
    json_float(json, nullptr, point.y);
    json_close_array(json);
}

void json_open_disc(Json *json, const char *key, Disc disc) {
    json_open_object(json, key);
    json_float(json, "x", disc.centre.x);
    json_float(json, "y", disc.centre.y);
    json_float(json, "r", disc.radius);
}
