#pragma once

#include <optional>
#include <string>

#include "runtime/base/bytes.hpp"
#include "runtime/base/node_id.hpp"
#include "runtime/base/result.hpp"

namespace orrery::actors {

struct NodeIdentity {
  NodeId node{};
  std::string name;

  bool operator==(const NodeIdentity&) const = default;
};

/// Such as `alpha (node 3)`.
std::string describe(const NodeIdentity& identity);

/// The first thing that a dialler says.
struct Greeting {
  std::string version;
  NodeIdentity from;
  NodeIdentity to;
};

Bytes encode_greeting(const Greeting& greeting);
/// Throws MalformedData.
Greeting decode_greeting(ByteSpan bytes);

/// Why the node that was dialled cannot take it, in words that fit both nodes' logs.
std::optional<Error> check_greeting(const Greeting& greeting, const NodeIdentity& self, const std::string& version);

}  // namespace orrery::actors
