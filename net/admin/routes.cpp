#include "net/admin/routes.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "net/admin/access.hpp"
#include "net/admin/api/figures.hpp"
#include "net/admin/api/inspection.hpp"
#include "net/admin/api/metrics.hpp"
#include "net/admin/cluster_source.hpp"
#include "net/admin/dashboard_files.hpp"

namespace orrery::net {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> content_types{{
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
}};

AdminResponse not_found() {
  return {
      404,
      "not found; there are /, /healthz, /readyz, /metrics, /api/overview, /api/nodes, /api/worlds, /api/actors and "
      "/api/storage\n"};
}

AdminResponse dashboard_file(std::string_view path) {
  for (const auto& [name, contents] : dashboard_files()) {
    if (path == "/" ? name == "index.html" : path.substr(1) == name) {
      const auto* type =
          std::ranges::find(content_types, name.substr(name.rfind('.')), [](const auto& entry) { return entry.first; });
      return {200, std::string(contents), std::string(type->second)};
    }
  }
  return not_found();
}

AdminResponse route_open(std::string_view path, const StatusSource& status) {
  if (path == "/healthz") {
    return {200, "ok\n"};
  }
  if (path == "/readyz") {
    return status.ready() ? AdminResponse{200, "ready\n"} : AdminResponse{503, "not ready\n"};
  }
  return path.starts_with('/') ? dashboard_file(path) : not_found();
}

std::string_view path_of(std::string_view target) {
  return target.substr(0, target.find('?'));
}

struct WorldPath {
  std::string_view world;
  std::optional<std::string_view> part;
};

std::optional<WorldPath> world_in(std::string_view path) {
  constexpr std::string_view one_world = "/api/worlds/";
  if (!path.starts_with(one_world)) {
    return std::nullopt;
  }
  path.remove_prefix(one_world.size());
  const std::size_t slash = path.find('/');
  return slash == std::string_view::npos ? WorldPath{path} : WorldPath{path.substr(0, slash), path.substr(slash + 1)};
}

std::vector<Topic> topics_of(std::string_view path) {
  if (path == "/api/overview") {
    return {Topic::running, Topic::history};
  }
  if (path == "/api/worlds") {
    return {Topic::running, Topic::catalog};
  }
  return {path == "/api/actors" ? Topic::actors : Topic::running};
}

std::optional<AdminResponse> answer_once_gathered(std::string_view target, const AdminSource& source) {
  const ClusterSource& cluster = *source.cluster();
  bool gathered = true;
  for (const Topic topic : topics_of(path_of(target))) {
    gathered &= cluster.gather(topic);
  }
  if (!gathered) {
    return std::nullopt;
  }
  const auto about = world_in(path_of(target));
  auto relayed = about ? cluster.relay(about->world, target) : std::nullopt;
  return relayed ? std::move(*relayed) : answer_api(target, source);
}

}  // namespace

AdminResponse answer_api(std::string_view target, const AdminSource& source) {
  const std::string_view path = path_of(target);
  if (path == "/api/overview") {
    return show_overview(source);
  }
  if (path == "/api/nodes") {
    return list_nodes(source);
  }
  if (path == "/api/worlds") {
    return list_worlds(source, Query(target));
  }
  if (path == "/api/actors") {
    return list_actors(source);
  }
  if (path == "/api/storage") {
    return show_storage(source);
  }
  if (const auto about = world_in(path)) {
    return about->part ? inspect_world(source, about->world, *about->part, Query(target))
                       : show_world(source, about->world);
  }
  return not_found();
}

AdminResponse route_api(std::string_view target, const AdminSource& source) {
  if (source.cluster() == nullptr) {
    return answer_api(target, source);
  }
  const auto poll = [kept = std::string(target), &source] { return answer_once_gathered(kept, source); };
  return poll().value_or(
      AdminResponse{.status = 503, .body = "other nodes have not answered in time\n", .awaited = poll});
}

AdminResponse route(const AdminRequest& request, const AdminSource& source, std::string_view token) {
  const std::string_view path = path_of(request.target);
  const Secrecy secrecy = path == "/metrics" || path.starts_with("/api/") ? Secrecy::guarded : Secrecy::open;
  if (auto refusal = refuse_access(request, secrecy, token)) {
    return std::move(*refusal);
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {405, "only GET and HEAD are allowed\n"};
  }
  if (path == "/metrics") {
    return {200, metrics_text(source), "text/plain; version=0.0.4; charset=utf-8"};
  }
  return secrecy == Secrecy::open ? route_open(path, source) : route_api(request.target, source);
}

}  // namespace orrery::net
