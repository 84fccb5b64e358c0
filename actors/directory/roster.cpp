#include "actors/directory/roster.hpp"

#include <algorithm>

#include "actors/board.hpp"
#include "actors/saving/chunk_load.hpp"

namespace orrery::actors {

void Roster::add(WorldInfo info, const WorldSummary& summary) {
  const WorldId world = info.id;
  ids_by_name_[info.name] = world;
  groups_.add(info);
  outgoing_.to_gateway.emplace_back(net::to_gateway::WorldNamed{info.name, true});
  WorldEntry& entry = entries_[world];
  entry.meter = staff_.board.add(
      world, {.name = info.name, .tick = summary.tick, .digest = summary.digest, .quarantined = summary.quarantined});
  entry.info = std::make_shared<const WorldInfo>(std::move(info));
  entry.quarantined = summary.quarantined;
  if (summary.restless) {
    wake(world);
  }
}

void Roster::remove(WorldId world) {
  WorldEntry& entry = entries_.at(world);
  fail_orders(entry, "World " + entry.info->name + " was deleted");
  outgoing_.to_gateway.emplace_back(net::to_gateway::WorldNamed{entry.info->name, false});
  staff_.board.remove(world);
  ids_by_name_.erase(entry.info->name);
  groups_.remove(*entry.info);
  active_.erase(world);
  entries_.erase(world);
}

const WorldEntry* Roster::find(WorldId world) const {
  const auto found = entries_.find(world);
  return found != entries_.end() ? &found->second : nullptr;
}

WorldEntry* Roster::find(WorldId world) {
  return const_cast<WorldEntry*>(std::as_const(*this).find(world));
}

const WorldEntry* Roster::find(std::string_view name) const {
  const auto found = ids_by_name_.find(name);
  return found != ids_by_name_.end() ? find(found->second) : nullptr;
}

void Roster::send(WorldId world, Input input) {
  WorldEntry* entry = find(world);
  const auto* order = std::get_if<Order>(&input);
  if (entry == nullptr) {
    if (order != nullptr) {
      outgoing_.fail(order->request, "That world was deleted");
    }
    return;
  }
  if (order != nullptr) {
    entry->orders.insert(order->request);
  }
  entry->inputs.push_back(std::move(input));
  wake(world);
}

void Roster::wake(WorldId world) {
  WorldEntry* entry = find(world);
  if (entry != nullptr && entry->stage == WorldEntry::Stage::asleep) {
    entry->stage = WorldEntry::Stage::waking;
    active_.insert(world);
    staff_.chunk_load.send(&ChunkLoad::load_world, world);
  }
}

void Roster::start_actors(WorldEntry& entry, SavedWorld saved) {
  entry.stage = WorldEntry::Stage::awake;
  entry.unreadable = entry.restarting = false;
  entry.woke_at = staff_.clock.now();
  entry.crew = spawn_crew(staff_, {entry.info, entry.meter, staff_.settings.rules}, entry.restarts);
  entry.crew->world.send(&WorldActor::wake, std::move(saved));
  staff_.board.set_state(entry.id(), WorldState::awake);
  if (entry.deleting) {
    entry.inputs.emplace_back(inputs::Evacuate{default_world().id()});
  }
  if (stopping_) {
    entry.inputs.emplace_back(inputs::Stop{});
  }
}

void Roster::end_actors(WorldEntry& entry) {
  if (const auto crew = std::exchange(entry.crew, nullptr)) {
    crew->world.mailbox()->close();
    crew->replication.mailbox()->close();
  }
  entry.replica.reset();
  entry.groups_edition = 0;
  entry.turn.reset();
  entry.pace = {};
  entry.inputs = std::vector<Input>();
  entry.viewer_updates = std::vector<net::ViewerUpdate>();
}

void Roster::put_to_sleep(WorldEntry& entry) {
  end_actors(entry);
  entry.stage = WorldEntry::Stage::asleep;
  active_.erase(entry.id());
  staff_.board.set_state(entry.id(), WorldState::asleep);
}

void Roster::abandon(WorldEntry& entry, const std::string& reason) {
  end_actors(entry);
  fail_orders(entry, reason);
  entry.restarting = true;
  entry.stage = WorldEntry::Stage::waking;
}

void Roster::wake_later(WorldEntry& entry) {
  const Nanoseconds now = staff_.clock.now();
  const bool forgiven = !entry.unreadable && now - entry.woke_at >= limits::restart_forgiven;
  entry.restart_wait =
      std::clamp(forgiven ? 0 : 2 * entry.restart_wait, limits::first_retry, limits::longest_restart_wait);
  staff_.clock.send_at(now + entry.restart_wait, staff_.chunk_load, &ChunkLoad::load_world, entry.id());
}

void Roster::fail_orders(WorldEntry& entry, const std::string& reason) {
  for (const RequestId request : std::exchange(entry.orders, {})) {
    outgoing_.fail(request, reason);
  }
}

void Roster::stop() {
  stopping_ = true;
  for (const WorldId world : active_) {
    if (find(world)->stage == WorldEntry::Stage::awake) {
      send(world, inputs::Stop{});
    }
  }
}

}  // namespace orrery::actors
