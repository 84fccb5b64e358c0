#include "app/cluster_entry.hpp"

#include <chrono>
#include <thread>

#include "runtime/storage/postgres/postgres_registry.hpp"
#include "runtime/storage/storage.hpp"

namespace orrery::app {
namespace {

/// Releases that differ only in their last number can be in one cluster.
std::string compatible_versions() {
  const std::string version = ORRERY_VERSION;
  return version.substr(0, version.rfind('.'));
}

}  // namespace

Result<std::unique_ptr<ClusterEntry>> ClusterEntry::open(const Settings& settings) try {
  const actors::ClusterSettings& cluster = settings.cluster;
  auto registry = open_postgres_registry(settings.storage_url);
  if (!registry) {
    return registry.error();
  }
  const Member self{.node = (*registry)->take_node_id(), .name = cluster.node, .version = compatible_versions()};
  auto mesh = actors::open_caf_mesh({.node = self.node,
                                     .name = self.name,
                                     .version = self.version,
                                     .bind_address = cluster.bind_address,
                                     .port = cluster.port,
                                     .certificate_folder = cluster.certificate_folder,
                                     .silence = cluster.lease()});
  if (!mesh) {
    return mesh.error();
  }
  auto entry = std::make_unique<ClusterEntry>();
  entry->settings_ = cluster;
  entry->registry_ = std::move(*registry);
  entry->mesh_ = std::move(*mesh);
  entry->self_ = self;
  return entry;
} catch (const StorageError& error) {
  return Error{error.what()};
}

Result<actors::Fellowship> ClusterEntry::join(std::uint16_t game_port) try {
  constexpr auto between_tries = std::chrono::milliseconds(100);
  self_.link = settings_.link_endpoint(mesh_->port());
  self_.game = settings_.game_endpoint(game_port);
  const Nanoseconds deadline = steady_now() + settings_.lease();
  auto tenure = registry_->join(self_, settings_.lease());
  while (!tenure && steady_now() < deadline) {
    std::this_thread::sleep_for(between_tries);
    tenure = registry_->join(self_, settings_.lease());
  }
  if (!tenure) {
    return tenure.error();
  }
  self_.tenure = *tenure;
  return actors::Fellowship{*registry_, *mesh_, self_, settings_.lease()};
} catch (const StorageError& error) {
  return Error{error.what()};
}

}  // namespace orrery::app
