#include "app/server_files/paper_settings.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

namespace orrery::app {
namespace {

/// Null if there is none, where the library's own lookup would throw.
YAML::Node yaml_child(const YAML::Node& parent, const char* key) {
  return parent.IsMap() && parent[key] ? parent[key] : YAML::Node();
}

}  // namespace

Result<VelocitySettings> read_velocity_settings(std::string yaml) {
  if (!boost::icontains(yaml, "velocity")) {
    return VelocitySettings{};
  }
  // YAML also ends a line with a lone carriage return, but the library does not.
  boost::replace_all(yaml, "\r\n", "\n");
  boost::replace_all(yaml, "\r", "\n");
  try {
    const YAML::Node root = YAML::Load(yaml);
    for (const auto& [section, name] : {std::pair{"proxies", "velocity"}, {"settings", "velocity-support"}}) {
      const YAML::Node velocity = yaml_child(yaml_child(root, section), name);
      if (const YAML::Node enabled = yaml_child(velocity, "enabled"); !enabled.IsNull()) {
        return VelocitySettings{enabled.as<bool>(), yaml_child(velocity, "secret").Scalar()};
      }
    }
  } catch (const YAML::Exception& error) {
    return Error{fmt::format("line {} is not YAML, or has a wrong value", error.mark.line + 1)};
  }
  return Error{"proxies.velocity.enabled is missing, or is not indented with plain spaces"};
}

}  // namespace orrery::app
