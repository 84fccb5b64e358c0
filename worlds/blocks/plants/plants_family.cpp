#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_coral(Behaviours& behaviours);
void add_creepers(Behaviours& behaviours);
void add_floating_plants(Behaviours& behaviours);
void add_leaves(Behaviours& behaviours);
void add_pale_moss_carpet(Behaviours& behaviours);
void add_soil(Behaviours& behaviours);
void add_stalks(Behaviours& behaviours);
void add_strands(Behaviours& behaviours);
void add_tilting(Behaviours& behaviours);

void add_plants(Behaviours& behaviours) {
  add_coral(behaviours);
  add_creepers(behaviours);
  add_floating_plants(behaviours);
  add_leaves(behaviours);
  add_pale_moss_carpet(behaviours);
  add_soil(behaviours);
  add_stalks(behaviours);
  add_strands(behaviours);
  add_tilting(behaviours);
}

}  // namespace orrery
