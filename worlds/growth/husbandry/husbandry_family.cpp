#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_bottles(Behaviours& behaviours);
void add_cauldrons(Behaviours& behaviours);
void add_composters(Behaviours& behaviours);
void add_tools(Behaviours& behaviours);

void add_husbandry(Behaviours& behaviours) {
  add_bottles(behaviours);
  add_cauldrons(behaviours);
  add_composters(behaviours);
  add_tools(behaviours);
}

}  // namespace orrery
