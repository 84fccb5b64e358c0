#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/villages/life/pursuits.hpp"

namespace orrery {
namespace {

Word attachment_of(BlockState bell) {
  return data::word(bell, Property::attachment);
}

BlockState attached_by(BlockState bell, Word attachment) {
  return data::with_word(bell, Property::attachment, attachment);
}

/// One that loses one of two walls hangs from the other.
bool bell_stands(const View& view, PlacedBlock bell) {
  switch (attachment_of(bell.state)) {
    case Word::floor:
      return stands_on_sturdy_face(view, bell);
    case Word::ceiling:
      return has_firm_middle(view, bell.at, Face::up);
    case Word::single_wall:
      return has_sturdy_face(view, bell.at, data::facing(bell.state));
    default:
      return has_sturdy_face(view, bell.at, data::facing(bell.state)) || has_sturdy_backing(view, bell);
  }
}

std::optional<BlockState> place_bell(const View& view, const Placing& placing, BlockState usual) {
  if (is_vertical(placing.face)) {
    return attached_by(usual, placing.face == Face::up ? Word::floor : Word::ceiling);
  }
  const BlockState bell = data::with_facing(usual, opposite(placing.face));
  if (has_sturdy_face(view, placing.at, opposite(placing.face))) {
    return attached_by(bell, has_sturdy_face(view, placing.at, placing.face) ? Word::double_wall : Word::single_wall);
  }
  return attached_by(bell, has_sturdy_face(view, placing.at, Face::down) ? Word::floor : Word::ceiling);
}

BlockState shape_bell(Tx& /*tx*/, PlacedBlock bell, Face side, BlockState neighbour) {
  const Face facing = data::facing(bell.state);
  const bool sturdy = data::is_sturdy(neighbour, opposite(side));
  if (attachment_of(bell.state) == Word::double_wall && same_axis(side, facing) && !sturdy) {
    return data::with_facing(attached_by(bell.state, Word::single_wall), opposite(side));
  }
  const bool gains_wall = attachment_of(bell.state) == Word::single_wall && side == opposite(facing) && sturdy;
  return gains_wall ? attached_by(bell.state, Word::double_wall) : bell.state;
}

void ring(Tx& tx, BlockPos at, Face struck) {
  constexpr int swing_action = 1;
  show_block_action(tx, at, swing_action, static_cast<int>(struck));
  play_sound(tx, "block.bell.use", at.center(), {.volume = 2});
  sound_alarm(tx, at);
}

/// It rings only when struck under its bar, from a side to which it can swing.
bool strike_bell(Tx& tx, PlacedBlock bell, Face face, double height) {
  constexpr double bar_height = 0.8124;
  const Word attachment = attachment_of(bell.state);
  const bool swings =
      attachment == Word::ceiling || same_axis(face, data::facing(bell.state)) == (attachment == Word::floor);
  if (is_vertical(face) || height > bar_height || !swings) {
    return false;
  }
  ring(tx, bell.at, face);
  return true;
}

void ring_by_power(Tx& tx, PlacedBlock bell, Block /*source*/) {
  const bool powered = is_powered(tx, bell.at);
  if (change_block(tx, bell.at, data::with_flag(bell.state, Property::powered, powered)) && powered) {
    ring(tx, bell.at, data::facing(bell.state));
  }
}

}  // namespace

void add_bell(Behaviours& behaviours) {
  const auto use = [](Tx& tx, PlacedBlock bell, const Touch& touch) {
    return strike_bell(tx, bell, touch.face, touch.cursor.y);
  };
  const auto shot = [](Tx& tx, PlacedBlock bell, EntityId, Face face, Vec3 hit) {
    strike_bell(tx, bell, face, hit.y - bell.at.y);
  };
  behaviours.blocks("bell", {.place = place_bell,
                             .stands = bell_stands,
                             .reshape = shape_bell,
                             .notified = ring_by_power,
                             .use = use,
                             .shot = shot});
}

}  // namespace orrery
