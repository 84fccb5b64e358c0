#include "worlds/redstone/pistons/structure.hpp"

#include "worlds/blocks/queries.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/environment/environment.hpp"

namespace orrery {
namespace {

using data::PushReaction;

bool is_adhesive(BlockState state) {
  return is(state, blocks::slime_block) || is(state, blocks::honey_block);
}

/// Slime and honey stick to everything but each other.
bool stick_together(BlockState one, BlockState other) {
  return is_adhesive(one) != is_adhesive(other) || (is_adhesive(one) && one == other);
}

/// The order of the blocks decides the order of their updates, which builds rely on, so the search is the game's.
/// Each level of its recursion adds a block, so the push limit bounds it.
class StructureSearch {
 public:
  StructureSearch(const View& view, const Stroke& stroke) : view_(view), stroke_(stroke), motion_(stroke.motion()) {}

  std::optional<PushedStructure> run() {
    const bool found = stroke_.extending ? add_line(stroke_.head()) : add_dragged(placed_at(view_, pulled_place()));
    if (!found || !add_branches(push_limit_blocks)) {
      return std::nullopt;
    }
    for (PushedBlocks* list : {&found_.moved, &found_.broken}) {
      std::reverse(list->blocks.begin(), list->blocks.begin() + list->count);
    }
    return found_;
  }

 private:
  BlockPos pulled_place() const { return stroke_.head().beside(stroke_.facing); }

  PushReaction reaction_of(PlacedBlock block) const {
    if (block.at == stroke_.piston || !is_in_world(view_, block.at) ||
        distance_to_border(view_, block.at.center()) < 0) {
      return PushReaction::block;
    }
    const Block kind = data::block_of(block.state);
    if (kind == blocks::piston || kind == blocks::sticky_piston) {
      return data::flag(block.state, Property::extended) ? PushReaction::block : PushReaction::normal;
    }
    const PushReaction reaction = data::facts_of(kind).push_reaction;
    return reaction != PushReaction::destroy && data::block_entity_kind(kind) ? PushReaction::block : reaction;
  }

  bool can_be_dragged(PlacedBlock block) const {
    return !data::is_air(block.state) && reaction_of(block) == PushReaction::normal && !found_.moved.contains(block.at);
  }

  /// Adds a block that is pulled, with those that hang on behind it. What cannot be pulled just stays.
  bool add_dragged(PlacedBlock block) { return !can_be_dragged(block) || add_line(block.at); }

  /// The rearmost block that comes along when this one moves.
  BlockPos rear_of_line(PlacedBlock block) const {
    for (std::size_t length = 0; length < push_limit_blocks && is_adhesive(block.state); ++length) {
      const PlacedBlock behind = placed_at(view_, block.at.beside(opposite(motion_)));
      if (!stick_together(block.state, behind.state) || !can_be_dragged(behind)) {
        break;
      }
      block = behind;
    }
    return block.at;
  }

  /// Adds the whole row through `start`, up to the first gap in front.
  bool add_line(BlockPos start) {
    PushedBlocks& moved = found_.moved;
    const std::size_t first = moved.count;
    for (BlockPos at = rear_of_line(placed_at(view_, start));; at = at.beside(motion_)) {
      if (const std::size_t met = moved.index_of(at); met < moved.count) {
        // The row runs into one that was found earlier, and takes its place before that.
        std::rotate(moved.blocks.begin() + met, moved.blocks.begin() + first, moved.blocks.begin() + moved.count);
        return add_branches(met + moved.count - first + 1);
      }
      const PlacedBlock block = placed_at(view_, at);
      const PushReaction reaction = reaction_of(block);
      if (reaction == PushReaction::block) {
        return false;
      }
      if (data::is_air(block.state)) {
        return true;
      }
      PushedBlocks& list = reaction == PushReaction::destroy ? found_.broken : moved;
      if (list.count == push_limit_blocks) {
        return false;
      }
      list.blocks[list.count++] = block;
      if (reaction == PushReaction::destroy) {
        return true;
      }
    }
  }

  /// Adds what sticks to the sides of the first `count` blocks.
  bool add_branches(std::size_t count) {
    for (std::size_t index = 0; index < std::min(count, found_.moved.count); ++index) {
      const PlacedBlock block = found_.moved.blocks[index];
      if (!is_adhesive(block.state)) {
        continue;
      }
      for (const Face side : all_faces) {
        const PlacedBlock beside = placed_at(view_, block.at.beside(side));
        if (side != motion_ && side != opposite(motion_) && stick_together(block.state, beside.state) &&
            !add_dragged(beside)) {
          return false;
        }
      }
    }
    return true;
  }

  const View& view_;
  Stroke stroke_;
  Face motion_;
  PushedStructure found_;
};

}  // namespace

std::optional<PushedStructure> find_structure(const View& view, const Stroke& stroke) {
  return StructureSearch(view, stroke).run();
}

}  // namespace orrery
