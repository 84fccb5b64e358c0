#include <string>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/data/items.hpp"
#include "worlds/items/held.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int note_count = 25;

/// Two octaves of semitones.
constexpr auto note_pitches = [] {
  constexpr double semitone = 1.0594630943592953;
  std::array<float, note_count> pitches{};
  double pitch = 0.5;
  for (float& entry : pitches) {
    entry = static_cast<float>(pitch);
    pitch *= semitone;
  }
  return pitches;
}();

const data::BlockFacts& facts_at(const View& view, BlockPos at) {
  return data::facts_of(data::block_of(state_at(view, at)));
}

BlockState with_instrument(const View& view, PlacedBlock block) {
  const data::BlockFacts& above = facts_at(view, block.at.above());
  const data::BlockFacts& below = facts_at(view, block.at.below());
  const std::string_view from_below = below.instrument_works_above ? "harp" : std::string_view(below.instrument);
  return data::with_property(block.state, "instrument", above.instrument_works_above ? above.instrument : from_below)
      .value_or(block.state);
}

void strike_note(Tx& tx, PlacedBlock block) {
  if (data::is_air(state_at(tx, block.at.above())) || facts_at(tx, block.at.above()).instrument_works_above) {
    queue_event(tx, block, 0);
  }
}

void sound_note(Tx& tx, PlacedBlock block, std::uint8_t /*detail*/) {
  const Word instrument = data::word(block.state, Property::instrument);
  if (instrument == Word::custom_head) {
    return;
  }
  const bool imitates = instrument == Word::zombie || instrument == Word::skeleton || instrument == Word::creeper ||
                        instrument == Word::dragon || instrument == Word::wither_skeleton || instrument == Word::piglin;
  std::string sound = imitates ? "block.note_block.imitate." : "block.note_block.";
  sound += instrument == Word::dragon ? "ender_dragon" : data::property(block.state, "instrument").value();
  const float pitch = imitates ? 1 : note_pitches[data::number(block.state, Property::note)];
  play_sound(tx, sound, block.at.center(), {.source = SoundSource::record, .volume = 3, .pitch = pitch});
  show_block_action(tx, block.at, 0, 0);
}

void check_note_block(Tx& tx, PlacedBlock block, Block /*source*/) {
  const bool powered = is_powered(tx, block.at);
  if (powered && !is_on(block.state)) {
    strike_note(tx, block);
  }
  change_block(tx, block.at, switched(block.state, powered));
}

bool tune(Tx& tx, PlacedBlock block, const Touch& touch) {
  const auto held = data::block_placed_by(held_by(tx, touch.player, touch.hand).item);
  if (held && touch.face == Face::up && data::facts_of(*held).instrument_works_above) {
    return false;
  }
  const int note = (data::number(block.state, Property::note) + 1) % note_count;
  change_block(tx, block.at, data::with_number(block.state, Property::note, note));
  strike_note(tx, block);
  return true;
}

}  // namespace

void add_note_block(Behaviours& behaviours) {
  behaviours.blocks(
      "note_block",
      {.place = [](const View& view, const Placing& placing, BlockState usual) -> std::optional<BlockState> {
         return with_instrument(view, {placing.at, usual});
       },
       .reshape = [](Tx& tx, PlacedBlock block, Face side,
                     BlockState) { return is_vertical(side) ? with_instrument(tx, block) : block.state; },
       .notified = check_note_block,
       .event = sound_note,
       .use = tune,
       .attacked = [](Tx& tx, PlacedBlock block, EntityId) { strike_note(tx, block); }});
}

}  // namespace orrery
