#pragma once

#include <optional>
#include <string>
#include <vector>

#include "worlds/data/item_defaults.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

// Eating and drinking.
namespace orrery {

/// False for food that the player is too full for.
bool start_consuming(Tx& tx, EntityId player, Hand hand);

/// The held item has been in use for `ticks`. False once that has finished it; true for what is never consumed.
bool keep_consuming(Tx& tx, EntityId player, Hand hand, int ticks);

struct ConsumeEffect {
  data::ConsumeEffectFacts::Kind kind{};
  /// To apply or to remove.
  std::vector<ActiveEffect> doses;
  float probability = 1;
  float diameter_blocks = 0;
  std::string sound;
};

std::vector<ConsumeEffect> consume_effects_of(const ItemStack& stack);
/// Nothing unless the stack saves its holder.
std::optional<std::vector<ConsumeEffect>> death_protection_of(const ItemStack& stack);
void apply_consume_effects(Tx& tx, EntityId entity, const std::vector<ConsumeEffect>& listed);

/// What a potion, a tipped arrow, a suspicious stew or an ominous bottle gives, for as long as that item gives it.
std::vector<ActiveEffect> doses_in(const ItemStack& stack);

}  // namespace orrery
