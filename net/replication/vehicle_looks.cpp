#include "net/replication/vehicle_looks.hpp"

#include <memory>

#include "net/protocol/metadata_ids.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/mobs/animals/horses.hpp"

namespace orrery::net {
namespace {

constexpr std::uint8_t tame_horse_flag = 0x02;
constexpr int horse_pattern_factor = 256;

void show_fire(Tracked& cart, bool burns) {
  if (cart.identity->kind == entity_kinds::furnace_minecart) {
    cart.metadata.set_number(metadata_index::furnace_minecart::fuel, MetadataType::boolean, burns ? 1 : 0);
  }
}

}  // namespace

void show(Tracked& vehicle, const Dent& dent) {
  namespace cart = metadata_index::minecart;
  static_assert(cart::hurt == metadata_index::oak_boat::hurt && cart::damage == metadata_index::oak_boat::damage);
  vehicle.metadata.set_number(cart::hurt, MetadataType::int_value, dent.rocking_ticks);
  vehicle.metadata.set_number(cart::hurtdir, MetadataType::int_value, dent.side, Dent{}.side);
  vehicle.metadata.set_float(cart::damage, dent.damage);
}

void hide(Tracked& vehicle, const Dent& dent) {
  show(vehicle, Dent{.side = dent.side});
}

void show(Tracked& boat, const Rowing& rowing) {
  boat.metadata.set_number(metadata_index::oak_boat::paddle_left, MetadataType::boolean, rowing.left ? 1 : 0);
  boat.metadata.set_number(metadata_index::oak_boat::paddle_right, MetadataType::boolean, rowing.right ? 1 : 0);
}

void hide(Tracked& boat, const Rowing& /*rowing*/) {
  show(boat, Rowing{});
}

void show(Tracked& cart, const Firebox& /*firebox*/) {
  show_fire(cart, true);
}

void hide(Tracked& cart, const Firebox& /*firebox*/) {
  show_fire(cart, false);
}

void show(Tracked& animal, const Horse& horse) {
  static_assert(metadata_index::horse::flags == metadata_index::donkey::flags);
  if (!is_horse(animal.identity->kind)) {
    return;
  }
  animal.horse = std::make_unique<Horse>(horse);
  animal.metadata.set_flag(metadata_index::horse::flags, tame_horse_flag, horse.tame);
  if (animal.identity->kind == entity_kinds::horse) {
    animal.metadata.set_number(metadata_index::horse::type_variant, MetadataType::int_value,
                               horse.color + horse.pattern * horse_pattern_factor);
  }
}

void show(Tracked& animal, const Cargo& cargo) {
  if (animal.identity->kind == entity_kinds::donkey || animal.identity->kind == entity_kinds::mule) {
    animal.metadata.set_number(metadata_index::donkey::chest, MetadataType::boolean,
                               std::ssize(cargo.stacks) == Cargo::packed_slots ? 1 : 0);
  }
}

void show(Tracked& pig, const Dash& dash) {
  pig.metadata.set_number(metadata_index::pig::boost_time, MetadataType::int_value, dash.ticks);
}

}  // namespace orrery::net
