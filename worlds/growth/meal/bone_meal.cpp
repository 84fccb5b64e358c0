#include "worlds/behaviours/behaviours.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/growth/meal/meal.hpp"
#include "worlds/items/dispensing.hpp"
#include "worlds/items/held.hpp"

namespace orrery {
namespace {

constexpr int bone_meal_particles = 15;

/// If the block has no use for it, it goes to the water at `water`.
bool scatter_meal(Tx& tx, PlacedBlock block, std::optional<BlockPos> water, Random random) {
  // A tree reaches into the chunks around.
  if (!tx.surrounded(block.at.chunk())) {
    return false;
  }
  const auto fertilize = behaviour_of(block.state).fertilize;
  const bool fed = fertilize != nullptr && fertilize(tx, block, random);
  if (!fed && !(water && feed_seabed(tx, *water, random))) {
    return false;
  }
  show_spectacle(tx, Spectacle::bone_meal_used, fed ? block.at : *water, bone_meal_particles);
  return true;
}

bool scatter_by_hand(Tx& tx, PlacedBlock block, const Touch& touch) {
  const auto water =
      data::is_sturdy(block.state, touch.face) ? std::optional{block.at.beside(touch.face)} : std::nullopt;
  // Several clicks may come in one tick, and each has its own luck.
  const std::uint64_t luck =
      combine(random_at(tx, "bone meal", block.at).next(), held_by(tx, touch.player, touch.hand).count);
  if (!scatter_meal(tx, block, water, Random(luck))) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

bool scatter_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const PlacedBlock front = in_front_of(tx, dispenser);
  if (!scatter_meal(tx, front, front.at, random_at(tx, "bone meal", dispenser.at))) {
    return false;
  }
  stack = stack.with_count(stack.count - 1);
  return true;
}

}  // namespace

void add_bone_meal(Behaviours& behaviours) {
  behaviours.items("bone_meal",
                   {.use_on_block = scatter_by_hand, .dispense = scatter_from_dispenser, .never_thrown = true});
  add_undergrowth(behaviours);
  add_fed_plants(behaviours);
}

}  // namespace orrery
