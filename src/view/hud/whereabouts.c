#include "view/hud/whereabouts.h"

#include "base/text.h"
#include "game/commands/zoom_commands.h"

constexpr int LAST_CRUMBS = 4;
constexpr double LONGEST_BAR_PX = 120;

// Each is a thousand times the one before.
static const char *const UNITS[] = {"fm", "pm", "nm", "µm", "mm", "m", "km"};
constexpr int LEAST_UNIT_POWER = -15;

const char *whereabouts_name(const Game *game, const Place *place) {
    assert(place);
    bool is_an_act = game->mode == MODE_STORY && place_is_founder(place) &&
                     place->recipe.scale <= guidance_last_act_with_water();
    if (is_an_act) return ACTS[place->recipe.scale]->name;
    if (!place->parent) return "Outermost";
    const Universe *around = place->parent->stored;
    return around ? universe_name_of(game->scratch, around, place->cell)
                  : names_of_universe(game->scratch, place->recipe.key);
}

static void describe_crumb(const Game *game, const Place *place, int depth, Json *json) {
    json_open_object(json, nullptr);
    json_text(json, "name", whereabouts_name(game, place));
    json_int(json, "depth", depth);
    json_close_object(json);
}

static void describe_breadcrumb(const Game *game, Json *json) {
    const Cosmos *cosmos = &game->cosmos;
    const Place *last[LAST_CRUMBS] = {cosmos->here};
    int count = min_int(cosmos->depth, LAST_CRUMBS);
    for (int i = 1; i < count; i++) last[i] = last[i - 1]->parent;
    json_open_array(json, "breadcrumb");
    describe_crumb(game, cosmos->founders[cosmos->scale], 0, json);
    for (int i = count - 1; i >= 0; i--) describe_crumb(game, last[i], cosmos->depth - i, json);
    json_close_array(json);
}

static const char *superscript(Arena *scratch, int number) {
    static const char *const DIGITS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const char *raised = "";
    for (int rest = number < 0 ? -number : number; rest > 0; rest /= 10)
        raised = text_format(scratch, "%s%s", DIGITS[rest % 10], raised);
    return text_format(scratch, "%s%s", number < 0 ? "⁻" : "", raised);
}

// `digit` times ten to the `power`, in metres.
static const char *length_text(Arena *scratch, int digit, int power) {
    static const char *const ZEROS[] = {"", "0", "00"};
    int steps = power - LEAST_UNIT_POWER;
    if (steps >= 0 && steps / 3 < COUNT_OF(UNITS))
        return text_format(scratch, "%d%s %s", digit, ZEROS[steps % 3], UNITS[steps / 3]);
    return digit == 1 ? text_format(scratch, "10%s m", superscript(scratch, power))
                      : text_format(scratch, "%d × 10%s m", digit, superscript(scratch, power));
}

// All in logarithms, since no double holds the size of a cell 10,000 levels down.
static void describe_scale_bar(Arena *scratch, const View *view, Json *json) {
    double longest = view->navigation.unit_log10 + log10(LONGEST_BAR_PX / (double)view->camera.px_per_unit);
    double power = floor(longest);
    double leading = pow(10, longest - power);
    int digit = leading >= 5 ? 5 : leading >= 2 ? 2 : 1;
    json_open_object(json, "scaleBar");
    json_float(json, "px", (float)(LONGEST_BAR_PX * digit / leading));
    json_text(json, "text", length_text(scratch, digit, (int)power));
    json_close_object(json);
}

void whereabouts_describe(const View *view, const Game *game, Json *json) {
    json_int(json, "depth", game->cosmos.depth);
    describe_breadcrumb(game, json);
    describe_scale_bar(game->scratch, view, json);
    json_float(json, "zoomSpeed", view->navigation.zoom_speed);
    json_bool(json, "canEnclose", !zoom_check_enclose(game) && !story_in_progress(game));
}

static void describe_layer(Arena *scratch, const Layer *layer, Json *json) {
    json_open_object(json, nullptr);
    json_text(json, "key", text_format(scratch, "%016llx", (unsigned long long)layer->key));
    json_double(json, "x", layer->focus_x);
    json_double(json, "y", layer->focus_y);
    json_float(json, "pxPerUnit", layer->px_per_unit);
    json_float(json, "opacity", layer->opacity);
    json_float(json, "windowRadius", layer->window_px.radius);
    json_int(json, "skins", layer->skins.end - layer->skins.first);
    json_int(json, "organs", layer->organs.end - layer->organs.first);
    json_int(json, "strands", layer->strands.end - layer->strands.first);
    json_close_object(json);
}

void whereabouts_describe_picture(Arena *scratch, const View *view, Json *json) {
    json_open_object(json, "camera");
    json_double(json, "x", view->camera.x);
    json_double(json, "y", view->camera.y);
    json_float(json, "pxPerUnit", view->camera.px_per_unit);
    json_bool(json, "flying", view->navigation.flying);
    json_double(json, "waterPan", hypot(view->scene.backdrop.pan_x, view->scene.backdrop.pan_y));
    json_double(json, "waterZoom", view->scene.backdrop.zoom);
    json_close_object(json);
    json_open_array(json, "layers");
    for (int i = 0; i < view->scene.layer_count; i++) describe_layer(scratch, &view->scene.layers[i], json);
    json_close_array(json);
}
