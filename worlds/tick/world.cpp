#include "worlds/tick/world.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "runtime/base/overloaded.hpp"
#include "worlds/population/natives.hpp"
#include "worlds/scripts/steps.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/store/world_store.hpp"
#include "worlds/tick/chunk_keeper.hpp"
#include "worlds/tick/limits.hpp"
#include "worlds/tick/phases.hpp"
#include "worlds/tick/save_and_restore.hpp"
#include "worlds/tick/save_ledger.hpp"
#include "worlds/tick/world_image.hpp"

namespace orrery {

class World::Parts {
 public:
  Parts(WorldInfo info, WorldRules rules) : store(std::move(info), rules) {}

  void check_addresses(const TickInputs& inputs) const {
    const auto check = [this](const WorldAddress& address, std::string_view what) {
      if (address.id != store.info.id) {
        throw WrongWorld(fmt::format("{} of world {} reached world {}", what, address.name, store.info.name));
      }
    };
    check(inputs.world, "the inputs");
    for (const IoResult& result : inputs.results) {
      if (const auto* loaded = std::get_if<results::ChunksLoaded>(&result)) {
        check(loaded->world, "the chunks");
      }
    }
  }

  void take_result(Units& units, IoResult& result) {
    std::visit(Overloaded{
                   [&](results::SharedUpdated& updated) {
                     store.shared = std::move(updated.replica);
                     scripts::begin_tick(units.tx(), queue.winding_down());
                   },
                   [&](const results::SaveCommitted& save) { take_commit(units.tx(), save.number); },
                   [&](const results::ChunksLoaded& loaded) { take_chunks(units, loaded); },
                   [&](const ChunkDemand& demand) { keeper_.note_demand(demand); },
                   [&](results::Unload& permit) { permits_.push_back(std::move(permit)); },
                   [&](const GroupWorlds& group) { units.tx().put_row(OnlyRow::key, group); },
               },
               result);
  }

  /// False if the game's time stands still on this tick.
  bool advance_clocks(Tx& tx, const TickInputs& inputs) {
    store.day_time = day_time(*store.shared, store.info.group, inputs.cycle);
    const auto is_back = [this](const auto& forced) { return view.surrounded(forced.first); };
    if (queue.waking_ticks > 0) {
      queue.waking_ticks = std::ranges::all_of(store.forced_chunks, is_back) ? 0 : queue.waking_ticks - 1;
    }
    // A world that winds down must come to rest, or it would never be wholly saved.
    const bool lives = !inputs.frozen && queue.waking_ticks == 0 && !queue.winding_down();
    if (!lives) {
      tx.put_row(OnlyRow::key, Pause{view.ticks_run() - view.tick() + 1});
    }
    return lives;
  }

  /// The rest of the close phase, after the last write that could need saving.
  TickOutputs seal(Tx& tx, std::uint64_t cycle) {
    const std::vector<ChunkTouch> touches = store.chunks.take_touched();
    ledger_.note(store, touches, cycle);
    keeper_.note_tick(touches);
    unload_permitted_chunks(tx);

    TickOutputs outputs{.reports = store.log.lane<Report>()};
    const bool finished = nothing_to_do();
    if (ledger_.due(store, cycle) || (finished && ledger_.dirty())) {
      outputs.snapshot = ledger_.take_snapshot(store, cycle);
    }
    if (finished && ledger_.last_committed() == ledger_.last_taken()) {
      outputs.may_sleep = queue.refuge == WorldId::none;
      outputs.tombstone = outputs.may_sleep ? std::nullopt : std::optional(Tombstone{store.links});
    }
    outputs.chunks_to_load = keeper_.take_loads();
    outputs.unload = keeper_.take_unload_request(ledger_);
    outputs.figures = {store.tick,          store.digest.total(), store.player.size(),
                       view.entity_count(), store.chunks.size(),  store.quarantine.size()};
    outputs.sealed = seal_log(touches);
    return outputs;
  }

  Conclusion conclude(std::uint64_t cycle) {
    auto snapshot = ledger_.take_snapshot(store, cycle);
    return {std::move(snapshot), ledger_.committed(ledger_.last_taken())};
  }

  /// Those that no one phase knows.
  void note_loads(TickProbe& probe, const TickOutputs& outputs) const {
    probe.note(Limit::unacknowledged_departures, store.departures.size());
    probe.note(Limit::blast_rays, store.scratch.blast_rays);
    probe.note(Limit::path_nodes, store.scratch.path_nodes);
    probe.note(Limit::portals_built, store.scratch.portals_built);
    probe.note(Limit::chunk_loads, keeper_.loads_under_way(), keeper_.loads_waiting());
    probe.note(Limit::chunk_unloads, outputs.unload ? outputs.unload->chunks.size() : 0);
  }

  /// In the place of `seal`, for a tick whose outputs nobody takes.
  void seal_repeat(Tx& tx, const std::vector<ChunkPos>& unloaded) {
    keeper_.note_tick(store.chunks.take_touched());
    for (const ChunkPos at : unloaded) {
      // A repeat that has gone another way may still need the chunk. The digest then shows it.
      if (tx.column(at) != nullptr && !tx.ticking(at)) {
        unload_chunk(tx, at);
      }
    }
    keeper_.note_repeat(unloaded);
    permits_.clear();
    store.touched_players.clear();
    store.log = store.log.successor();
  }

  void adopt(const WorldImage& image) {
    fill_from_image(store, image.store);
    keeper_.note_tick(store.chunks.take_touched());
    store.log = {};
    queue = image.carryover.queue;
    store.shared = image.carryover.shared;
  }

  Carryover carryover() const { return {queue, store.shared, store.log.savepoint()}; }

  WorldStore store;
  const View view{store};
  InputQueue queue;

 private:
  void take_commit(Tx& tx, std::uint64_t number) {
    for (Report& report : ledger_.committed(number)) {
      std::visit([&tx](auto& waited) { tx.report(std::move(waited)); }, report);
    }
  }

  void take_chunks(Units& units, const results::ChunksLoaded& loaded) {
    for (const results::LoadedChunk& chunk : loaded.chunks) {
      const auto take = [&](Tx& tx) {
        restore_chunk(tx, chunk);
        store.chunks.forget_changes(chunk.at);
        release_natives(tx, chunk.contents.natives);
      };
      if (!chunk.column || !units.attempt("chunk", 0, take)) {
        units.tx().put_row(chunk.at, DamagedChunk{});
        if (chunk.column) {
          units.record_failure(fmt::format("chunk {} {}", chunk.at.x, chunk.at.z), "left unloaded");
        }
      }
      keeper_.note_answered(chunk.at);
    }
  }

  void unload_permitted_chunks(Tx& tx) {
    for (const results::Unload& permit : std::exchange(permits_, {})) {
      for (const results::IdleChunk& chunk : permit.chunks) {
        if (permit.after_save <= ledger_.last_committed() && keeper_.let_go(chunk)) {
          unload_chunk(tx, chunk.at);
        }
      }
    }
  }

  bool nothing_to_do() const {
    const bool held_awake = !queue.winding_down() && !(store.tickets.empty() && store.forced_chunks.empty() &&
                                                       store.plugin_timers.empty() && store.notices.empty());
    return !held_awake && queue.waiting.empty() && store.player.empty() && store.leaving.empty() &&
           store.orders.empty() && store.arrivals.empty() && store.departures.empty();
  }

  std::shared_ptr<const SealedTick> seal_log(const std::vector<ChunkTouch>& touches) {
    SealedTick sealed{store.tick, store.day_time, store.log.successor()};
    sealed.game_tick = view.tick();
    std::swap(sealed.log, store.log);
    for (const auto& [at, parts] : touches) {
      const ResidentChunk* chunk = store.chunks.find(at);
      if (chunk != nullptr && parts != ChunkTouch::contents) {
        sealed.chunks.push_back({at, chunk->column});
      }
    }
    return std::make_shared<const SealedTick>(std::move(sealed));
  }

  SaveLedger ledger_;
  ChunkKeeper keeper_{store};
  std::vector<results::Unload> permits_;
};

World::World(WorldInfo info, WorldRules rules, const SavedWorld& saved)
    : parts_(std::make_unique<Parts>(std::move(info), rules)) {
  parts_->store.tick = saved.record.tick;
  parts_->queue.waking_ticks = saved.record.forced_chunks.empty() ? 0 : limits::waking_ticks;
  edit([&saved](Tx& tx) { restore_world(tx, saved); });
}

World::World(const WorldImage& image) : parts_(std::make_unique<Parts>(image.store.info, image.store.rules)) {
  parts_->adopt(image);
}

World::~World() = default;

TickOutputs World::tick(TickInputs inputs, TickObserver& observer) {
  TickProbe idle;
  return tick(std::move(inputs), observer, idle);
}

TickOutputs World::tick(TickInputs inputs, TickObserver& observer, TickProbe& probe) {
  Units units(parts_->store, observer, probe);
  run_phases(units, inputs);
  TickOutputs outputs = parts_->seal(units.tx(), inputs.cycle);
  outputs.failures = units.take_failures();
  parts_->note_loads(probe, outputs);
  return outputs;
}

std::vector<Failure> World::repeat_tick(TickInputs inputs, const std::vector<ChunkPos>& unloaded) {
  TickObserver nobody;
  TickProbe idle;
  Units units(parts_->store, nobody, idle);
  run_phases(units, inputs);
  parts_->seal_repeat(units.tx(), unloaded);
  return units.take_failures();
}

void World::run_phases(Units& units, TickInputs& inputs) {
  parts_->check_addresses(inputs);
  ++parts_->store.tick;
  parts_->store.scratch.start_tick();

  units.begin(Phase::input);
  scripts::begin_tick(units.tx(), parts_->queue.winding_down());
  for (IoResult& result : inputs.results) {
    parts_->take_result(units, result);
  }
  const bool lives = parts_->advance_clocks(units.tx(), inputs);
  auto& waiting = parts_->queue.waiting;
  waiting.insert(waiting.end(), std::move_iterator(inputs.inputs.begin()), std::move_iterator(inputs.inputs.end()));
  run_input_phase(units, parts_->queue);

  if (units.begin(Phase::systems) && (!lives || run_block_systems(units, parts_->store))) {
    run_light_system(units);
  }
  if (units.begin(Phase::services) && lives) {
    run_services_phase(units, parts_->store);
    scripts::run_timers(units.tx());
  }
  if (units.begin(Phase::entities) && !parts_->queue.winding_down()) {
    run_entities_phase(units, lives ? Movers::all : Movers::players);
  }
  if (units.begin(Phase::population)) {
    run_population_phase(units, lives);
    scripts::end_tick(units.tx());
  }
  if (units.begin(Phase::close)) {
    scripts::see_off_travellers(units.tx());
    report_to_scoreboard(units);
    send_departures(units);
  }
}

Conclusion World::conclude(std::uint64_t cycle) {
  return parts_->conclude(cycle);
}

void World::edit(const std::function<void(Tx&)>& change) {
  const WorldLog::Savepoint savepoint = parts_->store.log.savepoint();
  try {
    Tx tx(parts_->store);
    change(tx);
  } catch (...) {
    parts_->store.roll_back(savepoint);
    throw;
  }
}

std::shared_ptr<const SealedTick> World::baseline() const {
  return std::make_shared<const SealedTick>(baseline_of(parts_->store));
}

WorldImage World::image() const {
  return {image_of(parts_->store), carryover(), digest()};
}

Carryover World::carryover() const {
  return parts_->carryover();
}

std::vector<std::pair<ChunkPos, std::shared_ptr<const Column>>> World::columns() const {
  const ChunkTable& chunks = parts_->store.chunks;
  std::vector<std::pair<ChunkPos, std::shared_ptr<const Column>>> columns;
  columns.reserve(chunks.size());
  for (const ChunkPos at : chunks.positions()) {
    columns.emplace_back(at, chunks.find(at)->column);
  }
  return columns;
}

const View& World::view() const {
  return parts_->view;
}
const Digest& World::digest() const {
  return parts_->store.digest;
}
Digest World::digest_from_scratch() const {
  return orrery::digest_from_scratch(parts_->store);
}

}  // namespace orrery
