#include "actors/hosting/moves.hpp"

#include "actors/cluster/courier.hpp"
#include "actors/cluster/limits.hpp"
#include "actors/directory/directory.hpp"
#include "actors/tracing/tracer.hpp"
#include "runtime/base/log.hpp"

namespace orrery::actors {

Moves::Moves(Staff& staff, Uplink& uplink, Tenants& tenants, std::function<void(Tenant&)> first_turn)
    : staff_(staff), uplink_(uplink), tenants_(tenants), first_turn_(std::move(first_turn)) {
  tenants.on_arriving = [this](Tenant& tenant) { await_image(tenant); };
}

void Moves::take(const to_node::Prepare& prepare) {
  if (Tenant* tenant = tenants_.find(prepare.world); tenant != nullptr && tenant->stage != Tenant::Stage::concluding) {
    tenant->leaving = Tenant::Leaving{{prepare.move, prepare.to}};
  }
}

void Moves::take(const to_node::Switch& order) {
  if (Tenant* tenant = tenants_.find(order.world); tenant != nullptr && tenant->leaving) {
    tenant->leaving->due = true;
    if (tenant->at_rest) {
      go_on(*tenant, cycle_);
    }
  }
}

void Moves::go_on(Tenant& tenant, std::uint64_t cycle) {
  cycle_ = cycle;
  if (!tenant.leaving || !tenant.between_turns()) {
    return;
  }
  if (tenant.leaving->due) {
    conclude(tenant);
  } else if (!std::exchange(tenant.leaving->copying, true)) {
    const Route route = tenant.leaving->route;
    const auto done = [this, world = tenant.id(), route](const std::optional<std::string>& error) {
      in_directory(staff_, [=, this] { uplink_.send(to_seat::Prepared{world, route.move, error}); })();
    };
    tenant.crew->world.send(&WorldActor::copy_ahead, route, Courier::Done(done));
  }
}

void Moves::conclude_all(std::uint64_t cycle) {
  using Stage = Tenant::Stage;
  std::vector<WorldId> unstarted;
  for (auto& [world, tenant] : tenants_.all()) {
    if (tenant.stage == Stage::awake) {
      tenant.leaving = Tenant::Leaving{.due = true};
      go_on(tenant, cycle);
    } else if (tenant.stage == Stage::arriving || tenant.stage == Stage::reading) {
      unstarted.push_back(world);
    }
  }
  for (const WorldId world : unstarted) {
    tenants_.give_up(world);
  }
}

void Moves::conclude(Tenant& tenant) {
  tenant.stage = Tenant::Stage::concluding;
  uplink_.send(to_seat::Paused{tenant.id()});
  Route route = tenant.leaving.value().route;
  route.epoch = tenant.lease.value().epoch;
  const auto durable = [this, world = tenant.id(), life = tenant.life](const std::vector<Report>& owed) {
    in_directory(staff_, [=, this] { concluded(world, life, owed); })();
  };
  tenant.crew->world.send(&WorldActor::conclude, cycle_, route, WorldActor::Concluded(durable));
}

void Moves::concluded(WorldId world, std::uint64_t life, std::vector<Report> owed) {
  if (Tenant* tenant = tenants_.find(world, life)) {
    tenants_.report(*tenant, {world, std::move(owed), tenant->batches_planned, tenant->summary});
    // From here on it cannot crash, and so cannot start again without its lease.
    tenants_.end_actors(*tenant);
    tenants_.release_lease(world, [this, world, life] { let_go(world, life); });
  }
}

void Moves::let_go(WorldId world, std::uint64_t life) {
  Tenant* tenant = tenants_.find(world, life);
  if (tenant == nullptr) {
    return;
  }
  log::info("World {} has left this node after tick {}, with the digest {:016x}", tenant->info->name,
            tenant->summary.tick, tenant->summary.digest);
  uplink_.send(to_seat::Left{world, tenant->summary, std::move(tenant->inputs), std::move(tenant->viewer_updates)});
  staff_.tracer.send(&Tracer::world_gone, world, std::string("the world has moved to another node"));
  tenants_.remove(world);
}

void Moves::arrived(std::uint64_t move, std::shared_ptr<MovedWorld> world) {
  arrived_[move] = std::move(world);
  in_directory_at(staff_, staff_.clock.now() + limits::move_patience, [this, move] { arrived_.erase(move); });
  for (auto& [id, tenant] : tenants_.all()) {
    if (tenant.stage == Tenant::Stage::arriving && tenant.arriving_move == move) {
      admit(tenant);
    }
  }
}

void Moves::await_image(Tenant& tenant) {
  if (arrived_.contains(tenant.arriving_move)) {
    return admit(tenant);
  }
  in_directory_at(staff_, staff_.clock.now() + limits::move_patience, [this, world = tenant.id(), life = tenant.life] {
    if (Tenant* same = tenants_.find(world, life); same != nullptr && same->stage == Tenant::Stage::arriving) {
      tenants_.lose(*same, "World " + same->info->name + " did not arrive, and starts from its last save");
    }
  });
}

void Moves::admit(Tenant& tenant) {
  auto moved = std::move(arrived_.extract(std::exchange(tenant.arriving_move, 0)).mapped());
  if (!moved->world || moved->epoch + 1 != tenant.lease.value().epoch) {
    const std::string cause = moved->world ? "another node has had it meanwhile" : moved->error;
    return tenants_.lose(tenant, "World " + tenant.info->name + " starts from its last save after moving: " + cause);
  }
  log::info("World {} has come to this node, with the digest {:016x}", tenant.info->name, moved->digest);
  uplink_.send(to_seat::Awoke{tenant.id(), moved->digest});
  tenants_.start_actors(tenant);
  tenant.crew->world.send(&WorldActor::arrive, std::move(moved));
  first_turn_(tenant);
}

}  // namespace orrery::actors
