#pragma once

#include <exception>
#include <new>
#include <optional>
#include <string>
#include <vector>

#include "worlds/model/rows.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/store/world_log.hpp"
#include "worlds/tick/failure.hpp"
#include "worlds/tick/probe.hpp"

namespace orrery {

/// Where a unit that is not an entity's works.
struct BlockSite {
  BlockPos at;
  std::optional<Block> block;
};

/// Runs one tick's units of work, and undoes each one that throws.
class Units {
 public:
  Units(WorldStore& store, TickObserver& observer, TickProbe& probe);
  Units(const Units&) = delete;
  ~Units();

  /// For the tick's own bookkeeping between units. A throw from there stops the world.
  Tx& tx() { return tx_; }
  const WorldLog& log() const;
  TickProbe& probe() { return probe_; }

  /// False if a fault was injected into the phase, which then must not run.
  bool begin(Phase phase);
  /// A throw here stands for a fault in the phase; the input phase has it last, so that it can still be called off.
  bool survive_injected_fault();

  /// Runs `work(tx)`. If it throws, all that it wrote and emitted is undone, and the answer is false; the caller then
  /// calls `record_failure`. Units may nest. Without a `site`, a `subject` other than 0 is an entity's runtime id.
  bool attempt(const char* kind, std::uint64_t subject, auto&& work, const std::optional<BlockSite>& site = {}) {
    const bool picked = probe_.picks_unit();
    if (picked) {
      probe_.pick_began(kind, site_of(subject, site));
    }
    observer_.unit_began(kind, subject);
    const WorldLog::Savepoint savepoint = log_.savepoint();
    bool succeeded = false;
    try {
      work(tx_);
      succeeded = true;
    } catch (const std::bad_alloc&) {
      // A write may be half done, so the log cannot be trusted.
      throw;
    } catch (const std::exception& error) {
      undo(savepoint, error.what());
    } catch (...) {
      undo(savepoint, "an exception of an unknown type");
    }
    if (picked) {
      probe_.pick_ended();
    }
    return succeeded;
  }

  /// Of the last attempt that failed.
  const std::string& last_error() const { return last_error_; }
  void record_failure(std::string unit, std::string consequence = {});
  std::vector<Failure> take_failures() { return std::move(failures_); }

 private:
  UnitSite site_of(std::uint64_t subject, const std::optional<BlockSite>& site) const;
  void undo(WorldLog::Savepoint savepoint, const char* what);

  WorldStore& store_;
  const WorldLog& log_ = log();
  Tx tx_;
  TickObserver& observer_;
  TickProbe& probe_;
  Phase phase_ = Phase::input;
  std::string last_error_;
  std::vector<Failure> failures_;
};

}  // namespace orrery
