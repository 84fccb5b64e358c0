#include "worlds/model/world_name.hpp"

namespace orrery {

std::optional<Error> check_world_name(std::string_view name) {
  // Clients take a world's name as the path of a resource id, which allows no capitals.
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  constexpr std::size_t longest = 64;
  if (name.empty() || name.size() > longest || name.find_first_not_of(allowed) != std::string_view::npos) {
    return Error{"a name is 1 to 64 lower-case letters, digits, _ or -"};
  }
  return std::nullopt;
}

}  // namespace orrery
