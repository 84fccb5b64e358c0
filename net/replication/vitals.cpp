#include "net/replication/vitals.hpp"

#include <algorithm>
#include <utility>

#include "net/protocol/survival_packets.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/survival/attributes.hpp"

namespace orrery::net {
namespace {

/// Whether `now` is what a client makes of `known` by counting `ticks` off by itself.
bool only_ran_on(ActiveEffect known, const ActiveEffect& now, std::uint64_t ticks) {
  if (known.ticks != ActiveEffect::endless) {
    known.ticks = std::cmp_greater(known.ticks, ticks) ? known.ticks - static_cast<std::int32_t>(ticks) : 0;
  }
  return known == now;
}

}  // namespace

void Vitals::update(Bytes& out, std::int32_t wire_id, const Tracked& player, std::uint64_t tick) {
  const Avatar& avatar = *player.avatar;
  const bool effects_changed = update_effects(out, wire_id, avatar, tick);
  // Before the health, which the client cuts down to the greatest that it knows of.
  if (effects_changed || equipment_ != avatar.equipment || mode_ != avatar.abilities.mode) {
    equipment_ = avatar.equipment;
    mode_ = avatar.abilities.mode;
    update_attributes(out, wire_id, avatar);
  }
  if (health_ != player.health || hunger_.food != avatar.hunger.food ||
      hunger_.saturation != avatar.hunger.saturation) {
    health_ = player.health;
    hunger_ = avatar.hunger;
    write_health(out, player.health, hunger_);
  }
  if (std::exchange(experience_, avatar.experience) != avatar.experience) {
    write_experience(out, avatar.experience);
  }
}

bool Vitals::update_effects(Bytes& out, std::int32_t wire_id, const Avatar& avatar, std::uint64_t tick) {
  const std::vector<ActiveEffect>& active = avatar.effects.active;
  const std::size_t start = out.size();
  for (const ActiveEffect& known : effects_) {
    if (std::ranges::find(active, known.effect, &ActiveEffect::effect) == active.end()) {
      write_effect_removed(out, wire_id, known.effect);
    }
  }
  for (const ActiveEffect& effect : active) {
    const auto known = std::ranges::find(effects_, effect.effect, &ActiveEffect::effect);
    if (known == effects_.end() || !only_ran_on(*known, effect, tick - effects_tick_)) {
      write_effect(out, wire_id, effect, known == effects_.end() && health_);
    }
  }
  effects_ = active;
  effects_tick_ = tick;
  return out.size() != start;
}

void Vitals::update_attributes(Bytes& out, std::int32_t wire_id, const Avatar& avatar) {
  const Loadout loadout{entity_kinds::player, &avatar.inventory, &avatar.effects, mode_ == GameMode::creative};
  const data::BaseValues bases = data::base_values(entity_kinds::player);
  std::vector<AttributeValue> changed;
  for (std::size_t index = 0; index < bases.size(); ++index) {
    const auto [attribute, base] = bases[index];
    if (index == attributes_.size()) {
      attributes_.push_back(base);
    }
    const double value = data::facts_of(attribute).synced ? attribute_of(loadout, attribute) : base;
    if (std::exchange(attributes_[index], value) != value) {
      changed.push_back({attribute, base, value});
    }
  }
  if (!changed.empty()) {
    write_attributes(out, wire_id, changed, avatar.stance.sprinting);
  }
}

}  // namespace orrery::net
