#include <set>

#include "tests/worlds/shapes/site.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/input/guards.hpp"

namespace orrery::testing {
namespace {

struct Footing {
  std::string_view holder;
  Face face = Face::up;
  std::string_view medium = "air";
};

constexpr std::array footings{Footing{"mycelium"},
                              Footing{"farmland"},
                              Footing{"sand"},
                              Footing{"soul_sand"},
                              Footing{"end_stone"},
                              Footing{"clay"},
                              Footing{"sugar_cane"},
                              Footing{"stone", Face::down},
                              Footing{"jungle_log", Face::north},
                              Footing{"stone", Face::up, "water"},
                              Footing{"water"}};

class EveryBlock : public Site {
 protected:
  /// In the open air, so that nothing else holds what is placed.
  static constexpr BlockPos perch = spot.above(2);

  static void clear(Tx& tx) {
    for (const Face side : all_faces) {
      change_block(tx, perch.beside(side), BlockState::air, changes::silent);
    }
    change_block(tx, perch, BlockState::air, changes::silent);
    for (const EntityId item : tx.entities_with<DroppedItem>()) {
      tx.remove(item);
    }
  }

  /// Returns where the block that holds it is.
  std::optional<BlockPos> place_somehow(Tx& tx, Item item) const {
    for (const Footing& footing : footings) {
      const BlockPos holder = perch.beside(opposite(footing.face));
      clear(tx);
      change_block(tx, holder, parsed(footing.holder), changes::silent);
      change_block(tx, perch, parsed(footing.medium), changes::silent);
      click(tx, item, footing.holder == "water" ? perch : holder, footing.face);
      if (state_at(tx, perch) != parsed(footing.medium)) {
        return holder;
      }
    }
    return std::nullopt;
  }

  static std::multiset<Item> drops(const View& view) {
    std::multiset<Item> items;
    for (const EntityId entity : view.entities_with<DroppedItem>()) {
      items.insert(view.get<DroppedItem>(entity).stack.item);
    }
    return items;
  }

  static bool is_gone(const View& view) {
    const auto empty = [&](BlockPos at) { return data::is_replaceable(state_at(view, at)); };
    return (data::is_air(state_at(view, perch)) || is(state_at(view, perch), blocks::water)) &&
           empty(perch.beside(Face::west)) && view.row<BlockEntity>(perch) == nullptr;
  }

  void check(Tx& tx, Item item) const {
    SCOPED_TRACE(data::name_of(item));
    const auto holder = place_somehow(tx, item);
    ASSERT_EQ(holder.has_value(), may_handle_block(tx, alex, data::block_placed_by(item).value()));
    if (!holder) {
      return;
    }
    EXPECT_NE(held_by(tx, alex, Hand::main).item, item);
    const PlacedBlock block = placed_at(tx, perch);
    EXPECT_EQ(fitted_to_neighbours(tx, perch, block.state), block.state);
    destroy_block(tx, perch);
    EXPECT_TRUE(is_gone(tx));
    for (const Face side : all_faces) {
      EXPECT_TRUE(perch.beside(side) == *holder || data::is_air(state_at(tx, perch.beside(side))));
    }
    const std::multiset<Item> dug = drops(tx);

    // The same place in the same tick gives the same luck.
    place_somehow(tx, item);
    change_block(tx, *holder, BlockState::air);
    if (!can_stand(tx, block) && !behaviour_of(block.state).topples) {
      EXPECT_TRUE(is_gone(tx));
      EXPECT_EQ(drops(tx), dug);
    }
    clear(tx);
  }
};

TEST_F(EveryBlock, PlacesStaysBreaksAndPopsOnce) {
  edit([&](Tx& tx) {
    for (std::size_t id = 0; id < data::item_count; ++id) {
      if (data::block_placed_by(static_cast<Item>(id))) {
        check(tx, static_cast<Item>(id));
      }
    }
  });
}

TEST_F(EveryBlock, FitsItsNeighboursAfterRandomBuildingAndBreaking) {
  constexpr std::array kit{items::stone,      items::oak_stairs, items::oak_fence, items::cobblestone_wall,
                           items::glass_pane, items::oak_door,   items::red_bed,   items::oak_fence_gate,
                           items::chest,      items::torch,      items::lantern,   items::oak_slab,
                           items::vine,       items::bell,       items::peony,     items::grass_block,
                           items::snow,       items::rail,       items::ladder,    items::pale_moss_carpet};
  const auto cell = [](int index) { return spot + BlockPos{index % 3 - 1, index / 9, index / 3 % 3 - 1}; };
  constexpr int cells = 27;
  Random random = view().random("building", 1);
  int built = 0;
  edit([&](Tx& tx) {
    for (int step = 0; step < 1500 && !HasFailure(); ++step) {
      const BlockPos at = cell(random.below(cells));
      if (random.below(4) == 0) {
        destroy_block(tx, at, {.drops = false});
      } else {
        const Item item = kit[random.below(kit.size())];
        const Face face = all_faces[random.below(all_faces.size())];
        const Rotation look{static_cast<float>(random.below(360)), static_cast<float>(random.between(-90, 90))};
        click(tx, item, at, face, look);
        built += held_by(tx, alex, Hand::main).empty() ? 1 : 0;
      }
      for (int index = 0; index < cells; ++index) {
        const PlacedBlock block = placed_at(tx, cell(index));
        // As in the game, a single chest waits to be asked, and a bell does not look again after it has moved.
        if (!is(block.state, blocks::chest) && !is(block.state, blocks::bell)) {
          EXPECT_EQ(data::state_text(fitted_to_neighbours(tx, block.at, block.state)), data::state_text(block.state));
        }
      }
    }
  });
  EXPECT_GT(built, 100);
}

}  // namespace
}  // namespace orrery::testing
