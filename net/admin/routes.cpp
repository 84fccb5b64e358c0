#include "net/admin/routes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "net/admin/access.hpp"
#include "net/admin/api/figures.hpp"
#include "net/admin/api/inspection.hpp"
#include "net/admin/api/metrics.hpp"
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
  return {404,
          "not found; there are /, /healthz, /readyz, /metrics, /api/overview, /api/worlds, /api/actors and "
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

AdminResponse route_guarded(std::string_view path, const Query& query, const AdminSource& source) {
  if (path == "/metrics") {
    return {200, metrics_text(source), "text/plain; version=0.0.4; charset=utf-8"};
  }
  if (path == "/api/overview") {
    return show_overview(source);
  }
  if (path == "/api/worlds") {
    return list_worlds(source, query);
  }
  if (path == "/api/actors") {
    return list_actors(source);
  }
  if (path == "/api/storage") {
    return show_storage(source);
  }
  constexpr std::string_view one_world = "/api/worlds/";
  if (!path.starts_with(one_world)) {
    return not_found();
  }
  path.remove_prefix(one_world.size());
  const std::size_t slash = path.find('/');
  return slash == std::string_view::npos ? show_world(source, path)
                                         : inspect_world(source, path.substr(0, slash), path.substr(slash + 1), query);
}

}  // namespace

AdminResponse route(const AdminRequest& request, const AdminSource& source, std::string_view token) {
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  const Secrecy secrecy = path == "/metrics" || path.starts_with("/api/") ? Secrecy::guarded : Secrecy::open;
  if (auto refusal = refuse_access(request, secrecy, token)) {
    return std::move(*refusal);
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {405, "only GET and HEAD are allowed\n"};
  }
  return secrecy == Secrecy::open ? route_open(path, source) : route_guarded(path, Query(request.target), source);
}

}  // namespace orrery::net
