#include "actors/cluster/links/greeting.hpp"

#include <fmt/core.h>

namespace orrery::actors {

std::string describe(const NodeIdentity& identity) {
  return fmt::format("{} (node {})", identity.name, static_cast<std::uint32_t>(identity.node));
}

Bytes encode_greeting(const Greeting& greeting) {
  Bytes bytes;
  ByteWriter writer(bytes);
  writer.put<NodeId>(greeting.from.node);
  writer.put<NodeId>(greeting.to.node);
  for (const std::string& text : {greeting.version, greeting.from.name, greeting.to.name}) {
    writer.put<std::uint32_t>(text.size());
    writer.raw(bytes_of(text));
  }
  return bytes;
}

Greeting decode_greeting(ByteSpan bytes) {
  ByteReader reader(bytes);
  Greeting greeting;
  greeting.from.node = reader.get<NodeId>();
  greeting.to.node = reader.get<NodeId>();
  for (std::string* text : {&greeting.version, &greeting.from.name, &greeting.to.name}) {
    *text = text_of(reader.raw(reader.get<std::uint32_t>()));
  }
  return greeting;
}

std::optional<Error> check_greeting(const Greeting& greeting, const NodeIdentity& self, const std::string& version) {
  if (greeting.version != version) {
    return Error{fmt::format("{} runs version {}, but {} runs version {}", describe(greeting.from), greeting.version,
                             describe(self), version)};
  }
  if (greeting.to != self) {
    return Error{
        fmt::format("{} dialled {}, but reached {}", describe(greeting.from), describe(greeting.to), describe(self))};
  }
  return std::nullopt;
}

}  // namespace orrery::actors
