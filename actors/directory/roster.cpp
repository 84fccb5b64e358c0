#include "actors/directory/roster.hpp"

#include "actors/board.hpp"
#include "actors/cluster/limits.hpp"

namespace orrery::actors {
namespace {

WorldStatus first_status(const WorldInfo& info, const WorldSummary& summary) {
  return {.name = info.name, .tick = summary.tick, .digest = summary.digest, .quarantined = summary.quarantined};
}

}  // namespace

Roster::~Roster() {
  for (const auto& [world, entry] : entries_) {
    staff_.board.remove(world);
  }
}

WorldEntry& Roster::add(WorldInfo info, const WorldSummary& summary, std::optional<NodeId> holder) {
  const WorldId world = info.id;
  ids_by_name_[info.name] = world;
  groups_.add(info);
  outgoing_.to_gateway.emplace_back(net::to_gateway::WorldNamed{info.name, true});
  staff_.board.add(world, first_status(info, summary));
  WorldEntry& entry = entries_[world];
  entry.info = std::make_shared<const WorldInfo>(std::move(info));
  entry.quarantined = summary.quarantined;
  if (holder) {
    adopt(entry, *holder, 0);
  } else if (summary.restless) {
    wake(world);
  }
  return entry;
}

void Roster::remove(WorldId world) {
  WorldEntry& entry = entries_.at(world);
  fail_orders(entry, "World " + entry.info->name + " was deleted");
  outgoing_.to_gateway.emplace_back(net::to_gateway::WorldNamed{entry.info->name, false});
  staff_.board.remove(world);
  ids_by_name_.erase(entry.info->name);
  groups_.remove(*entry.info);
  set_node(entry, std::nullopt);
  account_for(entry);
  active_.erase(world);
  due_.erase(world);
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

std::vector<WorldId> Roster::worlds_on(NodeId node) const {
  std::vector<WorldId> worlds;
  for (const WorldId world : active_) {
    if (find(world)->node == node) {
      worlds.push_back(world);
    }
  }
  return worlds;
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
  due_.insert(world);
  wake(world);
}

void Roster::update_viewer(WorldEntry& entry, const net::ViewerUpdate& update) {
  if (entry.stage == WorldEntry::Stage::active) {
    entry.viewer_updates.push_back(update);
    due_.insert(entry.id());
  }
}

void Roster::wake(WorldId world) {
  WorldEntry* entry = find(world);
  if (entry != nullptr && entry->stage == WorldEntry::Stage::asleep) {
    entry->stage = WorldEntry::Stage::active;
    active_.insert(world);
    due_.insert(world);
  }
}

bool Roster::takes_actions(WorldId world) const {
  const WorldEntry& entry = *find(world);
  return entry.node && nodes_.is_present(*entry.node) && !entry.switching &&
         entry.batches_sent - entry.batches_taken < limits::batches_under_way;
}

void Roster::flush() {
  if (std::exchange(groups_edition_, groups_.edition()) != groups_.edition()) {
    due_.insert(active_.begin(), active_.end());
  }
  std::erase_if(due_, [this](WorldId world) {
    WorldEntry& entry = *find(world);
    if (entry.stage != WorldEntry::Stage::active) {
      return true;
    }
    if (!entry.node && !find_node_for(entry)) {
      return false;
    }
    // One that is out of reach is due again when it is reminded.
    if (!entry.switching && nodes_.is_present(entry.node.value())) {
      send_batch(entry);
    }
    return true;
  });
}

bool Roster::find_node_for(WorldEntry& entry) {
  const auto wanted = entry.wanted_node;
  NodeEntry* node = wanted && nodes_.is_present(*wanted) ? nodes_.find(*wanted) : nullptr;
  if (node == nullptr && nodes_.settled(staff_.clock.now())) {
    node = nodes_.least_loaded();
  }
  if (node != nullptr) {
    place(entry, *node);
  }
  return node != nullptr;
}

void Roster::send_batch(WorldEntry& entry) {
  const GroupWorlds group = groups_.worlds_of(entry.info->group);
  const bool regrouped = std::exchange(entry.group, group) != group;
  if (regrouped || !entry.inputs.empty() || !entry.viewer_updates.empty()) {
    ++entry.batches_sent;
    nodes_.send(entry.node.value(),
                to_node::Inputs{entry.id(), entry.life, std::exchange(entry.inputs, {}),
                                std::exchange(entry.viewer_updates, {}), regrouped ? entry.group : std::nullopt});
  }
}

void Roster::set_node(WorldEntry& entry, std::optional<NodeId> node) {
  if (NodeEntry* before = entry.node ? nodes_.find(*entry.node) : nullptr) {
    --before->worlds;
  }
  if (NodeEntry* after = node ? nodes_.find(*node) : nullptr) {
    ++after->worlds;
  }
  entry.node = node;
  entry.switching = entry.awaits_acceptance = false;
  entry.life = entry.batches_sent = entry.batches_taken = 0;
}

void Roster::place(WorldEntry& entry, NodeEntry& node, std::uint64_t move) {
  set_node(entry, node.id());
  entry.awaits_acceptance = true;
  entry.wanted_node.reset();
  entry.group = groups_.worlds_of(entry.info->group);
  nodes_.send(node.id(), to_node::Wake{*entry.info, *entry.group, entry.restarts, move});
  due_.insert(entry.id());
}

void Roster::unplace(WorldEntry& entry) {
  set_node(entry, std::nullopt);
  account_for(entry);
  entry.stage = WorldEntry::Stage::active;
  due_.insert(entry.id());
}

void Roster::adopt(WorldEntry& entry, NodeId node, std::uint64_t life) {
  set_node(entry, node);
  entry.stage = WorldEntry::Stage::active;
  entry.life = life;
  entry.unaccounted = true;
  active_.insert(entry.id());
}

void Roster::remind(WorldEntry& entry) {
  entry.restarting = entry.unreadable = false;
  entry.group.reset();
  due_.insert(entry.id());
  if (entry.deleting) {
    entry.inputs.emplace_back(inputs::Evacuate{default_world().id()});
  }
  if (stopping_) {
    entry.inputs.emplace_back(inputs::Stop{});
  }
}

bool Roster::end_if_idle(WorldEntry& entry, bool erases) {
  if (entry.batches_sent != entry.batches_taken || !entry.inputs.empty() || entry.switching || entry.unaccounted) {
    return false;
  }
  nodes_.send(entry.node.value(), to_node::End{entry.id(), erases});
  entry.viewer_updates = std::vector<net::ViewerUpdate>();
  entry.inputs = std::vector<Input>();
  entry.stage = erases ? WorldEntry::Stage::erasing : WorldEntry::Stage::asleep;
  if (!erases) {
    set_node(entry, std::nullopt);
    active_.erase(entry.id());
  }
  return true;
}

void Roster::abandon(WorldEntry& entry, const std::string& reason) {
  fail_orders(entry, reason);
  entry.inputs.clear();
  entry.viewer_updates.clear();
  entry.batches_sent = entry.batches_taken = 0;
  entry.switching = false;
  entry.stage = WorldEntry::Stage::active;
  entry.restarting = true;
}

void Roster::fail_orders(WorldEntry& entry, const std::string& reason) {
  for (const RequestId request : std::exchange(entry.orders, {})) {
    outgoing_.fail(request, reason);
  }
}

void Roster::post_summary(const WorldEntry& entry, const WorldSummary& summary) {
  staff_.board.remove(entry.id());
  staff_.board.add(entry.id(), first_status(*entry.info, summary));
}

void Roster::account_for(WorldEntry& entry) {
  accountings_ += std::exchange(entry.unaccounted, false) ? 1 : 0;
}

void Roster::stop() {
  stopping_ = true;
  for (const WorldId world : active_) {
    if (!find(world)->restarting) {
      send(world, inputs::Stop{});
    }
  }
}

}  // namespace orrery::actors
