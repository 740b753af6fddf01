// The hand in the Return: it leads the heartbeat without stirring the water, and touches the first cell.
#pragma once

#include "input/act_input.h"

extern const ActInput RETURN_INPUT;
