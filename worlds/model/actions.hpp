#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "worlds/model/geometry.hpp"
#include "worlds/model/inventory.hpp"

/// What a client asks for, as plain data. The gateway has checked the form (finite numbers, known enum values and
/// items, lengths); whether it is allowed is for the world to decide.
namespace orrery::actions {

struct ConfirmTeleport {
  std::int32_t id = 0;
  ORRERY_FIELDS(id)
};

struct Loaded {
  ORRERY_FIELDS()
};

struct Move {
  /// Within the world's limits.
  std::optional<Vec3> position;
  std::optional<Rotation> rotation;
  bool on_ground = false;
  ORRERY_FIELDS(position, rotation, on_ground)
};

/// The sneak key, and with it those that steer a vehicle, each from -1 to 1.
struct Sneak {
  bool on = false;
  std::int32_t forward = 0;
  std::int32_t left = 0;
  ORRERY_FIELDS(on, forward, left)
};

/// A move of the vehicle that the player drives.
struct Drive {
  /// Within the world's limits.
  Placement to;
  bool on_ground = false;
  ORRERY_FIELDS(to, on_ground)
};

struct Paddle {
  bool left = false;
  bool right = false;
  ORRERY_FIELDS(left, right)
};

/// The inventory key, in a vehicle that has a window.
struct OpenVehicle {
  ORRERY_FIELDS()
};

struct Sprint {
  bool on = false;
  ORRERY_FIELDS(on)
};

struct Fly {
  bool on = false;
  ORRERY_FIELDS(on)
};

struct Swing {
  Hand hand{};
  ORRERY_FIELDS(hand)
};

struct Attack {
  /// The id by which the client knows the entity.
  std::int32_t target = 0;
  ORRERY_FIELDS(target)
};

/// A right click on an entity.
struct UseOnEntity {
  /// The id by which the client knows the entity.
  std::int32_t target = 0;
  Hand hand{};
  /// Where it was touched, from its feet.
  Vec3 at;
  ORRERY_FIELDS(target, hand, at)
};

struct ReleaseItem {
  ORRERY_FIELDS()
};

struct Wake {
  ORRERY_FIELDS()
};

struct Glide {
  ORRERY_FIELDS()
};

struct Dig {
  enum class Stage : std::uint8_t { start, cancel, finish };
  Stage stage{};
  BlockPos at;
  std::int32_t sequence = 0;
  ORRERY_FIELDS(stage, at, sequence)
};

struct UseOnBlock {
  Hand hand{};
  BlockPos at;
  Face face{};
  /// Where the block was hit, from its corner.
  Vec3 cursor;
  std::int32_t sequence = 0;
  ORRERY_FIELDS(hand, at, face, cursor, sequence)
};

struct UseItem {
  Hand hand{};
  std::int32_t sequence = 0;
  /// Where the player looked, which their last move may not have said yet.
  std::optional<Rotation> rotation;
  ORRERY_FIELDS(hand, sequence, rotation)
};

struct SelectSlot {
  /// 0 to 8.
  std::int32_t slot = 0;
  ORRERY_FIELDS(slot)
};

struct DropHeld {
  bool whole_stack = false;
  ORRERY_FIELDS(whole_stack)
};

struct SwapHands {
  ORRERY_FIELDS()
};

/// What the client believes that a slot now holds. Slot -1 is the cursor.
struct SlotClaim {
  std::int32_t slot = 0;
  Item item{};
  std::int32_t count = 0;
  ORRERY_FIELDS(slot, item, count)
};

struct Click {
  enum class Mode : std::uint8_t { pick_up, quick_move, swap, clone, drop, drag, pick_up_all };
  std::int32_t window = 0;
  std::int32_t state_id = 0;
  std::int32_t slot = 0;
  std::int32_t button = 0;
  Mode mode{};
  std::vector<SlotClaim> claims;
  ORRERY_FIELDS(window, state_id, slot, button, mode, claims)
};

struct CloseWindow {
  std::int32_t window = 0;
  ORRERY_FIELDS(window)
};

/// An enchanting table's offer, a stonecutter's recipe or a loom's pattern.
struct PressButton {
  std::int32_t window = 0;
  std::int32_t button = 0;
  ORRERY_FIELDS(window, button)
};

/// Opens or closes an empty slot of a crafter.
struct SwitchSlot {
  std::int32_t slot = 0;
  std::int32_t window = 0;
  bool enabled = false;
  ORRERY_FIELDS(slot, window, enabled)
};

/// Scrolls to one of the stacks of the bundle in a slot of the open window.
struct ChooseInBundle {
  std::int32_t slot = 0;
  /// Below 0 for none.
  std::int32_t index = 0;
  ORRERY_FIELDS(slot, index)
};

/// Pays for the powers of the open beacon. Each is the id of an effect, unchecked.
struct ChoosePowers {
  std::optional<std::int32_t> primary;
  std::optional<std::int32_t> secondary;
  ORRERY_FIELDS(primary, secondary)
};

/// Picks one of the open merchant's trades, unchecked.
struct ChooseTrade {
  std::int32_t index = 0;
  ORRERY_FIELDS(index)
};

/// What stands in an anvil's text field.
struct NameItem {
  std::string name;
  ORRERY_FIELDS(name)
};

struct PlaceRecipe {
  std::int32_t window = 0;
  /// Any number; a recipe's is its place in the list of all.
  std::int32_t recipe = 0;
  bool as_many_as_possible = false;
  ORRERY_FIELDS(window, recipe, as_many_as_possible)
};

struct SetRecipeBook {
  RecipeBookKind book{};
  bool open = false;
  bool filtering = false;
  ORRERY_FIELDS(book, open, filtering)
};

struct SetCreativeSlot {
  /// Below 0 drops the stack.
  std::int32_t slot = 0;
  ItemStack stack;
  /// False if the client sent components that Orrery does not keep, so that the client must be told what it has.
  bool whole = true;
  ORRERY_FIELDS(slot, stack, whole)
};

struct PickBlock {
  BlockPos at;
  /// With what its block entity holds.
  bool with_data = false;
  ORRERY_FIELDS(at, with_data)
};

struct EditSign {
  BlockPos at;
  bool front = true;
  /// Four, as they were typed.
  std::vector<std::string> lines;
  ORRERY_FIELDS(at, front, lines)
};

struct EditBook {
  /// In the hotbar, or 40 for the off hand.
  std::int32_t slot = 0;
  std::vector<std::string> pages;
  /// Present if the book is being signed.
  std::optional<std::string> title;
  ORRERY_FIELDS(slot, pages, title)
};

struct EditCommandBlock {
  enum class Mode : std::uint8_t { chain, repeating, impulse };
  BlockPos at;
  std::string line;
  Mode mode{};
  bool tracks_output = false;
  bool conditional = false;
  bool automatic = false;
  ORRERY_FIELDS(at, line, mode, tracks_output, conditional, automatic)
};

struct Respawn {
  ORRERY_FIELDS()
};

struct Chat {
  std::string message;
  ORRERY_FIELDS(message)
};

struct Command {
  /// Without the slash.
  std::string line;
  ORRERY_FIELDS(line)
};

}  // namespace orrery::actions

namespace orrery {

using Action =
    std::variant<actions::ConfirmTeleport, actions::Loaded, actions::Move, actions::Sneak, actions::Sprint,
                 actions::Fly, actions::Swing, actions::Dig, actions::UseOnBlock, actions::UseItem, actions::SelectSlot,
                 actions::DropHeld, actions::SwapHands, actions::Click, actions::CloseWindow, actions::PressButton,
                 actions::NameItem, actions::PlaceRecipe, actions::SetRecipeBook, actions::SetCreativeSlot,
                 actions::PickBlock, actions::EditSign, actions::EditBook, actions::EditCommandBlock, actions::Respawn,
                 actions::Chat, actions::Command, actions::Attack, actions::ReleaseItem, actions::Wake, actions::Glide,
                 actions::UseOnEntity, actions::SwitchSlot, actions::ChooseInBundle, actions::ChoosePowers,
                 actions::ChooseTrade, actions::Drive, actions::Paddle, actions::OpenVehicle>;

}  // namespace orrery
