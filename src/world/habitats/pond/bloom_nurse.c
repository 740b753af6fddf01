// Nursing at a bloom.
#include "world/habitats/pond/bloom_keeping.h"
#include "world/organisms/work/idling.h"
#include "world/organisms/work/nursing.h"

static Course work(Shift *shift) {
    Bloom *bloom = bloom_choose(shift);
    if (!bloom) return idling_course(shift);
    int eaten = 0;
    Course course = bloom_ride(shift, bloom);
    course.hindrance = nursing_feed(shift, bloom_disc(bloom), &bloom->meals, &eaten).hindrance;
    bloom_note_meals(bloom, eaten);
    return course;
}

const Craft BLOOM_NURSE_CRAFT = {work, nursing_lacks, "Every bloom has a nurse already.",
                                 .hindrances = NURSING_HINDRANCES};
