#include "app/settings/sources.hpp"

#include <algorithm>
#include <filesystem>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>

#include "app/settings/toml_file.hpp"

namespace orrery::app {
namespace {

/// Kubernetes and Docker describe a service called orrery-server in variables that start ORRERY_SERVER_.
bool describes_service(const std::string& name, const std::string& value) {
  const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
  return value.starts_with("tcp://") || value.starts_with("udp://") || name.ends_with("_SERVICE_HOST") ||
         name.ends_with("_SERVICE_PORT") || has("_SERVICE_PORT_") || (has("_PORT_") && (has("_TCP_") || has("_UDP_")));
}

/// None unless the variable starts with the name of a section.
std::optional<std::string> key_of_variable(const std::string& name) {
  constexpr std::string_view prefix = "ORRERY_";
  if (!name.starts_with(prefix)) {
    return std::nullopt;
  }
  std::string key = boost::to_lower_copy(name.substr(prefix.size()));
  const std::size_t section_end = key.find('_');
  if (section_end == std::string::npos) {
    return std::nullopt;
  }
  key[section_end] = '.';
  const std::string section = key.substr(0, section_end + 1);
  const auto keys = setting_keys();
  if (std::none_of(keys.begin(), keys.end(), [&](const std::string& known) { return known.starts_with(section); })) {
    return std::nullopt;
  }
  if (section != "worlds.") {
    std::replace(key.begin(), key.end(), '_', '-');
  } else if (const std::size_t name_end = key.rfind('_'); name_end != std::string::npos) {
    key[name_end] = '.';
  }
  return key;
}

void add_variables(const std::vector<std::string>& environment, std::vector<Assignment>& assignments) {
  for (const std::string& entry : environment) {
    const std::size_t equals = entry.find('=');
    const std::string name = entry.substr(0, equals);
    const std::string value = entry.substr(equals + 1);
    if (const auto key = key_of_variable(name); key && !describes_service(name, value)) {
      assignments.push_back({*key, value, name});
    }
  }
}

std::optional<Error> add_options(const ServeOptions& options, std::vector<Assignment>& assignments) {
  if (options.local) {
    assignments.push_back({"server.bind", "127.0.0.1", "--local"});
    assignments.push_back({"telemetry.bind", "127.0.0.1", "--local"});
    assignments.push_back({"server.check-accounts", "false", "--local"});
  }
  if (options.port) {
    assignments.push_back({"server.port", *options.port, "--port"});
  }
  if (options.telemetry_port) {
    assignments.push_back({"telemetry.port", *options.telemetry_port, "--telemetry-port"});
  }
  for (const std::string& text : options.overrides) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
      return Error{fmt::format("--set: expected KEY=VALUE, not \"{}\"", text)};
    }
    assignments.push_back({boost::trim_copy(text.substr(0, equals)), text.substr(equals + 1), "--set"});
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> find_settings_file(const ServeOptions& options) {
  if (options.config_file) {
    return options.config_file;
  }
  const std::filesystem::path name = settings_file_name;
  for (const std::filesystem::path& path : {name, options.data_folder / name}) {
    // A broken link counts as there: it must stop the start, not bring the defaults.
    if (std::error_code ignored; exists(symlink_status(path, ignored))) {
      return path.string();
    }
  }
  return std::nullopt;
}

Result<Settings> load_settings(const ServeOptions& options, const std::vector<std::string>& environment) {
  std::vector<Assignment> assignments;
  if (const auto path = find_settings_file(options)) {
    auto from_file = read_toml_file(*path);
    if (!from_file) {
      return from_file.error();
    }
    assignments = std::move(*from_file);
  }
  add_variables(environment, assignments);
  if (const auto error = add_options(options, assignments)) {
    return *error;
  }
  return make_settings(assignments);
}

}  // namespace orrery::app
