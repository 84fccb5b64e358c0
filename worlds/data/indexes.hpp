#pragma once

#include <cstddef>
#include <optional>

// Between ids and places in tables.
namespace orrery::data {

template <class Id>
constexpr std::size_t index_of(Id id) {
  return static_cast<std::size_t>(id);
}

template <class Id>
std::optional<Id> unless_negative(int id) {
  return id < 0 ? std::nullopt : std::optional{static_cast<Id>(id)};
}

}  // namespace orrery::data
