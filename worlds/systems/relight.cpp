#include "worlds/systems/relight.hpp"

#include <algorithm>

#include "worlds/data/blocks.hpp"
#include "worlds/systems/light_field.hpp"

// Light is right when every block's level is the larger of its own emission and the best that a neighbour passes it.
// So a batch first darkens the boxes and whatever may have drawn its level from them, and then lets light back in from
// the rim of that dark region and from the emitters in it.

namespace orrery {
namespace {

using Spot = LightField::Spot;

constexpr int full_light = 15;

/// Packed spots by level. Working from the brightest down settles each block once.
using LevelQueues = std::array<std::vector<std::uint32_t>, full_light + 1>;

/// Both layers use these in turn, and leave them empty.
struct Queues {
  /// Darkened blocks whose neighbours are yet to be looked at, by the level that they had.
  LevelQueues darkened;
  /// Blocks that may light their neighbours.
  LevelQueues shining;
  std::vector<std::uint32_t> emitters;
};

/// Calls `visit` with each face as a constant, so that the arithmetic of each step folds away.
void for_each_face(auto&& visit) {
  [&]<std::size_t... index>(std::index_sequence<index...> /*indices*/) {
    (visit(std::integral_constant<Face, all_faces[index]>{}), ...);
  }(std::make_index_sequence<all_faces.size()>{});
}

void for_each_cell(const StaleLight& box, auto&& visit) {
  for (int y = box.min.y; y <= box.max.y; ++y) {
    for (int z = box.min.z; z <= box.max.z; ++z) {
      const int first = BlockPos{box.min.x, y, z}.cell();
      for (int cell = first; cell <= first + box.max.x - box.min.x; ++cell) {
        visit(cell);
      }
    }
  }
}

/// The box's outermost layer on one side.
StaleLight side_of(StaleLight box, Face face) {
  constexpr std::array axes{&BlockPos::y, &BlockPos::z, &BlockPos::x};
  const auto axis = axes[static_cast<std::size_t>(face) / 2];
  box.min.*axis = box.max.*axis = BlockPos{}.beside(face).*axis < 0 ? box.min.*axis : box.max.*axis;
  return box;
}

bool may_hold_emitter(const Section& section) {
  const auto palette = section.palette();
  return palette.empty() ||
         std::any_of(palette.begin(), palette.end(), [](BlockState state) { return data::light_emission(state) > 0; });
}

/// One layer's share of a batch.
class LayerPass {
 public:
  LayerPass(const ColumnFinder& find_column, LightLayer layer, Queues& queues, Relit& result)
      : field_(find_column, layer), sky_(layer == LightLayer::sky), queues_(&queues), result_(&result) {}

  void run(std::span<const StaleLight> boxes) {
    // With every box dark first, the insides of a large edit never enter a queue.
    for (const StaleLight& box : boxes) {
      clear(box);
    }
    for (const StaleLight& box : boxes) {
      darken_around(box);
    }
    darken_dependents();
    if (sky_) {
      pour_sky();
    } else {
      light_emitters();
    }
    spread();
    field_.collect_changes(result_->sections);
  }

 private:
  void note_if_emitter(Spot spot) {
    if (data::light_emission(spot.block()) > 0) {
      queues_->emitters.push_back(spot.packed());
    }
  }

  void shine(Spot spot, int level) {
    spot.set_level(level);
    queues_->shining[level].push_back(spot.packed());
  }

  void clear(const StaleLight& box) {
    LightField::Cube* cube = field_.cube_at(box.min.section());
    if (cube == nullptr) {
      return;
    }
    if (cube->before != Light::dark().get()) {
      for_each_cell(box, [cube](int cell) { Spot{cube, cell}.set_level(0); });
    }
    if (!sky_ && may_hold_emitter(*cube->blocks)) {
      for_each_cell(box, [&](int cell) { note_if_emitter({cube, cell}); });
    }
  }

  void darken_around(const StaleLight& box) {
    LightField::Cube* cube = field_.cube_at(box.min.section());
    if (cube == nullptr) {
      return;
    }
    for_each_face([&](auto face) {
      for_each_cell(side_of(box, face), [&](int cell) { withdraw({cube, cell}, cube->before->get(cell), face); });
    });
  }

  /// `from` had `old_level` and is dark now. Its neighbour goes dark too if it may have been lit from there, whatever
  /// the blocks between them, which may have changed; otherwise the neighbour is on the rim.
  void withdraw(Spot from, int old_level, auto face) {
    const Spot next = field_.beside(from, face);
    const int level = next.cube != nullptr ? next.level() : 0;
    if (level == 0) {
      return;
    }
    if (level < old_level || (sky_ && face == Face::down && old_level == full_light)) {
      next.set_level(0);
      queues_->darkened[level].push_back(next.packed());
      if (!sky_) {
        note_if_emitter(next);
      }
    } else {
      queues_->shining[level].push_back(next.packed());
    }
  }

  void darken_dependents() {
    for (int level = full_light; level > 0; --level) {
      drain(queues_->darkened[level],
            [&](Spot spot) { for_each_face([&](auto face) { withdraw(spot, level, face); }); });
    }
  }

  void light_emitters() {
    drain(queues_->emitters, [&](Spot spot) { shine(spot, data::light_emission(spot.block())); });
  }

  /// Full sky light falls undimmed through clear blocks. Its source is the section above the world, always bright.
  void pour_sky() {
    // A copy, since pouring adds to this queue.
    const std::vector<std::uint32_t> rim = queues_->shining[full_light];
    for (const std::uint32_t top : rim) {
      for (Spot above = field_.unpack(top); above.level() == full_light;) {
        const Spot below = field_.beside(above, Face::down);
        if (below.cube == nullptr || below.level() == full_light || data::light_opacity(below.block()) > 0 ||
            data::faces_block_light(above.block(), below.block(), Face::down)) {
          break;
        }
        shine(below, full_light);
        above = below;
      }
    }
  }

  void spread() {
    for (int level = full_light; level > 1; --level) {
      drain(queues_->shining[level], [&](Spot spot) {
        if (spot.level() == level) {
          for_each_face([&](auto face) { pass_on(spot, level, face); });
        }
      });
    }
    queues_->shining[1].clear();
  }

  void pass_on(Spot from, int level, auto face) {
    const Spot next = field_.beside(from, face);
    if (next.cube == nullptr) {
      if (face != Face::down && face != Face::up) {
        result_->cut_off.push_back(block_in(from.cube->at, from.cell));
      }
    } else if (next.level() < level - 1) {
      const BlockState entered = next.block();
      const int passed = level - std::max(1, data::light_opacity(entered));
      if (passed > next.level() && !data::faces_block_light(from.block(), entered, face)) {
        shine(next, passed);
      }
    }
  }

  /// `visit` may add to the queue.
  void drain(std::vector<std::uint32_t>& queue, auto&& visit) {
    while (!queue.empty()) {
      const Spot spot = field_.unpack(queue.back());
      queue.pop_back();
      visit(spot);
    }
  }

  LightField field_;
  bool sky_;
  Queues* queues_;
  Relit* result_;
};

}  // namespace

Relit relight(const ColumnFinder& find_column, std::span<const StaleLight> boxes, bool has_sky) {
  Relit result;
  Queues queues;
  if (has_sky) {
    LayerPass(find_column, LightLayer::sky, queues, result).run(boxes);
  }
  LayerPass(find_column, LightLayer::block, queues, result).run(boxes);
  return result;
}

}  // namespace orrery
