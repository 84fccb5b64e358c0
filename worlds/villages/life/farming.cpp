#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/villages/life/errand.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr int field_range_blocks = 5;
constexpr std::int32_t mean_ticks_between_chores = 30;

struct Sowing {
  Item seed;
  Block crop;
};

constexpr std::array sowings{Sowing{items::wheat_seeds, blocks::wheat}, Sowing{items::carrot, blocks::carrots},
                             Sowing{items::potato, blocks::potatoes}, Sowing{items::beetroot_seeds, blocks::beetroots}};

const Sowing* sowing_of(const ItemStack& stack) {
  const auto* sowing = std::ranges::find(sowings, stack.item, &Sowing::seed);
  return sowing != sowings.end() ? sowing : nullptr;
}

bool is_ready_to_reap(BlockState state) {
  return std::ranges::count(sowings, data::block_of(state), &Sowing::crop) > 0 &&
         data::number(state, Property::age) == data::max_number(state, Property::age);
}

bool is_fallow(const View& view, PlacedBlock plot) {
  return data::is_air(plot.state) && is(state_at(view, plot.at.below()), blocks::farmland);
}

std::optional<BlockPos> nearest_chore(const Mob& mob) {
  constexpr int side = 2 * field_range_blocks + 1;
  const bool has_seeds = std::ranges::any_of(own_or_new<Pockets>(mob).stacks, sowing_of);
  const BlockPos corner = block_at(mob.position() + Vec3{-field_range_blocks, -0.5, -field_range_blocks});
  const auto remoteness = [&](BlockPos at) { return (at.center() - mob.position()).length_squared(); };
  std::optional<BlockPos> nearest;
  for (int index = 0; index < side * side * 3; ++index) {
    const PlacedBlock plot =
        placed_at(mob.tx, corner + BlockPos{index % side, index / side / side, index / side % side});
    if ((is_ready_to_reap(plot.state) || (has_seeds && is_fallow(mob.tx, plot))) &&
        (!nearest || remoteness(plot.at) < remoteness(*nearest))) {
      nearest = plot.at;
    }
  }
  return nearest;
}

bool wants_to_farm(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!feels_like(mob, "farm", mean_ticks_between_chores) || vocation_of(mob).profession != Profession::farmer ||
      activity_of(mob) != Activity::work || !rule_is_on(mob.tx, GameRule::mob_griefing)) {
    return false;
  }
  const auto plot = nearest_chore(mob);
  mind.place = plot.value_or(BlockPos{}).center();
  return plot.has_value();
}

void sow(const Mob& mob, BlockPos at) {
  auto pockets = own_or_new<Pockets>(mob);
  if (const auto seeds = std::ranges::find_if(pockets.stacks, sowing_of); seeds != pockets.stacks.end()) {
    const Block crop = sowing_of(split(*seeds, 1))->crop;
    mob.tx.set(mob.id, std::move(pockets));
    change_block(mob.tx, at, data::default_state(crop));
    play_sound(mob.tx, "item.crop.plant", at.center());
  }
}

bool tend_plot(const Mob& mob, const Goal& goal, Mind& mind) {
  const Errand errand = run_errand(mob, goal, mind);
  const BlockPos at = block_at(mind.place);
  if (errand == Errand::arrived && mob.tx.surrounded(at.chunk())) {
    if (is_ready_to_reap(state_at(mob.tx, at))) {
      destroy_block(mob.tx, at);
    }
    if (is_fallow(mob.tx, placed_at(mob.tx, at))) {
      sow(mob, at);
    }
  }
  return errand == Errand::under_way;
}

}  // namespace

Goal goals::farm(double speed) {
  return {.wants = wants_to_farm, .run = tend_plot, .speed = speed};
}

}  // namespace orrery
