#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace orrery::data {

/// Constant strings packed end to end, so that loading the program relocates no pointer for each.
struct StringTable {
  const char* text;
  const std::uint32_t* starts;  ///< One more than `size`.
  std::size_t size;

  std::string_view operator[](std::size_t index) const {
    return {text + starts[index], starts[index + 1] - starts[index]};
  }
};

/// Names by id, and ids by name. No name holds the game's namespace.
struct NameTable : StringTable {
  const std::uint16_t* ids_by_name;

  /// Takes "stone" and "minecraft:stone" alike.
  std::optional<std::size_t> find(std::string_view name) const;

  template <class Id>
  std::optional<Id> find_as(std::string_view name) const {
    const auto id = find(name);
    return id ? std::optional{static_cast<Id>(*id)} : std::nullopt;
  }
};

}  // namespace orrery::data
