#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_dragon_egg(Behaviours& behaviours);
void add_dripstone(Behaviours& behaviours);
void add_sand(Behaviours& behaviours);
void add_scaffolding(Behaviours& behaviours);

void add_falling(Behaviours& behaviours) {
  add_dragon_egg(behaviours);
  add_dripstone(behaviours);
  add_sand(behaviours);
  add_scaffolding(behaviours);
}

}  // namespace orrery
