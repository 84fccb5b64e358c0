#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "runtime/base/uuid.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/plugin_set.hpp"
#include "worlds/model/text.hpp"

/// What a plugin asks of the server outside its world. Worlds go by name, since a world knows no other.
namespace orrery::asks {

struct Log {
  std::string line;

  ORRERY_FIELDS(line)
};

struct ShowTitle {
  Uuid player;
  Text title;
  Text subtitle;

  ORRERY_FIELDS(player, title, subtitle)
};

struct Teleport {
  Identity entity;
  std::string world;
  /// None means that world's spawn.
  std::optional<Vec3> position;

  ORRERY_FIELDS(entity, world, position)
};

struct RunCommand {
  std::string line;

  ORRERY_FIELDS(line)
};

struct CreateWorld {
  std::string name;
  std::optional<std::string> generator;
  std::optional<std::string> group;

  ORRERY_FIELDS(name, generator, group)
};

struct CloneWorld {
  std::string original;
  std::string name;
  std::optional<std::string> group;

  ORRERY_FIELDS(original, name, group)
};

struct DeleteWorld {
  std::string name;

  ORRERY_FIELDS(name)
};

/// Runs some of the plugin in another world.
struct Call {
  enum class Kind : std::uint8_t { message, query, write };

  std::string world;
  Kind kind{};
  /// A handler's name; for a write, the method's.
  std::string handler;
  PlainData data;

  ORRERY_FIELDS(world, kind, handler, data)
};

struct SetShared {
  std::string key;
  PlainData data;

  ORRERY_FIELDS(key, data)
};

struct AddShared {
  std::string key;
  std::int64_t amount = 0;
  /// It is refused if it would take the value below this.
  std::optional<std::int64_t> floor;

  ORRERY_FIELDS(key, amount, floor)
};

}  // namespace orrery::asks

namespace orrery::reports {

struct PluginAsked {
  std::string plugin;
  std::variant<asks::Log, asks::ShowTitle, asks::Teleport, asks::RunCommand, asks::CreateWorld, asks::CloneWorld,
               asks::DeleteWorld, asks::Call, asks::SetShared, asks::AddShared>
      ask;
  /// The handler that is told of the outcome, if any, and what it is given besides.
  std::string reply;
  PlainData context;

  ORRERY_FIELDS(plugin, ask, reply, context)
};

}  // namespace orrery::reports
