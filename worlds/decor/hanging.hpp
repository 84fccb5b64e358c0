#pragma once

#include <string_view>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {

struct Damage;

constexpr bool is_frame(EntityKind kind) {
  return kind == entity_kinds::item_frame || kind == entity_kinds::glow_item_frame;
}

constexpr bool is_hanging_kind(EntityKind kind) {
  return is_frame(kind) || kind == entity_kinds::painting;
}

/// No part of a painting lies further from its body along any axis.
inline constexpr Vec3 hanging_extent{3, 3, 3};

Hanging hanging_of(const View& view, EntityId entity);

/// The thin slab that it covers.
Box hanging_box(const View& view, EntityId entity);

/// Whether it would be held, and clear of blocks and of all that hangs, but for `self`.
bool can_hang(const View& view, EntityKind kind, BlockPos at, const Hanging& hanging, EntityId self = EntityId::none);

/// Sets a new entity against the wall of the block that it is in.
void hang(EntityData& entity, Hanging hanging);

/// Hangs what the player holds on the face that they clicked. False if it does not fit there.
bool hang_held(Tx& tx, PlacedBlock wall, const Touch& touch, EntityKind kind, const Hanging& hanging);

/// "entity.KIND.`event`".
void sound_decor(Tx& tx, EntityId entity, std::string_view event);

/// Drops a stack where the entity is, unless the rules forbid it or a player in creative mode is the `breaker`.
void drop_decor(Tx& tx, EntityId entity, const ItemStack& stack, EntityId breaker);

/// Whether the blow can harm what hangs.
bool shakes_hanging(const View& view, EntityId entity, const Damage& damage);

/// It goes, and drops itself and what it holds.
void take_down(Tx& tx, EntityId entity, EntityId breaker);

/// Writes the component, and tells the comparators that read it.
void rehang(Tx& tx, EntityId entity, Hanging hanging);

void update_hanging(Tx& tx, EntityId entity);

/// The item that places it.
Item item_of_decor(EntityKind kind);

}  // namespace orrery
