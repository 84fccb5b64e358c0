#include "worlds/blocks/rails/track.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

using ShapedTrack = std::pair<Word, Track>;

/// The curves come last, in the order in which a junction without power prefers them.
constexpr std::array shaped_tracks{ShapedTrack{Word::north_south, {{Face::south, Face::north}}},
                                   ShapedTrack{Word::east_west, {{Face::west, Face::east}}},
                                   ShapedTrack{Word::ascending_south, {{Face::south, Face::north}, true}},
                                   ShapedTrack{Word::ascending_north, {{Face::north, Face::south}, true}},
                                   ShapedTrack{Word::ascending_west, {{Face::west, Face::east}, true}},
                                   ShapedTrack{Word::ascending_east, {{Face::east, Face::west}, true}},
                                   ShapedTrack{Word::south_east, {{Face::east, Face::south}}},
                                   ShapedTrack{Word::south_west, {{Face::west, Face::south}}},
                                   ShapedTrack{Word::north_east, {{Face::east, Face::north}}},
                                   ShapedTrack{Word::north_west, {{Face::west, Face::north}}}};
constexpr Track along_z = shaped_tracks[0].second;
constexpr Track along_x = shaped_tracks[1].second;
constexpr std::size_t first_curve = 6;

class Sides {
 public:
  void add(Face side) { bits_.set(static_cast<std::size_t>(side)); }
  bool has(Face side) const { return bits_.test(static_cast<std::size_t>(side)); }
  bool has_both_ends(Track track) const { return has(track.ends[0]) && has(track.ends[1]); }
  bool has_an_end(Track track) const { return has(track.ends[0]) || has(track.ends[1]); }
  std::size_t count() const { return bits_.count(); }

 private:
  std::bitset<all_faces.size()> bits_;
};

std::optional<PlacedBlock> rail_at_end(const View& view, PlacedBlock rail, Face end) {
  const Track track = track_of(rail.state);
  return rail_beside(view, rail.at.above(track.rises && end == track.ends[0] ? 1 : 0), end);
}

/// The ends at which another rail leads back to it, and the side `asking`.
Sides ends_if_joined(const View& view, PlacedBlock rail, Face asking) {
  Sides sides;
  sides.add(asking);
  for (const Face end : track_of(rail.state).ends) {
    const auto other = rail_at_end(view, rail, end);
    if (other && track_of(other->state).leads_to(opposite(end))) {
      sides.add(end);
    }
  }
  return sides;
}

/// A straight track climbs to a rail that lies a block higher.
Track sloped(const View& view, BlockPos at, Track straight) {
  for (const Face end : straight.ends) {
    if (is_in<"rails">(state_at(view, at.beside(end).above()))) {
      return {{end, opposite(end)}, true};
    }
  }
  return straight;
}

/// `undecided` is for a rail that cannot curve between neighbours on both axes, and for one without neighbours.
Track track_between(const View& view, PlacedBlock rail, Sides sides, Track undecided) {
  std::optional<Track> curve;
  for (std::size_t index = first_curve; index < shaped_tracks.size() && is(rail.state, blocks::rail); ++index) {
    const Track track = shaped_tracks[index].second;
    if (sides.has_both_ends(track) && (!curve || is_powered(view, rail.at))) {
      curve = track;
    }
  }
  if (curve || sides.count() == 0) {
    return curve.value_or(undecided);
  }
  const bool crossed = sides.has_an_end(along_x) && sides.has_an_end(along_z);
  const Track track = crossed ? undecided : sides.has_an_end(along_x) ? along_x : along_z;
  return track.rises ? track : sloped(view, rail.at, track);
}

}  // namespace

Track track_of(BlockState rail) {
  const Word shape = data::word(rail, Property::shape);
  return std::find_if(shaped_tracks.begin(), shaped_tracks.end(), [&](const auto& row) { return row.first == shape; })
      ->second;
}

BlockState with_track(BlockState rail, Track track) {
  const auto* const row = std::find_if(shaped_tracks.begin(), shaped_tracks.end(), [&](const ShapedTrack& other) {
    return other.second.rises
               ? other.second == track
               : !track.rises && track.leads_to(other.second.ends[0]) && track.leads_to(other.second.ends[1]);
  });
  return data::with_word(rail, Property::shape, row->first);
}

std::optional<PlacedBlock> rail_beside(const View& view, BlockPos at, Face side) {
  for (const int height : {0, 1, -1}) {
    if (const PlacedBlock block = placed_at(view, at.beside(side).above(height)); is_in<"rails">(block.state)) {
      return block;
    }
  }
  return std::nullopt;
}

void lay_rail(Tx& tx, PlacedBlock rail, bool is_new) {
  Sides willing;
  for (const Face side : horizontal_faces) {
    const auto other = rail_beside(tx, rail.at, side);
    if (other && ends_if_joined(tx, *other, opposite(side)).count() <= 2) {
      willing.add(side);
    }
  }
  rail.state = with_track(rail.state, track_between(tx, rail, willing, track_of(rail.state)));
  if (!change_block(tx, rail.at, rail.state) && !is_new) {
    return;
  }
  for (const Face end : track_of(rail.state).ends) {
    const auto other = rail_at_end(tx, rail, end);
    const Sides sides = other ? ends_if_joined(tx, *other, opposite(end)) : Sides{};
    if (other && sides.count() <= 2) {
      change_block(tx, other->at, with_track(other->state, track_between(tx, *other, sides, along_x)));
    }
  }
}

}  // namespace orrery
