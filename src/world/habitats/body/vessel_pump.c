#include "world/habitats/body/vessel_pump.h"

#include "world/organisms/work/pumping.h"

static Course work(Shift *shift) { return pumping_beat(shift, shift->self->orders.home); }

const Craft VESSEL_PUMP_CRAFT = {work, pumping_lacks, .hindrances = PUMPING_HINDRANCES};
