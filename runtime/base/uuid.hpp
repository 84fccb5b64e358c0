#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/base/fields.hpp"

namespace orrery {

struct Uuid {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  ORRERY_FIELDS(high, low)
  auto operator<=>(const Uuid&) const = default;
};

/// Lower case, with dashes.
std::string to_string(Uuid uuid);

/// Takes 32 hex digits, with or without the usual four dashes.
std::optional<Uuid> parse_uuid(std::string_view text);

}  // namespace orrery
