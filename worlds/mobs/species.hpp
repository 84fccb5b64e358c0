#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "worlds/model/minds.hpp"
#include "worlds/store/tx.hpp"

// A kind of mob is a row of data: how it moves, what it wants and in which order.
namespace orrery {

struct Damage;
struct Species;
enum class Hand : std::uint8_t;

/// A living mob, for the length of its update.
struct Mob {
  Tx& tx;
  EntityId id;
  EntityKind kind;
  const Species& species;

  Vec3 position() const { return tx.get<Body>(id).position; }
  Random random(std::string_view purpose) const { return tx.random(purpose, static_cast<std::uint64_t>(id)); }
};

/// Something that a mob does with its legs and eyes, so one at a time. No hook may remove the mob: set `Expired`.
struct Goal {
  /// Whether to take it up, and if so with which `subject` or `place`. It is asked on the mob's turns, unless this goal
  /// or an earlier one runs, and writes nothing.
  bool (*wants)(const Mob&, const Goal&, Mind&) = nullptr;
  /// On each tick, from the one on which it is taken up. False ends it.
  bool (*run)(const Mob&, const Goal&, Mind&) = nullptr;
  /// When it ends or gives way; may be null. The mob stops walking in any case.
  void (*stop)(const Mob&) = nullptr;

  // What these mean is up to the hooks.
  double speed = 1;
  double range_blocks = 0;
  std::int32_t ticks = 0;
  EntityKind other{};
  std::string_view tag;
};

/// A player's click on a mob, with what is in that hand.
struct Offer {
  EntityId player{};
  Hand hand{};
  ItemStack stack;
  /// Where it was touched, from its feet.
  Vec3 at;
};

enum class Family : std::uint8_t { still, land_animal, land_monster, swimmer, flyer };

/// Those of one faction forgive each other's blows.
enum class Faction : std::uint8_t { none, illagers, piglins };

struct Traits {
  /// It keeps its head above water, whatever goal it pursues. Otherwise it walks along the bottom.
  bool floats = true;
  bool climbs = false;
  /// Its paths lead through wooden doors, which it closes behind it.
  bool opens_doors = false;
  /// On hard, one in ten breaks them down.
  bool breaks_doors = false;
  bool sleeps_in_beds = false;
  /// It falls slowly.
  bool flutters = false;
  /// It is gone on peaceful.
  bool hostile = false;
  /// It targets what hurts it, and if it `calls_for_help`, so do those of its kind nearby.
  bool retaliates = false;
  bool calls_for_help = false;
  bool burns_by_day = false;
  Faction faction{};
};

struct Species {
  Family family{};
  /// The most urgent first.
  std::vector<Goal> goals;
  Traits traits;

  // Any hook may be null.

  /// Twice a second while it has no target. None if there is nobody.
  EntityId (*choose_target)(const Mob&) = nullptr;
  /// After it has hurt `victim` at close quarters.
  void (*struck)(const Mob&, EntityId victim) = nullptr;
  /// After a player's shield has stopped its blow.
  void (*parried)(const Mob&, EntityId player) = nullptr;
  /// Before it is hurt. True spares it.
  bool (*dodges)(const Mob&, const Damage&) = nullptr;
  /// After it has lost health, and before it dies of that.
  void (*suffered)(const Mob&, const Damage&, bool fatal) = nullptr;
  /// What a blow of its own does, for a kind whose blows differ.
  float (*vary_blow)(const Mob&, float usual) = nullptr;
  /// Before its goals. Prefer `each_second`, which a crowd can afford.
  void (*each_tick)(const Mob&) = nullptr;
  void (*each_second)(const Mob&) = nullptr;
  /// Gives one that has appeared by itself the gear that chance has for it.
  void (*outfit)(const Mob&) = nullptr;
  /// As it dies, before it drops its loot. The killer may be none.
  void (*slain)(const Mob&, EntityId killer) = nullptr;
  /// As its corpse vanishes.
  void (*leave_remains)(const Mob&) = nullptr;

  /// Returns whether it used the offered stack. Unlike the others, it is called for a mob without a mind too, and may
  /// remove the mob.
  bool (*interact)(const Mob&, const Offer&) = nullptr;

  /// Whether it goes where this player, who rides it, steers. Their client then moves it.
  bool (*obeys)(const View&, EntityId mob, EntityId player) = nullptr;

  /// What it is made with.
  Item weapon = Item::air;
  /// Empty for a silent kind.
  std::string ambient_sound;
  std::int32_t mean_silence_ticks = 120;
  /// Its base attribute, at hand.
  double movement_speed = 0;
  double baby_speed_factor = 1;
};

/// Each kind starts as its family has it, and the files that species.cpp lists then change their own kinds.
class SpeciesTable {
 public:
  SpeciesTable();

  Species& operator[](EntityKind kind) { return rows_[static_cast<std::size_t>(kind)]; }
  const Species& operator[](EntityKind kind) const { return rows_[static_cast<std::size_t>(kind)]; }

 private:
  std::vector<Species> rows_;
};

/// What does not live is of the family `still`.
const Species& species_of(EntityKind kind);

inline Mob mob_of(Tx& tx, EntityId entity) {
  const EntityKind kind = tx.get<Identity>(entity).kind;
  return {tx, entity, kind, species_of(kind)};
}

}  // namespace orrery
