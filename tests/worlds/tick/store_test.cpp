#include <algorithm>
#include <type_traits>

#include <gtest/gtest.h>

#include "tests/worlds/support/scenario.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"

namespace orrery::testing {
namespace {

// A writer cannot be copied or moved out of its tick, nor be made from what other threads and worlds are given.
static_assert(!std::is_copy_constructible_v<Tx> && !std::is_move_constructible_v<Tx>);
static_assert(!std::is_constructible_v<Tx, View&> && !std::is_constructible_v<Tx, const WorldStore&>);

template <class T>
concept CanWrite = requires(T& access) { access.set_block(BlockPos{}, BlockState{}); };
static_assert(CanWrite<Tx> && !CanWrite<const Tx> && !CanWrite<View> && !CanWrite<SealedTick> && !CanWrite<Column>);

void expect_holds(const Section& section, const std::array<BlockState, cells_per_section>& model) {
  std::array<BlockState, cells_per_section> states{};
  section.copy_to(states);
  ASSERT_EQ(states, model);
  EXPECT_EQ(section.hash(), Section(model).hash());
  EXPECT_EQ(section.non_air_count(), std::count_if(model.begin(), model.end(), std::not_fn(data::is_air)));
  EXPECT_EQ(section.fluid_count(), std::count_if(model.begin(), model.end(), data::has_fluid));
}

TEST(Section, HoldsWhatWasWrittenThroughEveryPaletteSize) {
  Random random(1);
  for (const int variety : {2, 15, 17, 250, 300, 20'000}) {
    Section section;
    std::array<BlockState, cells_per_section> model{};
    for (int write = 1; write <= 6000; ++write) {
      const int cell = random.below(cells_per_section);
      model[cell] = static_cast<BlockState>(random.below(variety));
      section.set(cell, model[cell]);
      if (write % 1500 == 0) {
        expect_holds(section, model);
      }
    }
  }
}

TEST(Section, HashesBlocksAndTheirPlacesButNotHowTheyArePacked) {
  Section detour;
  detour.set(7, BlockState{9});
  Section elsewhere;
  elsewhere.set(8, BlockState{9});
  EXPECT_NE(detour.hash(), elsewhere.hash());
  detour.set(7, BlockState::air);
  EXPECT_EQ(detour.hash(), Section().hash());
}

TEST(Store, ASealedTickNeverChanges) {
  Scenario scenario;
  scenario.load({0, 0}, 1);
  scenario.edit([](Tx& tx) { tx.set_block({1, 1, 1}, BlockState{1}); });
  const auto frozen = scenario.history().back()->chunks.at(0).column;
  scenario.edit([](Tx& tx) { tx.set_block({1, 1, 1}, BlockState{2}); });
  EXPECT_EQ(frozen->block({1, 1, 1}), BlockState{1});
  EXPECT_EQ(scenario.view().block({1, 1, 1}), BlockState{2});
  // Its neighbour was the same Column.
  EXPECT_EQ(scenario.view().block({17, 1, 1}), BlockState::air);
}

std::vector<EntityId> found_by_looking_at_all(const View& view, const Box& box, std::optional<EntityKind> only) {
  std::vector<EntityId> found;
  for (const EntityId entity : view.entities_with<Identity>()) {
    const EntityKind kind = view.get<Identity>(entity).kind;
    const double half = data::width(kind) / 2;
    const Box body = Box{{-half, 0, -half}, {half, data::height(kind), half}}.moved(view.get<Body>(entity).position);
    if (body.intersects(box) && only.value_or(kind) == kind) {
      found.push_back(entity);
    }
  }
  return found;
}

TEST(Store, QueriesSeeEachMoveAtOnceAndAnswerInRuntimeIdOrder) {
  Scenario scenario;
  scenario.load({0, 0}, 1);
  Random random(2);
  const auto anywhere = [&random] {
    return Vec3{random.fraction() * 47 - 16, random.fraction() * 6, random.fraction() * 47 - 16};
  };
  const std::array kinds{entity_kinds::pig, entity_kinds::ghast, entity_kinds::bat};
  std::size_t found = 0;
  scenario.edit([&](Tx& tx) {
    std::vector<EntityId> living;
    for (int step = 0; step < 600; ++step) {
      if (const int choice = random.below(4); choice < 2 || living.empty()) {
        living.push_back(tx.spawn(make_entity(kinds[random.below(3)], {anywhere()})));
      } else if (const auto chosen = living.begin() + random.below(static_cast<int>(living.size())); choice == 2) {
        tx.set(*chosen, Body{anywhere()});
      } else {
        tx.remove(*chosen);
        living.erase(chosen);
      }
      const Vec3 corner = anywhere();
      const Box box = Box{corner, corner}.grown(Vec3{1, 1, 1} * (step % 50 == 0 ? 1e9 : random.fraction() * 6));
      const auto only = step % 2 == 0 ? std::optional(kinds[random.below(3)]) : std::nullopt;
      ASSERT_EQ(tx.entities_in(box, only), found_by_looking_at_all(tx, box, only));
      found += tx.entities_in(box, only).size();
    }
  });
  EXPECT_GT(found, 600U);
}

TEST(Store, WritesOutsideWhatIsLoadedThrow) {
  Scenario scenario;
  scenario.load({0, 0}, 0);
  EXPECT_ANY_THROW(scenario.edit([](Tx& tx) { tx.set_block({32, 0, 0}, BlockState{1}); }));
  EXPECT_ANY_THROW(scenario.edit([](Tx& tx) { tx.set_block({0, 320, 0}, BlockState{1}); }));
  EXPECT_ANY_THROW(scenario.edit([](Tx& tx) { tx.spawn(make_entity(entity_kinds::pig, {{-17, 0, 0}})); }));
  EXPECT_ANY_THROW(
      scenario.edit([](Tx& tx) { tx.spawn(make_entity(entity_kinds::pig, {{0, __builtin_nan(""), 0}})); }));
  EXPECT_ANY_THROW(scenario.edit([](Tx& tx) { tx.set(EntityId{77}, Health{}); }));
  EXPECT_EQ(scenario.view().entity_count(), 0U);
}

}  // namespace
}  // namespace orrery::testing
