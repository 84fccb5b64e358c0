#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"

namespace orrery {
namespace {

constexpr std::int64_t eyes_open_tick = 12'600;
constexpr std::int64_t eyes_close_tick = 23'401;

void follow_the_night(Tx& tx, PlacedBlock flower, Random& /*random*/) {
  const std::int64_t time = tx.day_time() % day_length_ticks;
  const bool night = time >= eyes_open_tick && time < eyes_close_tick;
  if (is_overworld(tx) &&
      change_block(tx, flower.at, data::default_state(night ? blocks::open_eyeblossom : blocks::closed_eyeblossom))) {
    play_sound(tx, night ? "block.eyeblossom.open_long" : "block.eyeblossom.close_long", flower.at.center());
  }
}

}  // namespace

void add_eyeblossoms(Behaviours& behaviours) {
  behaviours.blocks("open_eyeblossom closed_eyeblossom", {.random_tick = follow_the_night});
}

}  // namespace orrery
