#include "net/protocol/decode.hpp"

#include <fmt/core.h>

namespace orrery::net {

void reject_packet(std::string_view name, std::int32_t id, std::string_view cause) {
  throw MalformedData(name.empty() ? fmt::format("no packet has the id {} in this state", id)
                                   : fmt::format("{}: {}", name, cause));
}

void unexpected_packet() {
  throw MalformedData("not expected now");
}

}  // namespace orrery::net
