#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "actors/system/actor.hpp"
#include "runtime/telemetry/status.hpp"

namespace orrery::actors {

/// Runs mailboxes and knows those that are open. CAF runs them in the server, and a seeded scheduler in simulations.
class ActorSystem {
 public:
  virtual ~ActorSystem() = default;

  template <class A>
  Ref<A> spawn(ActorSpec spec) {
    return Ref<A>(add(std::move(spec)));
  }

  /// In the order of their spawning.
  std::vector<std::shared_ptr<Mailbox>> mailboxes() const;
  /// By kind, in the order of the alphabet.
  std::vector<ActorTotals> totals() const;
  void close_all();
  /// Makes an actor throw, after the letters that it has now. False if none has this name.
  bool crash(const std::string& name) const;
  /// Those that are waiting or being read. Timers do not count.
  std::int64_t letters_under_way() const { return letters_under_way_; }

 protected:
  virtual std::shared_ptr<Mailbox> make_mailbox(ActorSpec spec) = 0;

 private:
  friend class Mailbox;

  std::shared_ptr<Mailbox> add(ActorSpec spec);
  void remove(const Mailbox* mailbox);

  mutable std::mutex mutex_;
  std::unordered_map<const Mailbox*, std::pair<std::uint64_t, std::shared_ptr<Mailbox>>> open_;
  /// What the closed mailboxes had counted.
  std::map<std::string, ActorTotals> retired_;
  std::uint64_t spawned_ = 0;
  bool closing_ = false;
  std::atomic<std::int64_t> letters_under_way_ = 0;
};

}  // namespace orrery::actors
