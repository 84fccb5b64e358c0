#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_furnaces(Behaviours& behaviours);
void add_campfire_cooking(Behaviours& behaviours);
void add_brewing_stand(Behaviours& behaviours);

void add_cooking(Behaviours& behaviours) {
  add_furnaces(behaviours);
  add_campfire_cooking(behaviours);
  add_brewing_stand(behaviours);
}

}  // namespace orrery
