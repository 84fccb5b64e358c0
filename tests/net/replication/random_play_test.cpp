#include "tests/net/replication/random_play.hpp"

namespace orrery::testing {
namespace {

TEST_P(RandomPlay, LeavesEveryClientWithTheTruePicture) {
  seat_players();
  play([this] { play_one_step(); });
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, ::testing::Range(1, 7));

}  // namespace
}  // namespace orrery::testing
