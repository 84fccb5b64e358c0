// What the actors may rely on, whether the store is PostgreSQL or its double.
#include "runtime/base/random.hpp"
#include "tests/runtime/postgres/cluster_store.hpp"
#include "tests/runtime/storage/contents.hpp"
#include "tests/runtime/support/memory_cluster.hpp"
#include "tests/runtime/support/test_storage.hpp"

namespace orrery {
namespace {

using testing::MemoryCluster;

struct InMemory {
  testing::TestStorage records;
  MemoryCluster cluster{records, [] { return Nanoseconds{0}; }};

  StoreNode node() {
    const std::shared_ptr view = cluster.view();
    return {view, view};
  }
};

struct InPostgres {
  std::string url = testing::TestPostgres::shared().url_of(testing::TestPostgres::shared().create_database());

  StoreNode node() const { return StoreNode::on(url); }
};

class ClusterContract : public ::testing::TestWithParam<std::string> {
 protected:
  StoreNode node() { return postgres_ ? postgres_->node() : memory_.node(); }

  InMemory memory_;
  std::optional<InPostgres> postgres_ = GetParam() == "postgres" ? std::optional(InPostgres{}) : std::nullopt;
  StoreNode a_ = node().joined_as("a");
  StoreNode b_ = node().joined_as("b");
};

INSTANTIATE_TEST_SUITE_P(Both, ClusterContract, ::testing::Values("postgres", "memory"),
                         [](const auto& test) { return test.param; });

TEST_P(ClusterContract, AnOwnerThatWakesAfterATakeoverWritesNothing) {
  const Lease old = a_.acquire(lobby).value();
  a_.save(old, putting("chest", {1}));
  HeldSave frozen(*a_.storage, {{old}}, Batch{.erased_prefixes = {""}, .writes = {{"stale", Bytes{1}}}});
  a_.lapse();
  EXPECT_EQ(b_.acquire(lobby), std::nullopt);
  EXPECT_EQ(b_.renew()->lapsed, std::vector{a_.member.tenure});
  b_.registry->evict(a_.member.tenure);
  const Lease taken = b_.acquire(lobby).value();
  EXPECT_EQ(taken.epoch, old.epoch + 1);

  EXPECT_THROW(frozen.finish(), StorageError);
  b_.save(taken, putting("chest", {2}));
  EXPECT_THROW(a_.save(old, putting("chest", {3})), LeaseLost);
  EXPECT_EQ(a_.renew(), std::nullopt);
  EXPECT_EQ(a_.acquire(arena), std::nullopt);
  EXPECT_EQ(contents(*a_.storage), (Contents{{"chest", {2}}}));
}

TEST_P(ClusterContract, OneStaleLeaseRefusesACommitBeforeItIsPrepared) {
  const Lease kept = a_.acquire(lobby).value();
  const Lease old = a_.acquire(arena).value();
  a_.registry->release(old);
  const Lease again = a_.acquire(arena).value();
  a_.registry->release(old);
  const auto never = [](Storage& /*current*/) -> Batch { throw std::logic_error("prepared"); };
  EXPECT_THROW(a_.storage->transact({{kept, old}}, never), LeaseLost);
  EXPECT_THROW(a_.storage->transact({{old, again}}, never), LeaseLost);
  EXPECT_THROW(a_.storage->transact({{kept, again}}, never), std::logic_error);
  a_.save(again, putting("key", {1}));
  EXPECT_EQ(b_.storage->read("key"), Bytes{1});
}

TEST_P(ClusterContract, AMemberThatRenewsInTimeIsNotEvicted) {
  const Lease seat = a_.acquire(LeaseId::seat).value();
  a_.lapse();
  EXPECT_EQ(a_.renew(), (Census{{a_.member, b_.member}, {}, seat}));
  b_.registry->evict(a_.member.tenure);
  EXPECT_EQ(a_.acquire(LeaseId::seat), seat);
  a_.registry->leave(a_.member.tenure);
  EXPECT_EQ(b_.renew(), (Census{{b_.member}}));
  EXPECT_TRUE(b_.registry->holders().empty());
}

TEST_P(ClusterContract, OnlyTheSeatsHolderGivesLeases) {
  const Lease seat = a_.acquire(LeaseId::seat).value();
  const Lease given = b_.acquire(lobby, seat).value();
  a_.registry->release(seat);
  EXPECT_EQ(b_.acquire(lobby, seat), given);
  EXPECT_EQ(b_.acquire(arena, seat), std::nullopt);
  EXPECT_EQ(a_.registry->holders(), (std::map<LeaseId, Tenure>{{lobby, b_.member.tenure}}));
}

TEST_P(ClusterContract, ANameOrAnotherVersionIsRefusedWhileItsMemberLives) {
  StoreNode late = node();
  EXPECT_EQ(refusal_in(late.try_to_join("b")), "a node named b is already running, at 10.0.0.1:25590");
  a_.registry->leave(a_.member.tenure);
  EXPECT_EQ(refusal_in(late.try_to_join("c", "2")),
            "node b runs version 1, and cannot work with c, which runs version 2");
  b_.lapse();
  ASSERT_TRUE(late.try_to_join("o'brien; é", "2"));
  EXPECT_EQ(b_.renew(), std::nullopt);
  EXPECT_EQ(late.renew()->members, std::vector{late.member});
}

TEST_P(ClusterContract, JoiningAgainEndsTheEarlierTenure) {
  const Lease old = a_.acquire(lobby).value();
  EXPECT_GT(*a_.try_to_join("a"), b_.member.tenure);
  EXPECT_THROW(a_.save(old, {}), LeaseLost);
  b_.lapse();
  const StoreNode restarted = node().joined_as("b");
  EXPECT_NE(restarted.member.node, b_.member.node);
  EXPECT_EQ(a_.renew()->members, (std::vector{a_.member, restarted.member}));
}

TEST_P(ClusterContract, ASaveUnderWayHoldsUpNoHeartbeatReadOrOtherLease) {
  const Lease seat = a_.acquire(LeaseId::seat).value();
  const Lease lease = a_.acquire(lobby).value();
  HeldSave save(*a_.storage, {{seat, lease}}, putting("key", {1}));
  EXPECT_TRUE(a_.renew());
  EXPECT_EQ(a_.storage->read("key"), std::nullopt);
  EXPECT_EQ(b_.acquire(lobby, seat), std::nullopt);
  b_.registry->release(b_.acquire(arena, seat).value());
  save.finish();
  EXPECT_EQ(b_.storage->read("key"), Bytes{1});
}

TEST_P(ClusterContract, ChangesToWhatNodesShareAreNeverLost) {
  constexpr std::uint8_t rounds = 40;
  a_.storage->commit({.writes = {{"holders/x", Bytes{0}}, {"world", Bytes{0}}}});
  const auto count_up = [](const StoreNode& node) {
    for (int round = 0; round < rounds; ++round) {
      for (const auto& [claims, key] : {std::pair{Claims{}, "holders/x"}, {Claims{.touched = {arena}}, "world"}}) {
        node.storage->transact(claims, [key](Storage& now) {
          return putting(key, {static_cast<std::uint8_t>(now.read(key)->at(0) + 1)});
        });
      }
    }
  };
  auto other = std::async(std::launch::async, count_up, b_);
  count_up(a_);
  other.get();
  EXPECT_EQ(contents(*a_.storage), (Contents{{"holders/x", {2 * rounds}}, {"world", {2 * rounds}}}));
}

/// One random call, and all that can be seen of its outcome.
std::string play(std::vector<StoreNode>& nodes, std::vector<Lease>& leases, Random random) {
  StoreNode& node = nodes[random.below(nodes.size())];
  const Tenure anyone = nodes[random.below(nodes.size())].member.tenure;
  const Lease lease = leases[leases.size() - 1 - random.below(std::min<std::size_t>(leases.size(), 4))];
  switch (random.below(10)) {
    case 0:
      return refusal_in(node.try_to_join(std::string(1, "abc"[random.below(3)])));
    case 1:
      node.lapse();
      return "lapsed";
    case 2:
      node.registry->evict(anyone);
      return "evicted";
    case 3:
      node.registry->release(lease);
      return "released";
    case 4: {
      const Census census = node.renew().value_or(Census{});
      return ::testing::PrintToString(std::tuple(census.members.size(), census.lapsed, census.seat.has_value()));
    }
    case 5:
    case 6:
      try {
        node.save(lease, putting("key", {1}));
        return "saved";
      } catch (const LeaseLost& lost) {
        return lost.what();
      }
    default:
      const auto seat = lease.id == LeaseId::seat && lease.epoch != 0 ? std::optional(lease) : std::nullopt;
      const auto got = node.acquire(static_cast<LeaseId>(random.below(3)), seat);
      return got ? std::to_string(leases.emplace_back(*got).epoch) : "refused";
  }
}

TEST(MemoryCluster, AnswersRandomCallsAsPostgresDoes) {
  InMemory memory;
  const InPostgres postgres;
  std::vector doubles{memory.node(), memory.node(), memory.node()};
  std::vector reals{postgres.node(), postgres.node(), postgres.node()};
  std::vector<Lease> double_leases(1);
  std::vector<Lease> real_leases(1);
  int saves = 0;
  for (std::uint64_t seed = 1; seed <= 600; ++seed) {
    const std::string outcome = play(reals, real_leases, Random(scramble(seed)));
    ASSERT_EQ(play(doubles, double_leases, Random(scramble(seed))), outcome) << seed;
    ASSERT_EQ(memory.cluster.holders(), reals[0].registry->holders()) << seed;
    saves += outcome == "saved" ? 1 : 0;
  }
  EXPECT_GT(saves, 10);
}

TEST(MemoryCluster, FailsOneViewBeforeOrAfterTheEffectAndKeepsItsOwnTime) {
  testing::TestStorage records;
  Nanoseconds now = 0;
  MemoryCluster cluster(records, [&now] { return now; });
  const auto view = cluster.view();
  const Tenure tenure = *view->join({.node = view->take_node_id()}, second);
  view->fail_all(MemoryCluster::Failure::before);
  EXPECT_THROW(view->commit(putting("before", {1})), StorageError);
  view->fail_all(MemoryCluster::Failure::after);
  EXPECT_THROW(view->commit(putting("after", {1})), StorageError);
  EXPECT_EQ(contents(*cluster.view()), (Contents{{"after", {1}}}));
  EXPECT_TRUE(cluster.census().lapsed.empty());
  now = second;
  EXPECT_EQ(cluster.census().lapsed, std::vector{tenure});
}

}  // namespace
}  // namespace orrery
