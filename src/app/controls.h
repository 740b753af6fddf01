// Routes a message to the stage's controls, the app's, or the rules' commands, in that order.
#pragma once

#include "app/app.h"

[[nodiscard]] Refusal controls_apply(App *app, Message *message);
