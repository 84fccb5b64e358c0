#pragma once

#include <array>
#include <memory>

#include "worlds/generation/parts/draft.hpp"

namespace orrery::generation {

/// The 3 x 3 chunks around one, in the order z, x.
using Neighbourhood = std::array<std::shared_ptr<const Draft>, 9>;

/// The middle chunk, with the light that a full relight would give it. Of the faces by which slabs, stairs and snow
/// stop light, it knows only a full underside.
Column lit_column(const Neighbourhood& drafts);

}  // namespace orrery::generation
