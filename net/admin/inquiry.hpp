#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string_view>
#include <variant>

#include "runtime/base/uuid.hpp"
#include "runtime/telemetry/status.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::net {

class ClusterSource;
struct Findings;

/// For the world as a whole, one chunk, one entity or one block.
using Question = std::variant<std::monostate, ChunkPos, Uuid, BlockPos>;

/// A question that a world answers between two ticks, by copying what is asked for. Whoever asks polls `answered`, and
/// may lose interest at any time.
struct Inquiry {
  Question question;
  std::shared_ptr<const Findings> findings;
  /// Set after `findings`.
  std::atomic<bool> answered = false;
};

/// All that the telemetry port shows. Any thread may call.
class AdminSource : public StatusSource {
 public:
  enum class Asked : std::uint8_t { taken, unknown_world, asleep, out_of_reach };

  virtual Asked ask(std::string_view world, const std::shared_ptr<Inquiry>& inquiry) const = 0;
  /// Null for a server by itself.
  virtual const ClusterSource* cluster() const { return nullptr; }
};

}  // namespace orrery::net
