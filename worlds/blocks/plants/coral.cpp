#include <algorithm>
#include <string>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/entities/make.hpp"

namespace orrery {
namespace {

constexpr int least_drying_ticks = 60;
constexpr int most_drying_ticks = 99;

bool is_wet(const View& view, PlacedBlock coral) {
  return data::is_water(coral.state) || std::any_of(all_faces.begin(), all_faces.end(), [&](Face side) {
           return data::is_water(state_at(view, coral.at.beside(side)));
         });
}

void watch_coral(Tx& tx, PlacedBlock coral) {
  if (!is_wet(tx, coral)) {
    schedule_tick(tx, coral, random_at(tx, "coral", coral.at).between(least_drying_ticks, most_drying_ticks));
  }
}

void die_if_dry(Tx& tx, PlacedBlock coral) {
  if (!is_wet(tx, coral)) {
    const Block dead = data::find_block("dead_" + std::string(data::name_of(data::block_of(coral.state)))).value();
    change_block(tx, coral.at, data::with_properties_of(dead, coral.state), changes::quiet);
  }
}

}  // namespace

void add_coral(Behaviours& behaviours) {
  behaviours.blocks("*_coral* -dead_*", watched_by<watch_coral>(die_if_dry));
  behaviours.blocks("*_coral *_coral_fan", {.stands = stands_on_sturdy_face});
  behaviours.blocks("*_coral_wall_fan", {.stands = has_sturdy_backing});
}

}  // namespace orrery
