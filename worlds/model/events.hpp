#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "worlds/data/gameplay_ids.hpp"
#include "worlds/model/actions.hpp"
#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/text.hpp"

/// One-off things that clients see or hear. Whatever lasts is state, and replication finds it in the log's changes.
namespace orrery::events {

struct Swung {
  EntityId entity{};
  Hand hand{};
};

/// Shown to all but the digger. A stage outside 0 to 9 clears the cracks.
struct Cracked {
  EntityId digger{};
  BlockPos at;
  std::int32_t stage = 0;
};

/// Particles and sound, for all but the breaker, whose client makes its own.
struct BlockBroken {
  EntityId breaker{};
  BlockPos at;
  BlockState state{};
};

/// Something that clients act out by themselves: a lid, a piston's stroke, a note. The block gives the numbers their
/// meaning.
struct BlockActed {
  BlockPos at;
  Block block{};
  std::uint8_t action = 0;
  std::uint8_t detail = 0;
};

struct SpectacleShown {
  Spectacle kind{};
  BlockPos at;
  std::int32_t detail = 0;
  EntityId unseen_by = EntityId::none;
};

struct StatusShown {
  EntityId entity{};
  EntityStatus status{};
};

struct ParticlesShown {
  /// A particle type that has no options.
  std::string name;
  Vec3 at;
  Vec3 spread;
  float speed = 0;
  std::int32_t count = 1;
};

struct Sound {
  /// A name from the game's sound registry.
  std::string name;
  SoundSource source{};
  Vec3 at;
  float volume = 1;
  float pitch = 1;
  EntityId unheard_by = EntityId::none;
};

struct Exploded {
  Vec3 center;
  float radius = 0;
  std::int32_t blocks = 0;
};

struct PickedUp {
  EntityId item{};
  EntityId collector{};
  std::int32_t count = 0;
};

/// The entity flashes red and flinches. The other two entities may be none.
struct Hurt {
  EntityId entity{};
  DamageType type{};
  EntityId attacker{};
  EntityId direct{};
  std::optional<Vec3> from;
};

struct Animated {
  /// The numbers are the game's.
  enum class Kind : std::uint8_t { woke = 2, critical_hit = 4, enchanted_hit = 5 };
  EntityId entity{};
  Kind kind{};
};

/// A client moves its own player, so it must be told of a new velocity.
struct Pushed {
  EntityId player{};
  Vec3 velocity;
};

/// A client moves the vehicle that it drives, so it must be told where that really is.
struct VehiclePlaced {
  EntityId player{};
  Placement placement;
};

struct CooldownStarted {
  EntityId player{};
  Item item{};
  std::int32_t ticks = 0;
};

struct Died {
  EntityId entity{};
  /// For a player's death screen.
  Text message;
};

/// The player has come out of a portal, and hears it.
struct CrossedPortal {
  EntityId player{};
};

/// The credits roll, and the client asks to respawn when they are over.
struct WonGame {
  EntityId player{};
};

struct Told {
  EntityId player{};
  Text message;
  bool above_hotbar = false;
};

/// Sent after this tick's block changes, so that the client drops its guesses for the truth.
struct SequenceHandled {
  EntityId player{};
  std::int32_t sequence = 0;
};

/// Its data is for the game master who opens it, and for nobody else.
struct CommandBlockShown {
  EntityId player{};
  BlockPos at;
  std::shared_ptr<const nbt::Compound> data;
};

/// The client may be wrong about this block.
struct BlockInDoubt {
  EntityId player{};
  BlockPos at;
};

/// The client has changed its own picture of a window; replication corrects whatever differs from the truth.
struct WindowPredicted {
  EntityId player{};
  std::int32_t window = 0;
  /// A click's. If it is not the last that the client was sent, the whole window is sent.
  std::optional<std::int32_t> state_id;
  std::vector<actions::SlotClaim> claims;
};

/// The client may be wrong about its window, selected slot or abilities: all are sent again.
struct PlayerInDoubt {
  EntityId player{};
};

/// The client made this change to its selected slot or closed its window itself; an echo could undo its next one.
struct SelectedByClient {
  EntityId player{};
  std::int32_t slot = 0;
};

struct SignOpened {
  EntityId player{};
  BlockPos at;
  bool front = true;
};

struct BookOpened {
  EntityId player{};
  Hand hand{};
};

struct ClosedByClient {
  EntityId player{};
};

/// The player lacks the ingredients of the recipe that they chose, so the window shows them faintly.
struct RecipeHinted {
  EntityId player{};
  std::int32_t window = 0;
  data::RecipeId recipe{};
};

}  // namespace orrery::events

namespace orrery {

// clang-format off
using Event = std::variant<
    events::Swung,
    events::Cracked,
    events::BlockBroken,
    events::Sound,
    events::Exploded,
    events::PickedUp,
    events::Hurt,
    events::Animated,
    events::Pushed,
    events::VehiclePlaced,
    events::CooldownStarted,
    events::Died,
    events::CrossedPortal,
    events::WonGame,
    events::Told,
    events::SequenceHandled,
    events::CommandBlockShown,
    events::BlockInDoubt,
    events::WindowPredicted,
    events::PlayerInDoubt,
    events::SelectedByClient,
    events::SignOpened,
    events::BookOpened,
    events::ClosedByClient,
    events::RecipeHinted,
    events::BlockActed,
    events::SpectacleShown,
    events::StatusShown,
    events::ParticlesShown>;
// clang-format on

namespace events {
/// Lets Tx take any of them without including this header.
inline Event as_log_entry(Event entry) {
  return entry;
}
}  // namespace events

}  // namespace orrery
