#include "view/hud/sheet.h"

#include "world/core/kinds.h"

#include <string.h>

constexpr float LINE_PX = 22;
constexpr float LETTER_PX = 7;

void sheet_pin_px(Sheet *sheet, Vec2 px, float lines_down, const char *text, Tone tone, Kind kind) {
    static const char *const TONES[] = {
        [TONE_RATE] = "rate",       [TONE_STALL] = "stall", [TONE_NEED] = "need",  [TONE_NAME] = "name",
        [TONE_REFUSAL] = "refusal", [TONE_GAIN] = "gain",   [TONE_GIVEN] = "given"};
    px.y += lines_down * LINE_PX;
    Vec2 size = sheet->camera->size_px;
    if (sheet->count == SHEET_MOST_LABELS || !(px.x > 0 && px.y > 0 && px.x < size.x && px.y < size.y))
        return;
    float half_width = LETTER_PX * (float)strlen(text) / 2 +
                       (kind < KIND_COUNT || tone == TONE_STALL ? 18 : 8); // some have an icon
    for (int i = 0; i < sheet->count; i++) {
        Vec2 gap = vec2_sub(sheet->placed[i].px, px);
        if (fabsf(gap.y) < LINE_PX - 1 && fabsf(gap.x) < half_width + sheet->placed[i].half_width) return;
    }
    sheet->placed[sheet->count].px = px;
    sheet->placed[sheet->count++].half_width = half_width;

    json_open_object(sheet->json, nullptr);
    json_float(sheet->json, "x", px.x);
    json_float(sheet->json, "y", px.y);
    json_text(sheet->json, "text", text);
    json_text(sheet->json, "tone", TONES[tone]);
    json_text(sheet->json, "kind", kind < KIND_COUNT ? KINDS[kind].key : nullptr);
    json_close_object(sheet->json);
}

void sheet_pin(Sheet *sheet, Vec2 place, float lines_down, const char *text, Tone tone, Kind kind) {
    sheet_pin_px(sheet, camera_to_screen(sheet->camera, place), lines_down, text, tone, kind);
}

void sheet_pin_below(Sheet *sheet, Disc disc, const char *text, Tone tone, Kind kind) {
    sheet_pin(sheet, disc_bottom(disc), 0.7f, text, tone, kind);
}
