#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "actors/generation/land_worker.hpp"
#include "runtime/base/result.hpp"
#include "worlds/commands/host.hpp"

namespace orrery::actors {

/// Deals the chunks that must be generated out to workers, of which it starts up to one for each core. Those that
/// worlds wait for go first, and pregeneration gets what is left.
class Generation : public Actor {
 public:
  /// What must outlive a crash of the actor, and so belongs to whoever spawns it.
  struct Kept {
    /// By their turn. A world has only so many loads under way, which bounds this.
    std::multimap<std::uint64_t, LandOrder> waiting;
    std::uint64_t turn = 0;
    /// Each world's latest.
    std::map<WorldId, std::shared_ptr<Pregeneration>> pregenerations;
    std::vector<Ref<LandWorker>> free_workers;
    std::size_t workers = 0;
    /// Given to a worker, and not yet durable.
    std::size_t unsaved = 0;
    SharedDrafts drafts;
  };

  struct Outcome {
    std::shared_ptr<Pregeneration> pregeneration;
    std::size_t ordered = 0;
    std::size_t made = 0;
    bool failed = false;
  };

  Generation(Staff& staff, Kept& kept) : staff_(staff), kept_(kept) {}

  /// The chunks come nearest first, after `nearer` others of the same request. Requests take turns from the moment
  /// that each comes, so nobody's nearest chunks wait for another's furthest.
  void make_chunks(LandOrder order, std::size_t nearer);
  void pregenerate(const std::shared_ptr<const WorldInfo>& info, commands::requests::Pregenerate request,
                   const std::function<void(Result<std::string>)>& done);
  void world_deleted(WorldId world);

  void worker_free(Ref<LandWorker> worker);
  void chunks_saved(const Outcome& outcome);

 private:
  void deal_out();
  std::optional<LandOrder> next_order();
  std::optional<LandOrder> next_to_pregenerate();
  Ref<LandWorker> take_worker();
  void drop_drafts_if_idle();

  Staff& staff_;
  Kept& kept_;
  /// Set while a timer runs.
  std::optional<Nanoseconds> drafts_expire_;
};

}  // namespace orrery::actors
