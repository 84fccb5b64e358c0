#include "worlds/entities/make.hpp"

#include <utility>

#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/survival/attributes.hpp"

namespace orrery {
namespace {

constexpr std::int32_t block_drop_pickup_delay_ticks = 10;

}  // namespace

EntityData make_entity(EntityKind kind, Placement placement) {
  EntityData entity;
  entity.set(Identity{.kind = kind});
  entity.set(Body{.position = kept_within_limits(placement.position), .rotation = placement.rotation});
  if (data::is_living(kind)) {
    entity.set(Health{.points = static_cast<float>(attribute_of({kind}, attributes::max_health))});
  }
  if (const Item weapon = species_of(kind).weapon; weapon != Item::air) {
    Gear gear;
    gear.stacks.front() = {weapon, 1};
    entity.set(std::move(gear));
  }
  if (const auto furnish = thing_of(kind).furnish) {
    furnish(entity);
  }
  return entity;
}

EntityData make_item(ItemStack stack, Vec3 position, Vec3 velocity, std::int32_t pickup_delay_ticks) {
  EntityData item;
  item.set(Identity{.kind = entity_kinds::item});
  item.set(Body{.position = kept_within_limits(position), .velocity = velocity});
  item.set(DroppedItem{std::move(stack)});
  item.set(ItemAge{.pickup_delay_ticks = pickup_delay_ticks});
  return item;
}

Random random_at(const View& view, std::string_view purpose, BlockPos at) {
  return view.random(purpose, combine(combine(at.x, at.y), at.z));
}

void drop_from_block(Tx& tx, BlockPos at, const ItemStack& stack, Random& random) {
  if (stack.empty()) {
    return;
  }
  const auto within = [&random](double limit) { return (random.fraction() * 2 - 1) * limit; };
  const double half_height = data::height(entity_kinds::item) / 2;
  const Vec3 position = at.center() + Vec3{within(0.25), within(0.25) - half_height, within(0.25)};
  const Vec3 hop{within(0.1), 0.2, within(0.1)};
  tx.spawn(make_item(stack, position, hop, block_drop_pickup_delay_ticks));
}

}  // namespace orrery
