#include "worlds/tick/failure.hpp"

#include <fmt/core.h>

#include "worlds/format/text_codec.hpp"

namespace orrery {

std::string describe_failure(const std::string& world, std::uint64_t tick, const Failure& failure) {
  return printable(fmt::format("World {}, tick {}, {} phase: {} threw and was undone{}{}: {}", world, tick,
                               name_of(failure.phase), failure.unit, failure.consequence.empty() ? "" : ", then ",
                               failure.consequence, failure.what));
}

}  // namespace orrery
