#include "app/settings/settings.hpp"

#include <array>
#include <limits>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "app/settings/cluster_values.hpp"
#include "app/settings/hosting_values.hpp"
#include "app/settings/near_match.hpp"
#include "app/settings/values.hpp"
#include "runtime/tick/phase.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_name.hpp"

namespace orrery::app {
namespace {

constexpr int tick_ms = 1000 / ticks_per_second;
constexpr int hour_ms = 3'600'000;
/// Below it, an ordinary pause of a process or of the database would cost a node its worlds.
constexpr int shortest_lease_ms = 500;
constexpr int last_port = std::numeric_limits<std::uint16_t>::max();
/// The range of the client's own slider.
constexpr int nearest_chunks = 2;
constexpr int farthest_chunks = 32;
/// The server list shows two short lines; this leaves room for colour codes.
constexpr std::size_t longest_motd_bytes = 1024;

constexpr std::array<std::string_view, 3> tick_modes{"sequential", "parallel", "independent"};
constexpr std::array<std::string_view, 2> cross_world_writes{"error", "schedule"};
constexpr std::array<std::string_view, 5> log_levels{"trace", "debug", "info", "warn", "error"};

/// The keys of a world start with this, and are looked up with it in place of the world's name.
constexpr std::string_view world_section = "worlds.";
constexpr std::string_view any_world = "NAME";

/// What a definition is given. `world` is the NAME in its key.
struct Given {
  Settings& settings;
  const std::string& text;
  const std::string& world;

  actors::ServerSettings& server() const { return settings.server; }
  net::GatewaySettings& gateway() const { return settings.gateway; }
  actors::ClusterSettings& cluster() const { return settings.cluster; }
  actors::WorldSettings& named_world() const { return settings.server.worlds[world]; }
};

struct Definition {
  std::string_view key;
  std::optional<Error> (*apply)(Given);
};

template <class Value, class Field>
std::optional<Error> store(const Result<Value>& parsed, Field& field) {
  if (!parsed) {
    return parsed.error();
  }
  field = static_cast<Field>(*parsed);
  return std::nullopt;
}

Result<std::int64_t> parse_distance(const std::string& text) {
  return parse_integer(text, nearest_chunks, farthest_chunks);
}

Result<std::int64_t> parse_seed(const std::string& text) {
  return parse_integer(text, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
}

Result<int> parse_ticks(const std::string& text) {
  const auto length_ms = parse_duration_ms(text, tick_ms, hour_ms);
  return length_ms ? (*length_ms + tick_ms / 2) / tick_ms : length_ms;
}

Result<std::string> parse_short_text(const std::string& text) {
  if (text.size() > longest_motd_bytes) {
    return Error{fmt::format("expected at most {} bytes", longest_motd_bytes)};
  }
  return text;
}

Result<std::string> parse_generator(const std::string& text) {
  const auto names = generator_names();
  const auto index = parse_choice(text, names);
  if (!index) {
    return index.error();
  }
  return std::string(names[*index]);
}

// clang-format off
constexpr auto definitions = std::to_array<Definition>({
  {"server.port",                [](Given g) { return store(parse_integer(g.text, 0, last_port), g.gateway().port); }},
  {"server.bind",                [](Given g) { return store(parse_address(g.text), g.gateway().bind_address); }},
  {"server.check-accounts",      [](Given g) { return store(parse_boolean(g.text), g.gateway().check_accounts); }},
  {"server.account-service",     [](Given g) { return store(parse_url(g.text), g.gateway().account_service_url); }},
  {"server.login-timeout",       [](Given g) { return store(parse_duration_ms(g.text, tick_ms, hour_ms),
                                                            g.gateway().login_timeout_ms); }},
  {"server.motd",                [](Given g) { return store(parse_short_text(g.text), g.gateway().motd); }},
  {"server.max-players",         [](Given g) { return store(parse_integer(g.text, 0, 1'000'000),
                                                            g.server().max_players); }},
  {"server.game-mode",           [](Given g) { return store(parse_choice(g.text, names_of(GameMode{})),
                                                            g.server().rules.game_mode); }},
  {"server.view-distance",       [](Given g) { return store(parse_distance(g.text),
                                                            g.server().replication.view_distance); }},
  {"server.simulation-distance", [](Given g) { return store(parse_distance(g.text),
                                                            g.server().rules.simulation_distance); }},
  {"server.move-interval",       [](Given g) { return store(parse_integer(g.text, 1, ticks_per_second),
                                                            g.server().replication.move_interval_ticks); }},
  {"server.resource-pack",       [](Given g) { return store(parse_pack_url(g.text), g.gateway().resource_pack.url); }},
  {"server.resource-pack-sha1",  [](Given g) { return store(parse_sha1(g.text), g.gateway().resource_pack.sha1); }},
  {"server.resource-pack-prompt", [](Given g) { return store(parse_short_text(g.text),
                                                             g.gateway().resource_pack.prompt); }},
  {"server.require-resource-pack", [](Given g) { return store(parse_boolean(g.text),
                                                              g.gateway().resource_pack.required); }},
  {"proxy.secret",               [](Given g) { return store(parse_secret(g.text), g.gateway().proxy_secret); }},
  {"proxy.secret-file",          [](Given g) { return store(read_secret(g.text), g.gateway().proxy_secret); }},
  {"rcon.port",                  [](Given g) { return store(parse_integer(g.text, 0, last_port),
                                                            g.settings.rcon.port); }},
  {"rcon.bind",                  [](Given g) { return store(parse_address(g.text), g.settings.rcon.bind_address); }},
  {"rcon.password",              [](Given g) { return store(Result<std::string>(g.text), g.settings.rcon.password); }},
  {"backup.interval",            [](Given g) { return store(parse_backup_interval(g.text),
                                                            g.settings.backups.interval_ms); }},
  {"backup.keep",                [](Given g) { return store(parse_integer(g.text, 1, 10'000),
                                                            g.settings.backups.keep); }},
  {"backup.dir",                 [](Given g) { return store(Result<std::string>(g.text), g.settings.backups.folder); }},
  {"telemetry.port",             [](Given g) { return store(parse_integer(g.text, 0, last_port),
                                                            g.settings.telemetry.port); }},
  {"telemetry.bind",             [](Given g) { return store(parse_address(g.text),
                                                            g.settings.telemetry.bind_address); }},
  {"telemetry.token",            [](Given g) { return store(Result<std::string>(g.text),
                                                            g.settings.telemetry.token); }},
  {"tick.mode",                  [](Given g) { return store(parse_choice(g.text, tick_modes), g.server().tick_mode); }},
  {"tick.detach",                [](Given g) { return store(parse_boolean(g.text), g.server().detach); }},
  {"tick.workers",               [](Given g) { return store(parse_integer(g.text, 0, 1024), g.server().workers); }},
  // It is checked when it is opened, since the refusal of a bad value would quote its password.
  {"storage.url",                [](Given g) { return store(Result<std::string>(g.text), g.settings.storage_url); }},
  {"save.interval",              [](Given g) { return store(parse_ticks(g.text),
                                                            g.server().rules.save_interval_ticks); }},
  {"cluster.node",               [](Given g) { return store(parse_node_name(g.text), g.cluster().node); }},
  {"cluster.certs",              [](Given g) { return store(Result<std::string>(g.text),
                                                            g.cluster().certificate_folder); }},
  {"cluster.port",               [](Given g) { return store(parse_integer(g.text, 0, last_port), g.cluster().port); }},
  {"cluster.bind",               [](Given g) { return store(parse_address(g.text), g.cluster().bind_address); }},
  {"cluster.address",            [](Given g) { return store(parse_endpoint(g.text), g.cluster().address); }},
  {"cluster.game-address",       [](Given g) { return store(parse_endpoint(g.text), g.cluster().game_address); }},
  {"cluster.lease",              [](Given g) { return store(parse_duration_ms(g.text, shortest_lease_ms, hour_ms),
                                                            g.cluster().lease_ms); }},
  {"plugins.dir",                [](Given g) { return store(Result<std::string>(g.text), g.server().plugins.folder); }},
  {"plugins.cross-world-writes", [](Given g) { return store(parse_choice(g.text, cross_world_writes),
                                                            g.server().plugins.forwards_writes); }},
  {"faults.enabled",             [](Given g) { return store(parse_boolean(g.text), g.server().faults_enabled); }},
  {"log.level",                  [](Given g) { return store(parse_choice(g.text, log_levels), g.settings.log_level); }},
  {"worlds.NAME.generator",      [](Given g) { return store(parse_generator(g.text), g.named_world().generator); }},
  {"worlds.NAME.group",          [](Given g) { return store(parse_name(g.text), g.named_world().group); }},
  {"worlds.NAME.seed",           [](Given g) { return store(parse_seed(g.text), g.named_world().seed); }},
});
// clang-format on

struct Lookup {
  std::string key;
  std::optional<std::string> world;
};

Lookup lookup_of(const std::string& key) {
  const std::size_t field = key.rfind('.');
  if (!key.starts_with(world_section) || field < world_section.size()) {
    return {key};
  }
  return {fmt::format("{}{}{}", world_section, any_world, key.substr(field)),
          key.substr(world_section.size(), field - world_section.size())};
}

Error unknown_setting(const std::string& key, const std::optional<std::string>& world) {
  std::vector<std::string> keys = setting_keys();
  for (std::string& known : keys) {
    boost::replace_first(known, any_world, world.value_or(std::string(any_world)));
  }
  const auto meant = near_match(key, keys);
  return {fmt::format("unknown setting \"{}\"{}", key, meant ? fmt::format("; did you mean \"{}\"?", *meant) : "")};
}

std::optional<Error> assign(Settings& settings, const Assignment& assignment) {
  const Lookup lookup = lookup_of(assignment.key);
  const std::string world = lookup.world.value_or("");
  if (const auto error = lookup.world ? check_world_name(world) : std::nullopt) {
    return Error{fmt::format("bad world name in \"{}\": {}", assignment.key, error->message)};
  }
  for (const Definition& definition : definitions) {
    if (definition.key != lookup.key) {
      continue;
    }
    if (const auto error = definition.apply({settings, assignment.value, world})) {
      return Error{fmt::format("bad value \"{}\" for {}: {}", assignment.value, assignment.key, error->message)};
    }
    return std::nullopt;
  }
  return unknown_setting(assignment.key, lookup.world);
}

}  // namespace

std::vector<std::string> setting_keys() {
  std::vector<std::string> keys;
  keys.reserve(definitions.size());
  for (const Definition& definition : definitions) {
    keys.emplace_back(definition.key);
  }
  return keys;
}

Result<Settings> make_settings(const std::vector<Assignment>& assignments) {
  Settings settings;
  for (const Assignment& assignment : assignments) {
    if (const auto error = assign(settings, assignment)) {
      return Error{fmt::format("{}: {}", assignment.source, error->message)};
    }
  }
  if (const auto error = net::check_telemetry_settings(settings.telemetry)) {
    return *error;
  }
  // The proxy checks accounts, and cannot answer a request to encrypt.
  settings.gateway.check_accounts &= settings.gateway.proxy_secret.empty();
  if (const auto error = check_cluster_settings(settings.cluster)) {
    return *error;
  }
  // The gateway tells clients what the worlds obey.
  settings.gateway.max_players = settings.server.max_players;
  settings.gateway.view_distance = settings.server.replication.view_distance;
  settings.gateway.simulation_distance = settings.server.rules.simulation_distance;
  return settings;
}

}  // namespace orrery::app
