#include "worlds/behaviours/behaviours.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {

void add_wire(Behaviours& behaviours);
void add_redstone_torches(Behaviours& behaviours);
void add_lever(Behaviours& behaviours);
void add_buttons(Behaviours& behaviours);
void add_pressure_plates(Behaviours& behaviours);
void add_tripwire(Behaviours& behaviours);
void add_diodes(Behaviours& behaviours);
void add_repeater(Behaviours& behaviours);
void add_comparator(Behaviours& behaviours);
void add_observer(Behaviours& behaviours);
void add_lamp(Behaviours& behaviours);
void add_copper_bulbs(Behaviours& behaviours);
void add_target(Behaviours& behaviours);
void add_daylight_detector(Behaviours& behaviours);
void add_note_block(Behaviours& behaviours);
void add_lightning_rods(Behaviours& behaviours);
void add_redstone_ore(Behaviours& behaviours);
void add_simple_gauges(Behaviours& behaviours);
void add_pistons(Behaviours& behaviours);
void add_piston_head(Behaviours& behaviours);
void add_moving_block(Behaviours& behaviours);

void add_redstone(Behaviours& behaviours) {
  behaviours.blocks("redstone_block", {.power = [](const View&, PlacedBlock, Face) { return full_power; }});
  add_wire(behaviours);
  add_redstone_torches(behaviours);
  add_lever(behaviours);
  add_buttons(behaviours);
  add_pressure_plates(behaviours);
  add_tripwire(behaviours);
  add_diodes(behaviours);
  add_repeater(behaviours);
  add_comparator(behaviours);
  add_observer(behaviours);
  add_lamp(behaviours);
  add_copper_bulbs(behaviours);
  add_target(behaviours);
  add_daylight_detector(behaviours);
  add_note_block(behaviours);
  add_lightning_rods(behaviours);
  add_redstone_ore(behaviours);
  add_simple_gauges(behaviours);
  add_pistons(behaviours);
  add_piston_head(behaviours);
  add_moving_block(behaviours);
}

}  // namespace orrery
