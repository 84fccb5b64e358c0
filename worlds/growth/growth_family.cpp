#include "worlds/behaviours/behaviours.hpp"

namespace orrery {

void add_amethyst(Behaviours& behaviours);
void add_bamboo(Behaviours& behaviours);
void add_berries(Behaviours& behaviours);
void add_canes(Behaviours& behaviours);
void add_chorus(Behaviours& behaviours);
void add_copper(Behaviours& behaviours);
void add_crops(Behaviours& behaviours);
void add_drips(Behaviours& behaviours);
void add_eyeblossoms(Behaviours& behaviours);
void add_farmland(Behaviours& behaviours);
void add_frost(Behaviours& behaviours);
void add_saplings(Behaviours& behaviours);
void add_shoots(Behaviours& behaviours);
void add_turf(Behaviours& behaviours);
void add_vines(Behaviours& behaviours);

void add_growth(Behaviours& behaviours) {
  add_amethyst(behaviours);
  add_bamboo(behaviours);
  add_berries(behaviours);
  add_canes(behaviours);
  add_chorus(behaviours);
  add_copper(behaviours);
  add_crops(behaviours);
  add_drips(behaviours);
  add_eyeblossoms(behaviours);
  add_farmland(behaviours);
  add_frost(behaviours);
  add_saplings(behaviours);
  add_shoots(behaviours);
  add_turf(behaviours);
  add_vines(behaviours);
}

}  // namespace orrery
