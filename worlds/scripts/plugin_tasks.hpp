#pragma once

#include <cstdint>
#include <string>

#include "worlds/model/plugin_set.hpp"

namespace orrery::tasks {

/// Answered with Words: a command's reply, or else one word, the plain data that the handler returned.
struct CallPlugin {
  enum class Kind : std::uint8_t { command, message, query, write };

  std::string plugin;
  Kind kind{};
  /// Of the command, the handler or the world's method.
  std::string name;
  PlainData arguments;

  ORRERY_FIELDS(plugin, kind, name, arguments)
};

/// Its handlers' failures are forgiven too.
struct SwitchPlugin {
  std::string plugin;
  bool on = false;

  ORRERY_FIELDS(plugin, on)
};

/// Answered with Words: a line for each plugin that is on in the world.
struct ListPlugins {
  ORRERY_FIELDS()
};

}  // namespace orrery::tasks
