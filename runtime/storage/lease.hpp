#pragma once

#include <compare>
#include <cstdint>

#include "runtime/base/fields.hpp"

namespace orrery {

/// One node's membership, from joining until it leaves or is evicted. A later one has a higher number.
enum class Tenure : std::uint64_t { none };

/// A world's number, or the seat: the right to keep the cluster's one directory.
enum class LeaseId : std::uint32_t { seat };

struct Lease {
  LeaseId id{};
  Tenure holder{};
  /// Rises by one with each new holding.
  std::uint64_t epoch = 0;

  ORRERY_FIELDS(id, holder, epoch)
  auto operator<=>(const Lease&) const = default;
};

}  // namespace orrery
