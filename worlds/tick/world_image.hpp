#pragma once

#include <cstddef>
#include <memory>

#include "worlds/store/digest.hpp"
#include "worlds/store/store_image.hpp"
#include "worlds/tick/phases.hpp"

namespace orrery {

/// What a world takes from one tick to the next outside its store, where the change log does not reach.
struct Carryover {
  InputQueue queue;
  std::shared_ptr<const SharedState> shared;
  /// Entries that `World::edit` has put in the next tick's log. An image already holds their effect.
  std::size_t edits = 0;

  ORRERY_FIELDS(queue, shared)
};

/// A world at a tick boundary: all that decides its later states, given the same inputs and unloads. Which chunks
/// tick follows from it. What is unsaved, and which chunks are on their way in or out, is not part of it.
struct WorldImage {
  StoreImage store;
  Carryover carryover;
  Digest digest;
};

}  // namespace orrery
