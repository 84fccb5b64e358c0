#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

#include "runtime/base/result.hpp"

namespace orrery::net {

/// The part of a request's target after the question mark. No value that has a meaning needs an escape, so escapes
/// stay as they are.
class Query {
 public:
  explicit Query(std::string_view target);

  std::string_view text(std::string_view name, std::string_view otherwise = {}) const;
  /// An error if it is malformed, out of range, or missing with no `otherwise`.
  Result<std::int32_t> integer(std::string_view name, std::int32_t least, std::int32_t most,
                               std::optional<std::int32_t> otherwise = std::nullopt) const;

 private:
  /// They point into the target.
  std::map<std::string_view, std::string_view> values_;
};

}  // namespace orrery::net
