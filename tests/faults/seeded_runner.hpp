#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "runtime/base/random.hpp"
#include "tests/actors/support/test_node.hpp"

namespace orrery::testing {

/// Runs the real actors on the calling thread, in an order that a seed chooses. Destroying it is a crash: the letters
/// that are waiting, commits among them, are never read.
class SeededRunner : public Runner, private actors::ActorSystem {
 public:
  /// While `*delaying`, actors now and then get no turn for a while.
  SeededRunner(std::uint64_t seed, const bool* delaying) : random_(seed), delaying_(delaying) {}
  ~SeededRunner() override;

  actors::ActorSystem& system() override { return *this; }
  void run() override;
  /// The two halves of `run`, for one who runs several in turns. `step` reads one letter, and says if there was one.
  void choose_delays();
  bool step();

 private:
  struct Queue;

  std::shared_ptr<actors::Mailbox> make_mailbox(actors::ActorSpec spec) override;

  Random random_;
  const bool* delaying_;
  std::vector<std::shared_ptr<Queue>> queues_;
};

}  // namespace orrery::testing
