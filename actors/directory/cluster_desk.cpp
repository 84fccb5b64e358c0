#include "actors/directory/cluster_desk.hpp"

#include <fmt/core.h>

#include "runtime/base/overloaded.hpp"

namespace orrery::actors {
namespace {

std::string_view standing_of(const NodeEntry& node) {
  if (!node.present) {
    return "out of reach";
  }
  return std::array{"serving", "draining", "stopping"}.at(static_cast<std::size_t>(node.duty));
}

}  // namespace

void ClusterDesk::send(to_node::Errand errand, const WorldEntry* world, NodeId otherwise) {
  const NodeId node = world != nullptr ? world->node.value_or(otherwise) : otherwise;
  if (!nodes_.is_present(node)) {
    return outgoing_.fail(errand.request, "That node is out of reach");
  }
  errands_[errand.request] = node;
  nodes_.send(node, std::move(errand));
}

void ClusterDesk::node_lost(NodeId node) {
  std::erase_if(errands_, [&](const auto& errand) {
    if (errand.second == node) {
      outgoing_.fail(errand.first, "That node is out of reach");
    }
    return errand.second == node;
  });
}

void ClusterDesk::start(RequestId request, const commands::requests::InjectFault& injection) {
  std::visit(Overloaded{
                 [&](const commands::faults::Stall& stall) {
                   send({request, {}, stall}, roster_.find(stall.world), injection.node);
                 },
                 [&](const commands::faults::Crash& crash) {
                   const std::string_view world = std::string_view(crash.actor).substr(crash.actor.find('/') + 1);
                   send({request, {}, crash}, std::as_const(roster_).find(world), injection.node);
                 },
                 [&](DiskFault fault) { send({request, {}, to_node::Disk{fault}}, nullptr, injection.node); },
             },
             injection.fault);
}

void ClusterDesk::start(RequestId request, const commands::requests::StartRecording& recording) {
  WorldEntry* entry = roster_.find(recording.world);
  if (entry == nullptr) {
    return outgoing_.fail(request, "That world was deleted");
  }
  if (!entry->node) {
    entry->wanted_node = staff_.node();
  }
  const NodeId node = recorders_[recording.world] = entry->node.value_or(staff_.node());
  send({request, *entry->info, recording}, nullptr, node);
}

void ClusterDesk::start(RequestId request, const commands::requests::StopRecording& recording) {
  const WorldEntry* entry = roster_.find(recording.world);
  if (entry == nullptr) {
    return outgoing_.fail(request, "That world was deleted");
  }
  const auto recorder = recorders_.extract(recording.world);
  send({request, *entry->info, recording}, recorder ? nullptr : entry, recorder ? recorder.mapped() : staff_.node());
}

bool ClusterDesk::in_cluster(RequestId request) {
  if (staff_.cluster == nullptr) {
    outgoing_.fail(request, "This server runs by itself. With storage.url set, it is a node of a cluster");
  }
  return staff_.cluster != nullptr;
}

void ClusterDesk::start(RequestId request, const commands::requests::MigrateWorld& migration) {
  if (in_cluster(request)) {
    migrations_.request(request, migration.world, migration.node);
  }
}

void ClusterDesk::start(RequestId request, const commands::requests::DrainNode& drain) {
  if (in_cluster(request)) {
    drains_.request(request, drain);
  }
}

void ClusterDesk::start(RequestId request, const commands::requests::ListNodes& /*listing*/) {
  if (!in_cluster(request)) {
    return;
  }
  std::string lines = fmt::format("There are {} node(s):", nodes_.all().size());
  for (const auto& [id, node] : nodes_.all()) {
    lines += fmt::format("\n{}: {}, {} world(s), {} player(s), {:.0f}% busy{}", node.member.name, standing_of(node),
                         node.worlds, clients_.connections_at(id).size(), 100 * node.load,
                         id == staff_.node() ? ", keeps the directory" : "");
  }
  outgoing_.note(request, std::move(lines));
}

}  // namespace orrery::actors
