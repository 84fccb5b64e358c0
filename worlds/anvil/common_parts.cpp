#include <cmath>

#include "worlds/anvil/entity_parts.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entities.hpp"

namespace orrery::anvil {
namespace {

void copy_entity_tags(const Transcript& tags, EntityTags& held) {
  if (!tags.reading()) {
    List names;
    for (const std::string& name : held.names) {
      names.push_back({name});
    }
    set_unless_empty(tags.tags(), "Tags", std::move(names));
    return;
  }
  for (const Tag& listed : tags.fields().list("Tags")) {
    if (const auto* name = listed.as<std::string>()) {
      held.names.push_back(*name);
    }
  }
  std::ranges::sort(held.names);
  held.names.erase(std::unique(held.names.begin(), held.names.end()), held.names.end());
}

}  // namespace

bool copy_body(const Transcript& tags, EntityData& entity) {
  if (!tags.reading()) {
    const Body& body = *entity.body;
    tags.tags().set("Pos", vector_tag(body.position));
    tags.tags().set("Motion", vector_tag(body.velocity));
    tags.tags().set("Rotation", {List{{body.rotation.yaw}, {body.rotation.pitch}}});
    tags.tags().set("OnGround", flag_tag(body.on_ground));
    return true;
  }
  const auto position = vector_in(tags.tags().find("Pos"));
  if (!position || !within_world_limits(*position)) {
    return false;
  }
  const Vec3 motion = vector_in(tags.tags().find("Motion")).value_or(Vec3{});
  // As the game does.
  const auto limited = [](double blocks_per_tick) { return std::abs(blocks_per_tick) > 10 ? 0 : blocks_per_tick; };
  const auto angle = [angles = tags.fields().list("Rotation")](std::size_t index) {
    const double degrees = index < angles.size() ? nbt::number(angles[index]).value_or(0) : 0;
    return std::isfinite(degrees) ? static_cast<float>(std::fmod(degrees, 360)) : 0;
  };
  entity.set(Body{*position,
                  {limited(motion.x), limited(motion.y), limited(motion.z)},
                  {angle(0), angle(1)},
                  tags.fields().flag("OnGround", false)});
  return true;
}

void copy_effects(const Transcript& tags, std::string_view key, std::vector<ActiveEffect>& effects) {
  tags.each(key, effects, [](const Transcript& one, ActiveEffect& effect) {
    std::string name(one.reading() ? "" : data::name_of(effect.effect));
    one.name("id", name);
    one.number<std::int32_t>("duration", effect.ticks, ActiveEffect::endless);
    // Its byte has no sign.
    auto amplifier = static_cast<std::int8_t>(effect.amplifier);
    one.number<std::int8_t>("amplifier", amplifier, INT8_MIN, INT8_MAX);
    effect.amplifier = static_cast<std::uint8_t>(amplifier);
    one.flag("ambient", effect.ambient);
    one.flag("show_particles", effect.particles, true);
    one.flag("show_icon", effect.icon, effect.particles);
    const auto known = data::find_effect(name);
    effect.effect = known.value_or(Effect{});
    effect.ticks = known ? effect.ticks : 0;
  });
  std::erase_if(effects, [](const ActiveEffect& effect) { return effect.ticks == 0; });
}

void copy_common_parts(const Transcript& tags, EntityData& entity) {
  tags.component(entity.tags, [&](EntityTags& held) { copy_entity_tags(tags, held); });
  const bool lives = data::is_living(entity.identity->kind);
  tags.component(entity.condition, [&](Condition& condition) {
    tags.number<std::int16_t>("Fire", condition.fire_ticks, 0, INT16_MAX);
    // What breathes water, or nothing, has another measure of air.
    if (entity.player) {
      tags.number<std::int16_t>("Air", condition.air_ticks, 0, full_air_ticks);
      tags.number<double>("fall_distance", condition.fallen_blocks, 0);
    }
  });
  tags.component(entity.portal_contact, [&](PortalContact& contact) {
    tags.number<std::int32_t>("PortalCooldown", contact.cooldown_ticks, 0, INT16_MAX);
  });
  if (!lives) {
    return;
  }
  Health health = entity.health ? *entity.health : Health{player_max_health};
  tags.number<float>("Health", health.points, 0);
  tags.number<float>("AbsorptionAmount", health.absorption, 0);
  entity.set(health);
  tags.component(entity.effects, [&](Effects& effects) { copy_effects(tags, "active_effects", effects.active); });
}

}  // namespace orrery::anvil
