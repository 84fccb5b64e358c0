#pragma once

#include <cstdint>
#include <optional>

#include "worlds/data/damage_types.hpp"
#include "worlds/data/effects.hpp"

// The components that an item has unless its stack says otherwise. Stack size and durability are in items.hpp, and
// what a tool does to blocks in digging.hpp. Enums are in the order of the game's ids, and sounds are names in the
// registry sound_event.
namespace orrery::data {

enum class ItemRarity : std::uint8_t { common, uncommon, rare, epic };
enum class UseAnimation : std::uint8_t {
  none,
  eat,
  drink,
  block,
  bow,
  trident,
  crossbow,
  spyglass,
  toot_horn,
  brush,
  bundle,
  spear
};

struct FoodFacts {
  std::int32_t nutrition;
  float saturation;
  bool can_always_eat;
};

struct ConsumeEffectFacts {
  enum class Kind : std::uint8_t { apply_effects, remove_effects, clear_all_effects, teleport_randomly, play_sound };
  Kind kind;
  EffectDoses effects;  ///< To apply or to remove.
  float probability;    ///< Of applying them.
  float diameter;       ///< Of a teleport.
  Label sound;
};

namespace tables {
extern const ConsumeEffectFacts consume_effect_pool[];
}

using ConsumeEffects = Run<ConsumeEffectFacts, tables::consume_effect_pool>;

struct ConsumableFacts {
  std::int32_t ticks;
  UseAnimation animation;
  Label sound;
  bool has_particles;
  ConsumeEffects effects;
};

struct WeaponFacts {
  std::int32_t wear_per_attack;
  std::int32_t disable_blocking_ticks;
};

struct EquippableFacts {
  EquipmentSlot slot;
  Label sound;
  Label asset;
  Label camera_overlay;
  EntityKindSet wearers;  ///< Empty if any may wear it.
  bool dispensable;
  bool swappable;
  bool damage_on_hurt;
  bool equip_on_interact;
  bool can_be_sheared;
  Label shearing_sound;
};

struct BlockingFacts {
  std::int32_t delay_ticks;
  float angle_degrees;   ///< To either side of where the holder looks.
  float wear_threshold;  ///< Less damage than this costs no durability; more costs base plus factor times damage.
  float wear_base;
  float wear_factor;
  DamageTag bypassed_by;
  Label block_sound;
  Label disabled_sound;
};

struct AttackRangeFacts {
  float min_reach;
  float max_reach;
  float min_creative_reach;
  float max_creative_reach;
  float hitbox_margin;
  float mob_factor;
};

/// The components that only spears have. A spear must be fully charged to stab, and lets its user sprint.
struct SpearFacts {
  /// A charge does this for so long, if it is at least so fast, in blocks a second.
  struct Stage {
    std::int32_t max_ticks;
    float min_speed;
  };
  AttackRangeFacts range;
  DamageType damage_type;
  std::int32_t swing_ticks;
  std::int32_t charge_delay_ticks;
  Stage dismount;
  Stage knockback;
  Stage damage;  ///< Its speed is relative to the target's.
  float forward_movement;
  float damage_multiplier;
  Label use_sound;
  Label attack_sound;
  Label hit_sound;
};

/// A Label is empty, and a number 0, for an item without that component. Potion contents, stored enchantments,
/// containers and the other lists all start empty.
struct ItemDefaults {
  ItemRarity rarity;
  std::uint8_t enchantability;
  std::uint8_t use_cooldown_ticks;
  std::uint8_t flight_duration;  ///< Of a rocket.
  bool glider;
  bool glint;
  Item use_remainder;  ///< Air for none.
  std::optional<DamageTag> resists;
  std::optional<std::uint8_t> dye;  ///< The colour's id, from white at 0 to black at 15.
  float potion_duration_scale;      ///< 1 for most.
  Modifiers modifiers;
  ItemSet repaired_by;
  ConsumeEffects death_protection;  ///< Empty unless it saves its holder.
  Label break_sound;
  Label jukebox_song;
  Label trim_material;
  Label banner_patterns;  ///< A tag.
  Label instrument;
  Label chicken_variant;
};

const ItemDefaults& defaults_of(Item item);

// Null for an item without the component.
const FoodFacts* food_of(Item item);
const ConsumableFacts* consumable_of(Item item);
const WeaponFacts* weapon_of(Item item);
const EquippableFacts* equippable_of(Item item);
const BlockingFacts* blocking_of(Item item);
const SpearFacts* spear_of(Item item);

}  // namespace orrery::data
