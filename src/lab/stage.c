#include "lab/stage.h"

void stage_describe_slider(Json *json, Slider slider) {
    json_open_object(json, nullptr);
    json_text(json, "key", slider.key);
    json_text(json, "name", slider.name);
    json_double(json, "least", slider.least);
    json_double(json, "most", slider.most);
    json_double(json, "value", slider.value);
    json_bool(json, "logarithmic", slider.logarithmic);
    json_close_object(json);
}
