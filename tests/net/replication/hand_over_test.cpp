#include <algorithm>
#include <tuple>

#include "tests/net/replication/random_play.hpp"
#include "tests/worlds/support/fairground.hpp"
#include "tests/worlds/support/menagerie.hpp"
#include "worlds/data/effect_names.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery::testing {
namespace {

/// Whatever clients are sent, by connection, visit and kind. The order of entities within a tick is left out.
class Transcript {
 public:
  void add(const net::Delivery& delivery) {
    for (const net::Recipient& to : delivery.recipients) {
      const auto note = [&](int kind, Bytes body) { lines.emplace(to.connection, to.visit, kind, std::move(body)); };
      if (to.entrance || to.farewell || to.chunk_batch) {
        note(-1, {to.entrance.has_value(), to.farewell, to.chunk_batch});
      }
      for (const net::Slice slice : to.slices) {
        for (Packet& packet : packets_in(ByteSpan(*delivery.blobs.at(slice.blob)).subspan(slice.offset, slice.size))) {
          if (packet.id == net::PlayToClient::entity_destroy) {
            std::ranges::sort(packet.body);
          }
          note(static_cast<int>(packet.id), std::move(packet.body));
        }
      }
    }
  }

  std::multiset<std::tuple<ConnectionId, std::uint32_t, int, Bytes>> lines;
};

/// Random play in a busy world, with clients that are slow to take their chunks.
class MovingWorld : public RandomPlay {
 protected:
  void open_fair() {
    seat_players();
    stage_.world.load({0, 0}, 1);
    stage_.edit(GetParam() % 2 == 0 ? build_fairground : build_menagerie);
  }

  void step() {
    Stage::Seat& seat = *pick(seats_);
    const EntityId player = stage_.id_of(seat);
    if (random_.below(4) > 0 || player == EntityId::none || is_dead(stage_.world.view(), player)) {
      return play_one_step();
    }
    seat.chunks_per_tick = pick(std::array{1.5F, 7.0F, 64.0F});
    stage_.edit([&](Tx& tx) { meddle(tx, player); });
  }

 private:
  void meddle(Tx& tx, EntityId player) {
    const Vec3 here = tx.get<Body>(player).position;
    switch (random_.below(6)) {
      case 0:
        mount(tx, player, tx.spawn(make_entity(entity_kinds::minecart, {here})));
        return;
      case 1:
        return dismount(tx, player);
      case 2:
        add_effect(tx, player, {pick(std::array{effects::speed, effects::glowing}), random_.between(1, 30)});
        return;
      case 3:
        return set_weather(tx, pick(std::array{Weather::clear, Weather::rain}));
      case 4:
        return set_game_mode(tx, player, pick(std::array{GameMode::survival, GameMode::creative}));
      default:
        tx.put_row(Uuid{1, 1}, LocalBar{.center = here, .range_blocks = random_.fraction() * 30});
    }
  }
};

TEST_P(MovingWorld, SendsEachClientWhatAWorldThatStaysWould) {
  net::Replicator stayed(stage_.world.view().info(), {.view_distance = 3});
  Transcript expected;
  Transcript got;
  int moves = 0;
  stage_.on_tick = [&](const SealedTick& tick, auto updates) { expected.add(stayed.consume(tick, updates).delivery); };
  stage_.on_delivery = [&](const net::Delivery& delivery) { got.add(delivery); };
  stage_.on_caught_up = [&] {
    decltype(got.lines) differences;
    std::ranges::set_symmetric_difference(got.lines, expected.lines, std::inserter(differences, differences.end()));
    EXPECT_EQ(differences, decltype(differences)()) << "on tick " << stage_.world.view().tick();
    got = expected = {};
    if (random_.below(3) == 0) {
      stage_.hand_over(3);
      ++moves;
    }
  };
  open_fair();
  play([this] { step(); });
  EXPECT_GT(moves, 40);
}

INSTANTIATE_TEST_SUITE_P(Seeds, MovingWorld, ::testing::Range(1, 5));

TEST(HandOver, TellsClientsOfAnotherViewDistanceAndSendsOnlyTheDifference) {
  Stage stage(2);
  Stage::Seat& seat = stage.join("Alex");
  for (const auto& [distance, sent, forgotten] : {std::tuple(3, 24U, 0U), {3, 0U, 0U}, {2, 0U, 24U}}) {
    stage.hand_over(distance);
    stage.settle();
    stage.expect_true_picture(seat);
    EXPECT_EQ(seat.client.got(net::PlayToClient::map_chunk).size(), sent);
    EXPECT_EQ(seat.client.got(net::PlayToClient::unload_chunk).size(), forgotten);
    const std::vector<Packet> told = seat.client.got(net::PlayToClient::update_view_distance);
    ASSERT_EQ(told.size(), sent + forgotten > 0 ? 1 : 0);
    EXPECT_TRUE(told.empty() || ByteReader(told[0].body).varint() == distance);
    seat.client.received.clear();
  }
}

TEST(HandOver, KeepsWaitingForAnUnansweredBatch) {
  Stage stage(3);
  Stage::Seat& seat = stage.enter("Alex");
  seat.chunks_per_tick.reset();
  stage.tick(5);
  const std::size_t held = seat.client.chunks.size();
  stage.hand_over(3);
  stage.tick(5);
  EXPECT_EQ(seat.client.chunks.size(), held);
  seat.chunks_per_tick = 64;
  stage.settle();
  stage.expect_true_picture(seat);
  EXPECT_EQ(seat.client.got(net::PlayToClient::map_chunk).size(), 49);
}

TEST(HandOver, BeforeAnyTickIsAPlainStart) {
  Scenario world;
  world.join("Alex");
  const Bytes notes = net::Replicator(world.view().info(), {}).hand_over().notes;
  const net::Replicated first = net::Replicator(world.view().info(), {}).take_over(*world.baseline_elsewhere(), notes);
  EXPECT_TRUE(first.delivery.recipients.at(0).entrance);
  EXPECT_TRUE(first.demand.afresh);
}

TEST(HandOver, RefusesNotesThatAreDamagedOrOfAnotherTick) {
  Scenario world("flat", {.simulation_distance = 1});
  const EntityId player = world.join("Alex");
  world.edit(
      [&](Tx& tx) { tx.spawn(make_entity(entity_kinds::pig, {tx.get<Body>(player).position + Vec3{0, 9, 0}})); });
  world.tick(2);
  const net::ReplicationSettings settings{.view_distance = 2, .move_interval_ticks = 1000};
  net::Replicator old(world.view().info(), settings);
  for (const auto& tick : world.history()) {
    old.consume(*tick, {});
  }
  const Bytes notes = old.hand_over().notes;
  const auto baseline = world.baseline_elsewhere();
  world.tick();
  const auto is_refused = [&](const SealedTick& from, ByteSpan given) {
    net::Replicator successor(world.view().info(), settings);
    try {
      successor.take_over(from, given);
    } catch (const MalformedData&) {
      return true;
    }
    successor.consume(*world.history().back(), {});
    return false;
  };

  EXPECT_FALSE(is_refused(*baseline, notes));
  EXPECT_TRUE(is_refused(*world.baseline_elsewhere(), notes));
  for (std::size_t index = 0; index < notes.size(); ++index) {
    EXPECT_TRUE(is_refused(*baseline, ByteSpan(notes).first(index)));
    // Another value may pass, but must do no harm.
    Bytes damaged = notes;
    damaged[index] ^= 0xffU;
    is_refused(*baseline, damaged);
  }
}

}  // namespace
}  // namespace orrery::testing
