#pragma once

#include <string>

#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/model/names.hpp"

namespace orrery::commands {

/// Gives the Id of an entry in one of the game's registries, which is named by a literal with its namespace.
template <class Id>
ArgumentType resource_type(std::string_view registry, std::optional<Id> (*find)(std::string_view)) {
  const auto read = [registry, find](Reader& reader) {
    const std::size_t start = reader.position();
    const std::string_view name = reader.id();
    const auto id = find(name);
    if (!id) {
      reader.fail("argument.resource.not_found", start, {with_namespace(name), std::string(registry)});
    }
    return id.value_or(Id{});
  };
  return {{"minecraft:resource", properties::Registry{registry}},
          read,
          entries_of(registry.substr(registry.find(':') + 1))};
}

}  // namespace orrery::commands
