#include "actors/hosting/tenants.hpp"

#include <algorithm>

#include "actors/board.hpp"
#include "actors/cluster/lease_clerk.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/directory/directory.hpp"
#include "actors/saving/autosave.hpp"
#include "actors/saving/chunk_load.hpp"
#include "actors/tracing/tracer.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {
namespace {

bool must_be_durable(const Report& report) {
  return std::holds_alternative<reports::ParcelSent>(report) || std::holds_alternative<reports::Residents>(report);
}

}  // namespace

Tenant* Tenants::find(WorldId world) {
  const auto found = tenants_.find(world);
  return found != tenants_.end() ? &found->second : nullptr;
}

Tenant* Tenants::find(WorldId world, std::uint64_t life) {
  Tenant* tenant = find(world);
  return tenant != nullptr && tenant->life == life ? tenant : nullptr;
}

bool Tenants::quiet() const {
  return std::ranges::all_of(tenants_,
                             [](const auto& entry) { return entry.second.stage == Tenant::Stage::unreadable; });
}

void Tenants::after_commit(std::function<void()> work, Changes changes) const {
  staff_.autosave.send(&Autosave::save, std::move(changes), in_directory(staff_, std::move(work)));
}

void Tenants::take(const to_node::Wake& wake) {
  const WorldId world = wake.info.id;
  const Tenant& tenant = tenants_[world] = {.info = std::make_shared<const WorldInfo>(wake.info),
                                            .meter = staff_.board.add(world, {.name = wake.info.name}),
                                            .life = ++last_life_,
                                            .arriving_move = wake.move,
                                            .group = wake.group,
                                            .restarts = wake.restarts};
  uplink_.send(to_seat::Accepted{world});
  if (staff_.cluster != nullptr) {
    ask_for_lease(world, tenant.life);
  } else {
    leased(world, tenant.life, std::nullopt);
  }
}

void Tenants::ask_for_lease(WorldId world, std::uint64_t life) {
  if (find(world, life) == nullptr) {
    return;
  }
  const auto answer = [this, world, life](std::optional<Lease> lease) {
    if (lease) {
      in_directory(staff_, [=, this] { leased(world, life, lease); })();
    } else {
      in_directory_at(staff_, staff_.clock.now() + limits::lease_retry, [=, this] { ask_for_lease(world, life); });
    }
  };
  const to_node::Summons& summons = uplink_.summons();
  staff_.cluster->lease_clerk.send(&LeaseClerk::acquire, lease_id_of(world), summons.tenure, summons.seat.value(),
                                   std::function(answer));
}

void Tenants::leased(WorldId world, std::uint64_t life, const std::optional<Lease>& lease) {
  Tenant* tenant = find(world, life);
  if (tenant == nullptr) {
    return;
  }
  tenant->lease = lease;
  if (tenant->arriving_move != 0) {
    tenant->stage = Tenant::Stage::arriving;
    on_arriving(*tenant);
  } else {
    tenant->stage = Tenant::Stage::reading;
    staff_.chunk_load.send(&ChunkLoad::load_world, world, life);
  }
}

void Tenants::release_lease(WorldId world, std::function<void()> then) const {
  if (staff_.cluster != nullptr) {
    staff_.cluster->lease_clerk.send(&LeaseClerk::release, lease_id_of(world),
                                     then ? in_directory(staff_, std::move(then)) : nullptr);
  } else if (then) {
    then();
  }
}

void Tenants::world_read(WorldId world, std::uint64_t life, Result<SavedWorld> saved) {
  Tenant* tenant = find(world, life);
  if (tenant != nullptr && saved) {
    start_actors(*tenant);
    tenant->crew->world.send(&WorldActor::wake, std::move(*saved));
    uplink_.send(to_seat::Awoke{world});
  } else if (tenant != nullptr) {
    lose(*tenant, "World " + tenant->info->name + " cannot wake: " + saved.error().message, true);
  }
}

void Tenants::start_actors(Tenant& tenant) {
  tenant.stage = Tenant::Stage::awake;
  tenant.woke_at = staff_.clock.now();
  tenant.crew = spawn_crew(staff_, {tenant.info, tenant.meter, staff_.settings.rules, tenant.lease}, tenant.restarts);
  staff_.board.set_state(tenant.id(), WorldState::awake);
}

void Tenants::end_actors(Tenant& tenant) {
  if (const auto crew = std::exchange(tenant.crew, nullptr)) {
    crew->world.mailbox()->close();
    crew->replication.mailbox()->close();
  }
  tenant.replica.reset();
  tenant.told_group.reset();
  tenant.turn.reset();
  tenant.pace = {};
  tenant.at_rest = false;
}

void Tenants::remove(WorldId world) {
  end_actors(tenants_.at(world));
  staff_.board.set_state(world, WorldState::asleep);
  staff_.board.remove(world);
  tenants_.erase(world);
}

void Tenants::give_up(WorldId world) {
  remove(world);
  release_lease(world, nullptr);
}

void Tenants::take(to_node::Inputs batch) {
  Tenant* tenant = find(batch.world);
  if (tenant == nullptr || tenant->told_life != batch.life) {
    return;
  }
  ++tenant->batches;
  tenant->at_rest = false;
  std::ranges::move(batch.inputs, std::back_inserter(tenant->inputs));
  std::ranges::move(batch.viewer_updates, std::back_inserter(tenant->viewer_updates));
  tenant->group = batch.group.value_or(tenant->group);
  if (tenant->stage == Tenant::Stage::unreadable) {
    read_later(*tenant);
  }
}

void Tenants::take(const to_node::End& end) {
  Tenant* tenant = find(end.world);
  if (tenant == nullptr || tenant->stage == Tenant::Stage::concluding || (end.erases && !tenant->tombstone)) {
    return;
  }
  if (!end.erases) {
    give_up(end.world);
    return;
  }
  end_actors(*tenant);
  tenant->stage = Tenant::Stage::erasing;
  const Tombstone tombstone = *tenant->tombstone;
  after_commit([this, end, life = tenant->life, tombstone] { erased(end.world, life, tombstone); },
               under(tenant->lease, changes_to_delete(end.world, tombstone)));
}

void Tenants::erased(WorldId world, std::uint64_t life, const Tombstone& tombstone) {
  if (find(world, life) != nullptr) {
    give_up(world);
    staff_.tracer.send(&Tracer::world_gone, world, std::string("the world was deleted"));
    uplink_.send(to_seat::Erased{world, tombstone});
  }
}

void Tenants::lose(Tenant& tenant, const std::string& reason, bool unreadable) {
  log::error("{}", printable(reason));
  end_actors(tenant);
  tenant.stage = Tenant::Stage::settling;
  tenant.told_life = tenant.life = ++last_life_;
  tenant.arriving_move = tenant.batches = tenant.batches_planned = tenant.batches_told = 0;
  tenant.leaving.reset();
  tenant.tombstone.reset();
  tenant.held.clear();
  tenant.inputs.clear();
  tenant.viewer_updates.clear();
  if (!unreadable && staff_.clock.now() - tenant.woke_at >= limits::restart_forgiven) {
    tenant.restart_wait = 0;
  }
  uplink_.send(to_seat::Lost{tenant.id(), tenant.life, reason, unreadable});
  // The newest snapshot that it handed over may still be in the queue.
  after_commit([this, world = tenant.id(), life = tenant.life, unreadable] { settled(world, life, unreadable); });
}

void Tenants::settled(WorldId world, std::uint64_t life, bool unreadable) {
  Tenant* tenant = find(world, life);
  if (tenant == nullptr) {
    return;
  }
  uplink_.send(to_seat::Settled{world});
  if (unreadable && tenant->batches == 0 && tenant->inputs.empty()) {
    tenant->stage = Tenant::Stage::unreadable;
  } else {
    read_later(*tenant);
  }
}

void Tenants::read_later(Tenant& tenant) {
  tenant.stage = Tenant::Stage::reading;
  tenant.restart_wait = std::clamp(2 * tenant.restart_wait, limits::first_retry, limits::longest_restart_wait);
  staff_.clock.send_at(staff_.clock.now() + tenant.restart_wait, staff_.chunk_load, &ChunkLoad::load_world, tenant.id(),
                       tenant.life);
}

void Tenants::report(Tenant& tenant, to_seat::Reported report) {
  const bool awaits_commit = staff_.cluster != nullptr && std::ranges::any_of(report.reports, must_be_durable);
  tenant.held.push_back({std::move(report), awaits_commit});
  if (awaits_commit) {
    after_commit([this, world = tenant.id(), life = tenant.life] {
      if (Tenant* same = find(world, life)) {
        std::ranges::find(same->held, true, &Tenant::Held::awaits_commit)->awaits_commit = false;
        pass_on_reports(*same);
      }
    });
  }
  pass_on_reports(tenant);
}

void Tenants::pass_on_reports(Tenant& tenant) {
  for (; uplink_.is_open() && !tenant.held.empty() && !tenant.held.front().awaits_commit; tenant.held.pop_front()) {
    uplink_.send(std::move(tenant.held.front().report));
  }
}

std::vector<to_seat::HeldWorld> Tenants::call_roll() {
  std::vector<to_seat::HeldWorld> worlds;
  for (auto& [world, tenant] : tenants_) {
    worlds.push_back({world, tenant.told_life});
    tenant.batches = tenant.batches_planned = tenant.batches_told = 0;
    tenant.at_rest = false;
    tenant.inputs.emplace_back(inputs::RollCall{uplink_.session()});
    for (Tenant::Held& held : tenant.held) {
      held.report.batches = 0;
      held.report.at_rest = false;
    }
    if (tenant.stage == Tenant::Stage::unreadable) {
      read_later(tenant);
    }
  }
  return worlds;
}

void Tenants::session_ended() {
  std::vector<WorldId> unleased;
  for (auto& [world, tenant] : tenants_) {
    if (tenant.stage == Tenant::Stage::leasing) {
      unleased.push_back(world);
    } else if (tenant.stage != Tenant::Stage::concluding) {
      tenant.leaving.reset();
    }
  }
  for (const WorldId world : unleased) {
    give_up(world);
  }
}

}  // namespace orrery::actors
