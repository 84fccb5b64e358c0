#include <gtest/gtest.h>

#include "tests/actors/support/stored.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/commands/tasks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/store/world_log.hpp"
#include "worlds/tick/strikes.hpp"

namespace orrery::testing {
namespace {

template <class Wanted>
std::vector<Wanted> reported(const TickOutputs& outputs) {
  std::vector<Wanted> found;
  for (const Report& report : outputs.reports) {
    if (const auto* match = std::get_if<Wanted>(&report)) {
      found.push_back(*match);
    }
  }
  return found;
}

class Containment : public ::testing::Test {
 protected:
  Containment() {
    const Uuid alex_uuid = host.log_in("Alex", 1);
    const Uuid steve_uuid = host.log_in("Steve", 2);
    for (int tick = 0; tick < 5; ++tick) {
      host.tick();
    }
    alex = view.entity_with(alex_uuid);
    steve = view.entity_with(steve_uuid);
    edit([this](Tx& tx) {
      give(tx, alex, {items::diamond, 10});
      for (const EntityId player : {alex, steve}) {
        tx.set(player, ClientSync{.teleport_confirmed = true, .loaded = true, .ticks_here = 100});
      }
    });
    host.tick();
  }

  void edit(const std::function<void(Tx&)>& change) { host.world().edit(change); }
  void make_throw(WorkItem item, int times) {
    edit([&](Tx& tx) { tx.put_row(item, InjectedFault{times}); });
  }
  EntityId falling_pig() {
    EntityId pig{};
    edit([&pig](Tx& tx) {
      pig = tx.spawn(make_entity(entity_kinds::pig, {{8, 100, 8}, {}}));
      tx.set(pig, Body{{8, 100, 8}, {0, -1, 0}});
    });
    return pig;
  }

  TestStorage storage;
  HostedWorld host{storage, world_info(1)};
  const View& view = host.world().view();
  EntityId alex{};
  EntityId steve{};
};

TEST_F(Containment, AnEntityThatFailsThreeTicksInARowIsQuarantinedUnmovedWhileOthersCarryOn) {
  const EntityId bad = falling_pig();
  const EntityId good = falling_pig();
  const Uuid uuid = view.get<Identity>(bad).uuid;
  make_throw(work_item(bad), 100);
  for (int strike = 1; strike <= 3; ++strike) {
    const TickOutputs outputs = host.tick();
    ASSERT_EQ(outputs.failures.size(), 1U);
    EXPECT_TRUE(
        outputs.failures[0].unit.starts_with("pig " + std::to_string(static_cast<int>(bad)) + " (" + to_string(uuid)));
    EXPECT_EQ(outputs.failures[0].consequence, strike == 3 ? "quarantined" : "");
  }
  EXPECT_EQ(view.find<Body>(bad), nullptr);
  EXPECT_EQ(view.row<Quarantined>(uuid)->entity.body->position.y, 100);
  EXPECT_LT(view.get<Body>(good).position.y, 98);
  EXPECT_TRUE(host.tick().failures.empty());
}

TEST_F(Containment, AGoodTickResetsTheStrikes) {
  const EntityId pig = falling_pig();
  for (int round = 0; round < 3; ++round) {
    make_throw(work_item(pig), 2);
    EXPECT_EQ(host.tick().failures.size() + host.tick().failures.size() + host.tick().failures.size(), 2U);
  }
  EXPECT_NE(view.find<Body>(pig), nullptr);
}

TEST_F(Containment, AFailingPlayerPicksUpNothingSendsNothingAndIsDisconnectedWithEverything) {
  edit([this](Tx& tx) {
    tx.set(steve, Body{{12, -60, 12}});
    tx.spawn(make_item({items::diamond, 5}, view.get<Body>(alex).position, {}, 0));
  });
  make_throw(work_item(alex), 100);
  for (int strike = 1; strike <= 3; ++strike) {
    const TickOutputs outputs = host.tick();
    EXPECT_TRUE(outputs.sealed->log.lane<Event>().empty());
    EXPECT_EQ(reported<reports::Kicked>(outputs).size(), strike == 3 ? 1U : 0U);
  }
  EXPECT_EQ(view.get<Inventory>(alex).held(Hand::main).count, 10);
  host.send(inputs::Logout{uuid_of("Alex")});
  storage.commit(changes_to_catalog(view.info()).encoded());
  host.tick();
  const Audit audit = stored(storage);
  EXPECT_EQ(audit.holdings.at(WorldId::none).items.at(items::diamond), 10);
  EXPECT_EQ(audit.total(items::diamond), 15);
}

TEST_F(Containment, AFailedInputEndsOnlyItsPhaseAndThoseBehindItRunNextTickInOrder) {
  const EntityId pig = falling_pig();
  // Without a stance, sneaking throws.
  edit([this](Tx& tx) { tx.erase<Stance>(alex); });
  host.send(inputs::Acted{uuid_of("Steve"), actions::Chat{"one"}});
  host.send(inputs::Acted{uuid_of("Alex"), actions::Sneak{true}});
  host.send(inputs::Acted{uuid_of("Steve"), actions::Chat{"two"}});
  const TickOutputs failing = host.tick();
  ASSERT_FALSE(failing.failures.empty());
  EXPECT_EQ(failing.failures[0].phase, Phase::input);
  EXPECT_EQ(reported<reports::Chatted>(failing).size(), 1U);
  EXPECT_LT(view.get<Body>(pig).position.y, 100);

  edit([this](Tx& tx) { tx.set(alex, Stance{}); });
  host.send(inputs::Acted{uuid_of("Steve"), actions::Chat{"three"}});
  const auto said = reported<reports::Chatted>(host.tick());
  ASSERT_EQ(said.size(), 2U);
  EXPECT_EQ(said[0].message + " " + said[1].message, "two three");
  EXPECT_FALSE(view.get<Stance>(alex).sneaking);
}

TEST_F(Containment, TheSenderOfThreeFailedInputsIsDisconnected) {
  for (int strike = 1; strike <= 3; ++strike) {
    edit([this](Tx& tx) { tx.erase<Stance>(alex); });
    host.send(inputs::Acted{uuid_of("Alex"), actions::Sneak{true}});
    EXPECT_EQ(reported<reports::Kicked>(host.tick()).size(), strike == 3 ? 1U : 0U);
    edit([this](Tx& tx) { tx.set(alex, Stance{}); });
    host.tick();
  }
}

TEST_F(Containment, ATaskThatThrowsIsAnsweredAndTheNextRuns) {
  host.send(Order{RequestId{1}, std::nullopt, std::make_shared<const Task>(Task{tasks::Give{{items::diamond, 1}}})});
  host.send(Order{RequestId{2}, std::nullopt, std::make_shared<const Task>(Task{tasks::ListQuarantine{}})});
  EXPECT_EQ(reported<reports::OrderFailed>(host.tick()).at(0).request, RequestId{1});
  EXPECT_EQ(reported<reports::OrderDone>(host.tick()).at(0).request, RequestId{2});
}

TEST_F(Containment, ATravellerWhoCannotArriveIsQuarantined) {
  EntityData twin = view.data_of(falling_pig());
  twin.id = EntityId::none;
  host.deliver(std::make_shared<const Parcel>(Parcel{WorldId{2}, 1, {WorldId{1}}, twin}));
  host.tick();
  host.tick();
  EXPECT_EQ(host.tick().failures.at(0).consequence, "quarantined");
  EXPECT_TRUE(view.rows<Arrival>().empty());
  EXPECT_EQ(view.rows<Quarantined>().size(), 1U);
}

TEST_F(Containment, AThrowInAPhaseEndsThatPhaseAlone) {
  const EntityId pig = falling_pig();
  make_throw({WorkItem::Kind::phase, static_cast<std::uint64_t>(Phase::entities)}, 1);
  edit([this](Tx& tx) { tx.set(alex, Leaving{{WorldId{2}}}); });
  const TickOutputs outputs = host.tick();
  EXPECT_EQ(outputs.failures.at(0).phase, Phase::entities);
  EXPECT_EQ(view.get<Body>(pig).position.y, 100);
  EXPECT_EQ(reported<reports::ParcelSent>(outputs).size(), 1U);
  host.tick();
  EXPECT_LT(view.get<Body>(pig).position.y, 100);
}

TEST_F(Containment, DeathOnTheTickOfACrossingLeavesDropsAndNoTraveller) {
  edit([this](Tx& tx) {
    tx.set(steve, Body{{12, -60, 12}});
    tx.set(alex, Leaving{{WorldId{2}}});
    kill(tx, alex);
  });
  EXPECT_TRUE(reported<reports::ParcelSent>(host.tick()).empty());
  EXPECT_TRUE(reported<reports::ParcelSent>(host.tick()).empty());
  ASSERT_EQ(view.entities_with<DroppedItem>().size(), 1U);
  EXPECT_TRUE(view.get<Inventory>(alex).held(Hand::main).empty());
}

TEST_F(Containment, AnUndoneUnitSendsNobodyAndAFailingEntityWaitsForAGoodTick) {
  EXPECT_ANY_THROW(edit([this](Tx& tx) {
    tx.set(alex, Leaving{{WorldId{2}}});
    throw std::runtime_error("after the portal");
  }));
  EXPECT_TRUE(reported<reports::ParcelSent>(host.tick()).empty());

  edit([this](Tx& tx) { tx.set(alex, Leaving{{WorldId{2}}}); });
  make_throw(work_item(alex), 1);
  EXPECT_TRUE(reported<reports::ParcelSent>(host.tick()).empty());
  EXPECT_EQ(reported<reports::ParcelSent>(host.tick()).size(), 1U);
}

}  // namespace
}  // namespace orrery::testing
