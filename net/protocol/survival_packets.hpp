#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "runtime/base/bytes.hpp"
#include "worlds/model/living.hpp"

// Each write_ function appends one whole frame. An `id` is the entity's id on the wire.
namespace orrery::net {

void write_health(Bytes& out, float points, const Hunger& hunger);
void write_experience(Bytes& out, const Experience& experience);
void write_cooldown(Bytes& out, Item item, std::int32_t ticks);

/// `fades_in` lets an effect that is new darken or warp the view by degrees.
void write_effect(Bytes& out, std::int32_t id, const ActiveEffect& effect, bool fades_in);
void write_effect_removed(Bytes& out, std::int32_t id, Effect effect);

struct AttributeValue {
  Attribute attribute{};
  /// Tooltips add an item's own modifiers to this, so it is sent apart from the value.
  double base = 0;
  double value = 0;
};

/// The client drops its own modifier for sprinting when it is told its speed, so that is sent back to it.
void write_attributes(Bytes& out, std::int32_t id, std::span<const AttributeValue> values, bool sprinting);

void write_hurt(Bytes& out, std::int32_t id, DamageType type, std::optional<std::int32_t> attacker_id,
                std::optional<std::int32_t> direct_id);
/// Tilts a player's own view away from a blow.
void write_flinch(Bytes& out, const Body& body, std::int32_t id, Vec3 from);

}  // namespace orrery::net
