#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "net/protocol/entity_packets.hpp"
#include "net/protocol/metadata.hpp"
#include "net/replication/area.hpp"
#include "net/replication/mail.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/vehicles.hpp"

namespace orrery::net {

struct Cell;

/// How many chunks away entities are shown, within the view distance.
namespace tracking_range {
inline constexpr int object = 6;
inline constexpr int mob = 10;
inline constexpr int player = max_view_distance;
inline constexpr std::array all{object, mob, player};
}  // namespace tracking_range

/// The part of the replica that only players have.
struct Avatar {
  std::string name;
  std::optional<Session> session;
  /// The session's at first, then the client's newest.
  ClientSettings settings;
  Stance stance;
  Abilities abilities;
  std::int32_t teleport_id = 0;
  Inventory inventory;
  Window window;
  EnderChest ender_chest;
  std::shared_ptr<const RecipeBook> recipe_book;
  Hunger hunger;
  Experience experience;
  Effects effects;
  /// As other clients know it.
  Equipment equipment;
};

struct Outfit {
  Equipment worn;
  /// As clients know it.
  Equipment known;
};

/// An entity as clients know it.
struct Shown {
  std::int32_t wire_id = 0;
  Area area;
  Body body;
  Cell* cell = nullptr;
  /// Its index among the cell's entities.
  std::size_t place = 0;
};

/// The replica of one entity.
struct Tracked {
  EntityId id{};
  /// None once it has gone.
  std::optional<Identity> identity;
  Body body;
  float health = 0;
  // These four are kept by looks.cpp.
  bool asleep = false;
  bool unseen = false;
  Metadata metadata;
  std::int32_t spawn_data = 0;
  /// An effect makes it glow.
  bool glows = false;
  Quirks quirks;
  /// The wire id of what holds its lead, or 0; and the same as clients know it.
  std::int32_t lead_holder = 0;
  std::int32_t known_lead_holder = 0;
  std::unique_ptr<Avatar> avatar;
  /// Of a mob that has ever held or worn anything.
  std::unique_ptr<Outfit> outfit;
  std::optional<Shown> shown;
  EntityId vehicle = EntityId::none;
  std::vector<EntityId> riders;
  std::unique_ptr<Horse> horse;

  /// Whether it is on the replica's list of that name.
  bool touched = false;
  bool moved = false;
  /// Its metadata has changed in a way that its own client must be told of.
  bool own_metadata_due = false;

  Slice introduction;
  std::optional<std::uint64_t> introduced_on_tick;

  /// A client is not told what it did itself.
  EntityId own_viewer() const { return avatar ? id : EntityId::none; }
};

/// Gives the open recipient all that it needs to show `entity`. The frames are written once in each tick.
void introduce(Tracked& entity, std::uint64_t tick, Mail& mail);

}  // namespace orrery::net
