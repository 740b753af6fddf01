// Answers the questions that JavaScript asks, each as one JSON object. Asking changes no saved state.
#pragma once

#include "app/app.h"

// Writes the answer's fields into the open object.
[[nodiscard]] Refusal queries_answer(App *app, Message *question, Json *json);
