#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "worlds/model/entity_data.hpp"

namespace orrery {

/// An entity on its way between worlds. Parcels from one world to another are numbered from 1 and taken in order.
struct Parcel {
  WorldId sender{};
  std::uint64_t sequence = 0;
  Destination destination;
  /// Its Body still says where it left from, in case it must return.
  EntityData traveller;
  /// Its first destination would not have it, so it is not sent back again.
  bool returning = false;

  ORRERY_FIELDS(sender, sequence, destination, traveller, returning)
  bool operator==(const Parcel&) const = default;
};

struct ParcelKey {
  WorldId receiver{};
  std::uint64_t sequence = 0;

  ORRERY_FIELDS(receiver, sequence)
  auto operator<=>(const ParcelKey&) const = default;
};

/// A row for each parcel that its receiver has not yet saved.
struct Departure {
  using Key = ParcelKey;
  std::shared_ptr<const Parcel> parcel;

  ORRERY_FIELDS(parcel)
  bool operator==(const Departure& other) const { return *parcel == *other.parcel; }
};

/// A row for each world that this one has exchanged parcels with.
struct Link {
  using Key = WorldId;
  std::uint64_t sent = 0;
  std::uint64_t received = 0;

  ORRERY_FIELDS(sent, received)
  bool operator==(const Link&) const = default;
};

/// A row for each entity that was taken out of the world because it kept throwing, keyed by UUID.
struct Quarantined {
  using Key = Uuid;
  EntityData entity;
  std::string reason;

  ORRERY_FIELDS(entity, reason)
  bool operator==(const Quarantined&) const = default;
};

/// Who holds a player.
enum class Owner : std::uint8_t { storage, world, transfer };

constexpr std::array<std::string_view, 3> names_of(Owner /*any*/) {
  return {"storage", "world", "transfer"};
}

/// A row for each traveller that this world has taken and that waits for its chunk, keyed by UUID.
struct Arrival {
  using Key = Uuid;
  EntityData traveller;
  /// None means this world's spawn.
  std::optional<Placement> placement;
  /// Where it goes back to if this world is deleted; none means the default world.
  WorldId origin{};
  /// What a player's record says until they enter: storage for a login, this world for a resident after a restart.
  Owner recorded_owner = Owner::transfer;
  /// Set until the way out of a portal has been found.
  std::optional<Crossing> crossing;

  ORRERY_FIELDS(traveller, placement, origin, recorded_owner, crossing)
  bool operator==(const Arrival&) const = default;
};

}  // namespace orrery
