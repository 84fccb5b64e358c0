#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_bell(Behaviours& behaviours);
void add_bubble_columns(Behaviours& behaviours);
void add_cakes(Behaviours& behaviours);
void add_doors(Behaviours& behaviours);
void add_fences(Behaviours& behaviours);
void add_fixtures(Behaviours& behaviours);
void add_flames(Behaviours& behaviours);
void add_flower_pots(Behaviours& behaviours);
void add_pairs(Behaviours& behaviours);
void add_piles(Behaviours& behaviours);
void add_sponges(Behaviours& behaviours);
void add_stairs(Behaviours& behaviours);

void add_building(Behaviours& behaviours) {
  add_bell(behaviours);
  add_bubble_columns(behaviours);
  add_cakes(behaviours);
  add_doors(behaviours);
  add_fences(behaviours);
  add_fixtures(behaviours);
  add_flames(behaviours);
  add_flower_pots(behaviours);
  add_pairs(behaviours);
  add_piles(behaviours);
  add_sponges(behaviours);
  add_stairs(behaviours);
}

}  // namespace orrery
