#pragma once

#include <memory>

#include "actors/system/actor_system.hpp"

namespace orrery::actors {

/// Each mailbox is a CAF actor, and the clock is CAF's. Only this class's source includes CAF.
class CafSystem : public ActorSystem, public Clock {
 public:
  explicit CafSystem(int workers);
  /// Ends every actor, and waits for the letters in hand.
  ~CafSystem() override;

  /// Returns once every actor has been closed and has read its last letter.
  void wait_for_the_end();

  Nanoseconds now() const override { return steady_now(); }
  void post_at(Nanoseconds moment, std::shared_ptr<Mailbox> mailbox, Letter letter) override;

 private:
  std::shared_ptr<Mailbox> make_mailbox(ActorSpec spec) override;

  struct Caf;
  std::unique_ptr<Caf> caf_;
};

}  // namespace orrery::actors
