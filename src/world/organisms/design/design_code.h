// A design as a line or two of text: BODY0, its bits in base 32, and 0END.
//
// Reading ignores case, all that is not a letter or a digit, and any text around the code, so it survives
// being wrapped, quoted or put in a link. The alphabet has no 0, which is how the ends are found.
#pragma once

#include "world/organisms/design/plan.h"
#include "world/organisms/jobs.h"

typedef struct {
    char name[PLAN_NAME_CAPACITY];
    JobKind job;
    Drawing drawing;
} Design;

[[nodiscard]] const char *design_code_write(Arena *scratch, const Plan *plan, JobKind job);
[[nodiscard]] Refusal design_code_read(Arena *scratch, const char *text, Design *design);
