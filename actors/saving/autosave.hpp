#pragma once

#include <memory>
#include <optional>
#include <string>

#include "actors/saving/save_stream.hpp"
#include "actors/staff.hpp"

namespace orrery::actors {

class WorldActor;

/// Orders and merges all that the node saves, and keeps trying until it is durable. It never blocks, so its mailbox
/// stays short while the disk stalls.
class Autosave : public Actor {
 public:
  /// What must outlive a crash of the actor, and so belongs to whoever spawns it.
  struct Kept {
    SaveStream stream;
    /// The number of the last commit that the writer was given.
    std::uint64_t commit = 0;
    /// Above 0 while saving fails.
    Nanoseconds retry_wait = 0;
    bool waiting_to_retry = false;
    /// Changes under the leases of this tenure, or an earlier one, are dropped.
    Tenure ended{};
  };

  Autosave(Staff& staff, Kept& kept) : staff_(staff), kept_(kept) {}

  void save_snapshot(const std::shared_ptr<const Snapshot>& snapshot, const std::optional<Lease>& lease,
                     Ref<WorldActor> world);
  /// `durable` is called on this actor's thread, so it should only send a message.
  void save(Changes changes, SaveStream::Durable durable);
  void commit_ended(std::uint64_t commit, const std::optional<std::string>& error);
  void retry();
  /// The node has lost its leases, and with them all that it had not saved.
  void end_tenure(Tenure tenure);
  /// A disk that hangs gives no error, so one is made up.
  void check_on(std::uint64_t commit);
  void replaced(const std::string& reason) override;

 private:
  void commit_next();
  void note_failure(const std::string& error);

  Staff& staff_;
  Kept& kept_;
};

/// Encodes records and waits for the disk, for Autosave.
class SaveWriter : public Actor {
 public:
  explicit SaveWriter(Staff& staff) : staff_(staff) {}

  void write(std::uint64_t commit, const std::shared_ptr<const Changes>& changes);

 private:
  Staff& staff_;
};

}  // namespace orrery::actors
