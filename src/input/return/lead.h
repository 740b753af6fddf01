// The hand in the Return: it leads the heartbeat without stirring the water, touches the first cell, and
// steers the animal.
#pragma once

#include "input/act_input.h"

extern const ActInput RETURN_INPUT;
