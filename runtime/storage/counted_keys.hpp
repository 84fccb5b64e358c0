#pragma once

#include <string_view>

namespace orrery {

/// Records under this prefix count the holders of what several worlds share, so no lease covers them. In a store that
/// several nodes share, a `prepare` that finds one takes turns with every other that does, from that read on. One that
/// finds none has met only what its own worlds hold, and waits for nobody.
inline constexpr std::string_view counted_prefix = "holders/";

}  // namespace orrery
