#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "worlds/format/save_layout.hpp"

namespace orrery::actors {

/// In a cluster, these changes commit only while the lease is held.
Changes under(const std::optional<Lease>& lease, Changes changes);

/// A node's one ordered stream of commits. What is queued while a commit is under way merges into the next, so every
/// commit is a prefix of the stream, and a failing disk costs one copy of each record, however long it fails.
class SaveStream {
 public:
  using Durable = std::function<void()>;

  /// With empty changes, `durable` just waits for all that was queued before.
  void queue(Changes changes, Durable durable);

  /// Null if a commit is under way or nothing is left to write.
  std::shared_ptr<const Changes> begin_commit();
  bool committing() const { return under_way_ != nullptr; }
  void commit_succeeded();
  /// Its changes go back to the head of the queue.
  void commit_failed();
  /// Nothing of it will ever commit. Those who wait are called all the same, and must know that.
  void discard();

 private:
  struct Part {
    Changes changes;
    std::vector<Durable> waiters;
  };

  Part queued_;
  std::shared_ptr<const Changes> under_way_;
  std::vector<Durable> waiters_under_way_;
};

}  // namespace orrery::actors
