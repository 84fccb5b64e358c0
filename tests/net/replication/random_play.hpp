#pragma once

#include <gtest/gtest.h>

#include "tests/net/replication/stage.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/window.hpp"

namespace orrery::testing {

inline constexpr std::array some_blocks{blocks::air, blocks::stone, blocks::torch, blocks::glass, blocks::chest};
inline constexpr std::array some_items{items::diamond, items::dirt, items::iron_helmet};

/// Three players who do anything at all, often in the same tick, and often at the edge of each other's view.
class RandomPlay : public ::testing::TestWithParam<int> {
 protected:
  void seat_players() {
    for (const char* name : {"Alex", "Sam", "Kai"}) {
      seats_.push_back(&stage_.join(name));
    }
  }

  void play_one_step() {
    Stage::Seat& seat = *pick(seats_);
    const EntityId player = stage_.id_of(seat);
    if (player == EntityId::none || is_dead(stage_.world.view(), player)) {
      return player == EntityId::none ? stage_.tick() : stage_.act(seat, actions::Respawn{});
    }
    const Vec3 here = stage_.world.view().get<Body>(player).position;
    const auto edit = [&](auto change) { stage_.edit([&](Tx& tx) { (this->*change)(tx, player, here); }); };
    switch (random_.below(10)) {
      case 0:
        return stage_.teleport(pick(stage_.world.view().entities_with<Identity>()), near({0, -60, 0}, 40));
      case 1:
        return stage_.world.act(player, actions::Move{near(here, 0.4), Rotation{random_.below(720) - 360.0F, 0}, true});
      case 2:
        return stage_.world.act(player, pick(std::vector<Action>{actions::Sneak{random_.below(2) == 0},
                                                                 actions::SwapHands{}, actions::DropHeld{}}));
      case 3:
      case 4:
        return use_window(seat);
      case 5:
        return edit(&RandomPlay::build);
      case 6:
        return edit(&RandomPlay::populate);
      case 7:
        return edit(&RandomPlay::supply);
      case 8:
        return stage_.change_settings(seat, {.view_distance = random_.between(2, 3)});
      default:
        return stage_.edit([&](Tx& tx) { kill(tx, pick(tx.entities_with<Identity>())); });
    }
  }

  /// Calls `step` some hundred times, and checks every client now and then.
  void play(auto&& step) {
    for (int round = 0; round < 8 && !HasFailure(); ++round) {
      for (int count = 0; count < 25; ++count) {
        step();
      }
      stage_.settle();
      for (Stage::Seat* seat : seats_) {
        stage_.expect_true_picture(*seat);
        seat->client.received.clear();
      }
    }
  }

  template <class Options>
  typename Options::value_type pick(const Options& options) {
    return options[random_.below(static_cast<int>(options.size()))];
  }

  Stage stage_{3};
  std::vector<Stage::Seat*> seats_;
  Random random_{static_cast<std::uint64_t>(GetParam())};

 private:
  Vec3 near(Vec3 at, double blocks) {
    return at + Vec3{random_.fraction() * 2 - 1, 0, random_.fraction() * 2 - 1} * blocks;
  }

  ItemStack any_stack() {
    const Item item = pick(some_items);
    return {item, item == items::iron_helmet ? 1 : random_.between(1, 64)};
  }

  void use_window(Stage::Seat& seat) {
    ModelClient& client = seat.client;
    if (client.window != 0 && random_.below(6) == 0) {
      return stage_.act(seat, actions::CloseWindow{std::exchange(client.window, 0)});
    }
    const int size = static_cast<int>(client.slots.size());
    const ItemStack guess = any_stack();
    const actions::SlotClaim claim{random_.between(-1, size - 1), guess.item, guess.count};
    client.predict(claim);
    const auto mode = random_.below(2) == 0 ? actions::Click::Mode::pick_up : actions::Click::Mode::quick_move;
    const int slot = random_.below(2) == 0 ? random_.below(size) : size - random_.between(7, 10);
    stage_.act(seat, actions::Click{client.window, client.state_id, slot, random_.below(2), mode, {claim}});
  }

  void build(Tx& tx, EntityId /*player*/, Vec3 here) {
    const BlockPos corner = block_at(near(here, 30) + Vec3{0, random_.fraction() * 40 - 2, 0});
    const int side = pick(std::array{1, 1, 3, 14});
    const BlockState state = data::default_state(side > 3 ? blocks::stone : pick(some_blocks));
    for (int index = 0; index < side * side * side; ++index) {
      const BlockPos at{corner.x + index % side, corner.y + index / side / side, corner.z + index / side % side};
      if (tx.block(at) && at.y >= tx.min_y()) {
        change_block(tx, at, state, changes::silent);
      }
    }
  }

  void populate(Tx& tx, EntityId /*player*/, Vec3 here) {
    for (int count = 0; count < 3; ++count) {
      const Vec3 at = near(here, count == 0 ? 2 : 50) + Vec3{0, 2, 0};
      if (tx.column(chunk_at(at)) != nullptr) {
        tx.spawn(count == 2 ? make_entity(entity_kinds::pig, {at}) : make_item(any_stack(), at, near({}, 0.5), 0));
      }
    }
  }

  void supply(Tx& tx, EntityId player, Vec3 here) {
    give(tx, player, any_stack());
    const BlockPos at = block_at(here + Vec3{0, 3, 0});
    change_block(tx, at, data::default_state(blocks::barrel), changes::silent);
    orrery::open_window(tx, player, MenuKind::chest, {at});
  }
};

}  // namespace orrery::testing
