#include "actors/directory/migrations.hpp"

#include "actors/cluster/limits.hpp"
#include "runtime/base/log.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::actors {
namespace {

bool is_running(const WorldEntry& entry) {
  return entry.stage == WorldEntry::Stage::active && entry.node && !entry.restarting && !entry.unaccounted &&
         !entry.deleting;
}

}  // namespace

void Migrations::request(RequestId request, WorldId world, const std::string& node) {
  WorldEntry* entry = roster_.find(world);
  const NodeEntry* to = nodes_.find(node);
  if (entry == nullptr || entry->deleting) {
    outgoing_.fail(request, "That world was deleted");
  } else if (to == nullptr || !to->present) {
    outgoing_.fail(request, "No node named " + node + " is in reach; cluster list shows those that are");
  } else if (to->duty != Duty::serving) {
    outgoing_.fail(request, "Node " + node + " is being drained, and takes no worlds");
  } else if (moves_.contains(world)) {
    outgoing_.fail(request, "World " + entry->info->name + " is moving already");
  } else if (!entry->node) {
    settle_for_next_waking(request, *entry, to->id(), node);
  } else if (entry->node == to->id()) {
    outgoing_.note(request, "World " + entry->info->name + " is on node " + node + " already");
  } else if (!is_running(*entry)) {
    outgoing_.fail(request, "World " + entry->info->name + " is recovering, and cannot move yet");
  } else {
    start(*entry, to->id(), request);
  }
}

void Migrations::settle_for_next_waking(RequestId request, WorldEntry& entry, NodeId to, const std::string& to_name) {
  entry.wanted_node = to;
  outgoing_.note(request, "World " + entry.info->name + " is asleep, and will wake on node " + to_name);
}

bool Migrations::can_move(const WorldEntry& entry) const {
  return is_running(entry) && !moves_.contains(entry.id()) && staff_.clock.now() >= next_try_;
}

void Migrations::start(const WorldEntry& entry, NodeId to, RequestId request) {
  moves_[entry.id()] = {++last_move_, to, nodes_.find(to)->member.name, request};
  nodes_.send(entry.node.value(), to_node::Prepare{entry.id(), last_move_, to});
}

void Migrations::take(const to_seat::Prepared& prepared) {
  const auto found = moves_.find(prepared.world);
  if (found == moves_.end() || found->second.number != prepared.move) {
    return;
  }
  if (prepared.error || !nodes_.is_present(found->second.to)) {
    return abort(prepared.world, prepared.error.value_or("the other node is out of reach"));
  }
  WorldEntry& entry = *roster_.find(prepared.world);
  entry.switching = true;
  nodes_.send(entry.node.value(), to_node::Switch{prepared.world});
}

void Migrations::take(const to_seat::Paused& paused) {
  if (const auto found = moves_.find(paused.world); found != moves_.end()) {
    found->second.paused_at = staff_.clock.now();
  }
}

bool Migrations::take(WorldEntry& entry, to_seat::Left left) {
  const auto found = moves_.find(left.world);
  if (found == moves_.end() || !entry.switching || !nodes_.is_present(found->second.to)) {
    return false;
  }
  found->second.left_as = left.summary;
  entry.inputs.insert(entry.inputs.begin(), std::move_iterator(left.inputs.begin()),
                      std::move_iterator(left.inputs.end()));
  entry.viewer_updates.insert(entry.viewer_updates.begin(), left.viewer_updates.begin(), left.viewer_updates.end());
  roster_.place(entry, *nodes_.find(found->second.to), found->second.number);
  return true;
}

void Migrations::take(const to_seat::Awoke& awoke) {
  const auto found = moves_.find(awoke.world);
  if (found == moves_.end() || !found->second.left_as) {
    return;
  }
  const Move& move = found->second;
  const std::string line = fmt::format(
      "World {} moved to node {} after tick {}, and paused for {:.0f} ms. Its digest was {:016x}, and is {:016x}",
      roster_.find(awoke.world)->info->name, move.to_name, move.left_as->tick,
      in_ms(staff_.clock.now() - move.paused_at), move.left_as->digest, awoke.digest);
  if (move.request == RequestId::none) {
    log::info("{}", line);
  }
  outgoing_.note(move.request, line);
  ++staff_.migrations;
  moves_.erase(found);
}

void Migrations::abort(WorldId world, const std::string& reason) {
  if (const auto held = moves_.extract(world)) {
    const std::string line = fmt::format("World {} did not move to node {} as it was: {}",
                                         roster_.find(world)->info->name, held.mapped().to_name, reason);
    log::warning("{}", printable(line));
    outgoing_.fail(held.mapped().request, line);
    next_try_ = staff_.clock.now() + limits::move_retry;
  }
}

void Migrations::fell_asleep(WorldEntry& entry) {
  if (const auto held = moves_.extract(entry.id()); held && held.mapped().request != RequestId::none) {
    settle_for_next_waking(held.mapped().request, entry, held.mapped().to, held.mapped().to_name);
  }
}

}  // namespace orrery::actors
