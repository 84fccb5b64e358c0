#include "actors/generation/generation.hpp"

#include <algorithm>
#include <thread>

#include "actors/limits.hpp"
#include "actors/system/actor_system.hpp"
#include "runtime/base/log.hpp"

namespace orrery::actors {

void Generation::make_chunks(LandOrder order, std::size_t nearer) {
  LandOrder* part = nullptr;
  for (results::LoadedChunk& chunk : order.chunks) {
    if (part == nullptr || part->chunks.size() == limits::chunks_made_at_once) {
      part = &kept_.waiting.emplace(kept_.turn + nearer, LandOrder{.info = order.info, .world = order.world})->second;
    }
    part->chunks.push_back(std::move(chunk));
    ++nearer;
  }
  deal_out();
}

void Generation::pregenerate(const std::shared_ptr<const WorldInfo>& info, commands::requests::Pregenerate request,
                             const std::function<void(Result<std::string>)>& done) {
  using Step = commands::requests::Pregenerate::Step;
  const auto found = kept_.pregenerations.find(info->id);
  Pregeneration* latest = found != kept_.pregenerations.end() ? found->second.get() : nullptr;
  const bool running = latest != nullptr && latest->running();
  if (!is_landscape(*info)) {
    done(Error{fmt::format("World {} is {}, so it has nothing to pregenerate", info->name, info->generator)});
  } else if (request.step == Step::status) {
    done(latest != nullptr ? latest->progress() : "World " + info->name + " is not being pregenerated");
  } else if (running == (request.step == Step::start)) {
    done(Error{fmt::format("World {} is {} being pregenerated", info->name, running ? "already" : "not")});
  } else if (running) {
    latest->end("was stopped");
    done(latest->progress());
  } else {
    kept_.pregenerations[info->id] = std::make_shared<Pregeneration>(info, request.radius_chunks, staff_.clock.now());
    done(fmt::format("Pregenerating the {0} x {0} chunks around the spawn of world {1}", 2 * request.radius_chunks + 1,
                     info->name));
    deal_out();
  }
}

void Generation::world_deleted(WorldId world) {
  if (const auto node = kept_.pregenerations.extract(world)) {
    node.mapped()->end("was stopped");
  }
  std::erase_if(kept_.waiting, [world](const auto& waiting) { return waiting.second.info->id == world; });
}

void Generation::worker_free(Ref<LandWorker> worker) {
  kept_.free_workers.push_back(std::move(worker));
  const Nanoseconds expiry = staff_.clock.now() + limits::drafts_kept_while_idle;
  if (!std::exchange(drafts_expire_, expiry)) {
    staff_.clock.send_at(expiry, staff_.generation, &Generation::drop_drafts_if_idle);
  }
  deal_out();
}

void Generation::drop_drafts_if_idle() {
  if (drafts_expire_ > staff_.clock.now()) {
    staff_.clock.send_at(*drafts_expire_, staff_.generation, &Generation::drop_drafts_if_idle);
  } else {
    drafts_expire_.reset();
    kept_.drafts.clear();
  }
}

void Generation::chunks_saved(const Outcome& outcome) {
  kept_.unsaved -= outcome.ordered;
  if (Pregeneration* pregeneration = outcome.pregeneration.get(); pregeneration != nullptr) {
    if (outcome.failed) {
      pregeneration->end("has failed, as the log shows");
    }
    pregeneration->count(outcome.made, outcome.failed ? 0 : outcome.ordered - outcome.made, staff_.clock.now());
    if (pregeneration->take_report_due()) {
      log::info("{}", pregeneration->progress());
    }
  }
  deal_out();
}

void Generation::deal_out() {
  static const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
  while (!kept_.free_workers.empty() || kept_.workers < cores) {
    std::optional<LandOrder> order = next_order();
    if (!order) {
      return;
    }
    kept_.unsaved += order->chunks.size();
    const Ref<LandWorker> worker = take_worker();
    worker.send(&LandWorker::make, std::move(*order), worker);
  }
}

std::optional<LandOrder> Generation::next_order() {
  if (kept_.waiting.empty()) {
    return kept_.unsaved < limits::unsaved_chunks_before_pregeneration_waits ? next_to_pregenerate() : std::nullopt;
  }
  if (kept_.unsaved >= limits::unsaved_generated_chunks) {
    return std::nullopt;
  }
  auto first = kept_.waiting.extract(kept_.waiting.begin());
  kept_.turn = first.key();
  return std::move(first.mapped());
}

std::optional<LandOrder> Generation::next_to_pregenerate() {
  // One world after another, since taking turns would push each one's drafts out.
  for (const auto& [world, pregeneration] : kept_.pregenerations) {
    if (pregeneration->has_more()) {
      LandOrder order{.info = pregeneration->info(), .pregeneration = pregeneration};
      for (const ChunkPos at : pregeneration->take(limits::chunks_pregenerated_at_once)) {
        order.chunks.push_back({at});
      }
      return order;
    }
  }
  return std::nullopt;
}

Ref<LandWorker> Generation::take_worker() {
  if (kept_.free_workers.empty()) {
    return staff_.system.spawn<LandWorker>(
        {.name = fmt::format("generation/{}", ++kept_.workers),
         .kind = "generation",
         .make = [&staff = staff_, &drafts = kept_.drafts] { return std::make_shared<LandWorker>(staff, drafts); },
         .blocking = true,
         .background = true});
  }
  Ref<LandWorker> worker = std::move(kept_.free_workers.back());
  kept_.free_workers.pop_back();
  return worker;
}

}  // namespace orrery::actors
