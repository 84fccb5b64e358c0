#include "worlds/redstone/source.hpp"

#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

bool presses(const View& view, EntityId entity, Weighed weighed) {
  const auto* abilities = view.find<Abilities>(entity);
  if ((abilities != nullptr && abilities->mode == GameMode::spectator) ||
      view.get<Identity>(entity).kind == entity_kinds::bat) {
    return false;
  }
  return weighed == Weighed::everything || view.find<Health>(entity) != nullptr;
}

}  // namespace

Face mounted_side(BlockState state) {
  const Word surface = data::word(state, Property::face);
  if (surface == Word::floor || !data::has(state, Property::facing)) {
    return Face::down;
  }
  return surface == Word::ceiling ? Face::up : opposite(data::facing(state));
}

bool has_sturdy_mount(const View& view, PlacedBlock block) {
  const Face side = mounted_side(block.state);
  return data::is_sturdy(state_at(view, block.at.beside(side)), opposite(side));
}

int own_power(BlockState state) {
  return is_on(state) ? full_power : data::number(state, Property::power);
}

int power_all_round(const View& /*view*/, PlacedBlock block, Face /*toward*/) {
  return own_power(block.state);
}

int power_into_mount(const View& /*view*/, PlacedBlock block, Face toward) {
  return toward == mounted_side(block.state) ? own_power(block.state) : 0;
}

void notify_if_it_gave_power(Tx& tx, PlacedBlock was, bool /*by_piston*/) {
  if (own_power(was.state) > 0) {
    notify_around_mount(tx, was);
  }
}

void notify_around_mount(Tx& tx, PlacedBlock block) {
  const Block source = data::block_of(block.state);
  notify_neighbours(tx, block.at, source);
  notify_neighbours(tx, block.at.beside(mounted_side(block.state)), source);
}

void notify_two_deep(Tx& tx, BlockPos at, Block source) {
  for (const Face side : all_faces) {
    notify_neighbours(tx, at.beside(side), source);
  }
}

void notify_output(Tx& tx, PlacedBlock block) {
  const Face back = data::facing(block.state);
  const BlockPos output = block.at.beside(opposite(back));
  notify_block(tx, output, data::block_of(block.state));
  notify_neighbours(tx, output, data::block_of(block.state), back);
}

int count_pressing(const View& view, const Box& box, Weighed weighed) {
  int count = 0;
  for (const EntityId entity : view.entities_in(box)) {
    count += presses(view, entity, weighed) ? 1 : 0;
  }
  return count;
}

}  // namespace orrery
