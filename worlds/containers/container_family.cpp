#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_chests(Behaviours& behaviours);
void add_shulker_boxes(Behaviours& behaviours);
void add_hopper(Behaviours& behaviours);
void add_dispensers(Behaviours& behaviours);
void add_jukebox(Behaviours& behaviours);
void add_chiseled_bookshelf(Behaviours& behaviours);
void add_shelves(Behaviours& behaviours);
void add_decorated_pot(Behaviours& behaviours);
void add_bundles(Behaviours& behaviours);
void add_lectern(Behaviours& behaviours);
void add_crafter(Behaviours& behaviours);
void add_beacon(Behaviours& behaviours);

void add_containers(Behaviours& behaviours) {
  add_chests(behaviours);
  add_shulker_boxes(behaviours);
  add_hopper(behaviours);
  add_dispensers(behaviours);
  add_jukebox(behaviours);
  add_chiseled_bookshelf(behaviours);
  add_shelves(behaviours);
  add_decorated_pot(behaviours);
  add_bundles(behaviours);
  add_lectern(behaviours);
  add_crafter(behaviours);
  add_beacon(behaviours);
}

}  // namespace orrery
