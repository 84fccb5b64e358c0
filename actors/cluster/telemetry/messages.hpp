#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "net/admin/cluster_source.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/telemetry/world_meter.hpp"

// What goes over Channel::telemetry. A node sends nothing but questions, and answers to them.
namespace orrery::actors::telemetry {

struct Ask {
  net::Topic topic{};
  /// Of the catalog that the asker has.
  std::optional<std::uint64_t> fingerprint;

  ORRERY_FIELDS(topic, fingerprint)
};

/// What there is to say of a world while it sleeps.
struct Listing {
  std::string name;
  std::uint64_t tick = 0;
  std::uint64_t digest = 0;
  std::uint64_t failures = 0;
  std::size_t quarantined = 0;
  std::optional<double> save_age_s;

  ORRERY_FIELDS(name, tick, digest, failures, quarantined, save_age_s)
};

/// The answer to an Ask. Only the parts of its topic are filled.
struct Report {
  net::Topic topic{};

  NodeFigures figures;
  /// The worlds on its board, those that sleep too.
  std::size_t listed = 0;
  /// With their greatest costs, and neither history nor failures.
  std::vector<WorldDetail> running;

  std::vector<TickSecond> history;
  std::vector<ActorStatus> actors;

  std::optional<std::uint64_t> fingerprint;
  /// None if the asker has it already.
  std::optional<std::vector<Listing>> catalog;

  ORRERY_FIELDS(topic, figures, listed, running, history, actors, fingerprint, catalog)
};

/// A request to the telemetry port about one world.
struct Relay {
  std::uint64_t number = 0;
  std::string world;
  std::string target;
  /// The asker believes that this node runs the world.
  bool to_runner = false;

  ORRERY_FIELDS(number, world, target, to_runner)
};

struct Relayed {
  std::uint64_t number = 0;
  /// The belief was out of date, and there is no answer.
  bool moved = false;
  std::uint32_t status = 200;
  /// JSON with status 200, and otherwise plain text.
  std::string body;

  ORRERY_FIELDS(number, moved, status, body)
};

using Message = std::variant<Ask, Report, Relay, Relayed>;

Bytes encode(const Message& message);
/// Throws MalformedData, also for a value that could not be shown safely.
Message decode(ByteSpan bytes);

}  // namespace orrery::actors::telemetry
