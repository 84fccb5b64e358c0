#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_buckets(Behaviours& behaviours);
void add_lava(Behaviours& behaviours);

void add_fluids(Behaviours& behaviours) {
  add_buckets(behaviours);
  add_lava(behaviours);
}

}  // namespace orrery
