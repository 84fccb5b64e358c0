#include "net/admin/routes.hpp"

#include <array>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>

namespace orrery::net {
namespace {

constexpr std::array<std::string_view, 3> state_names{"awake", "asleep", "detached"};

boost::json::object to_json(const WorldStatus& world) {
  boost::json::object phases;
  for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
    phases[phase_names[phase]] = world.phase_mean_ms[phase];
  }
  return {{"name", world.name},
          {"state", state_names[static_cast<std::size_t>(world.state)]},
          {"node", world.node},
          {"tick", world.tick},
          // As a number, JavaScript would round it to 53 bits.
          {"digest", fmt::format("{:016x}", world.digest)},
          {"players", world.players},
          {"entities", world.entities},
          {"chunks", world.chunks},
          {"failures", world.failures},
          {"tps", world.tps},
          {"tick_ms", {{"p50", world.tick_p50_ms}, {"p99", world.tick_p99_ms}}},
          {"phase_ms", std::move(phases)}};
}

boost::json::object to_json(const ActorStatus& actor) {
  return {{"name", actor.name},        {"kind", actor.kind},       {"node", actor.node},
          {"mailbox", actor.mailbox},  {"handled", actor.handled}, {"busy_ms", actor.busy_ms},
          {"restarts", actor.restarts}};
}

/// Row by row: a document of 10,000 worlds would take several times the memory of its text.
template <class Row>
AdminResponse json_list(const std::vector<Row>& rows) {
  std::string body = "[";
  for (const Row& row : rows) {
    body += &row == rows.data() ? "" : ",";
    body += boost::json::serialize(to_json(row));
  }
  body += "]\n";
  return {.body = std::move(body), .content_type = "application/json"};
}

AdminResponse storage_status(const std::optional<std::string>& error) {
  const boost::json::object body{{"state", error ? "failing" : "ok"},
                                 {"error", error ? boost::json::value(*error) : nullptr}};
  return {.body = boost::json::serialize(body) + '\n', .content_type = "application/json"};
}

/// Any port will do, so that a tunnel works.
bool names_loopback(std::string_view host) {
  const std::size_t colon = host.find_last_not_of("0123456789");
  if (colon != std::string_view::npos && host[colon] == ':') {
    host = host.substr(0, colon);
  }
  return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

/// A page in the operator's browser can reach loopback, directly or by pointing its own name there. Browsers always
/// send Host, so a request without one is not theirs.
bool from_foreign_page(const AdminRequest& request) {
  const std::string host = boost::to_lower_copy(std::string(request.host));
  return (!host.empty() && !names_loopback(host)) ||
         (!request.origin.empty() && boost::to_lower_copy(std::string(request.origin)) != "http://" + host);
}

}  // namespace

AdminResponse route(const AdminRequest& request, const StatusSource& status) {
  if (from_foreign_page(request)) {
    return {403, "Host must be localhost, 127.0.0.1 or [::1], and Origin must match it\n"};
  }
  if (request.method != "GET" && request.method != "HEAD") {
    return {405, "only GET and HEAD are allowed\n"};
  }
  const std::string_view path = request.target.substr(0, request.target.find('?'));
  if (path == "/healthz") {
    return {200, "ok\n"};
  }
  if (path == "/readyz") {
    return status.ready() ? AdminResponse{200, "ready\n"} : AdminResponse{503, "not ready\n"};
  }
  if (path == "/api/worlds") {
    return json_list(status.worlds());
  }
  if (path == "/api/actors") {
    return json_list(status.actors());
  }
  if (path == "/api/storage") {
    return storage_status(status.save_error());
  }
  return {404, "not found; there are /healthz, /readyz, /api/worlds, /api/actors and /api/storage\n"};
}

}  // namespace orrery::net
