#pragma once

#include <cstdint>

namespace orrery {

/// Counts up in order of creation and is never reused, so a world made again under an old name is another world.
enum class WorldId : std::uint32_t { none };

/// An entity's runtime id. It counts up within one world, is saved with the entity, and means nothing in another world.
enum class EntityId : std::uint64_t { none };

/// One client's connection; never reused while the process runs.
enum class ConnectionId : std::uint64_t { none };

/// Matches an answer to what a command asked for.
enum class RequestId : std::uint64_t { none };

}  // namespace orrery
