#include "worlds/anvil/entity_parts.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/mobs/species.hpp"

namespace orrery::anvil {
namespace {

using Presence = Transcript::Presence;

bool is_kind_among(const EntityData& entity, std::string_view names) {
  return is_among(data::name_of(entity.identity->kind), names);
}

void copy_age(const Transcript& tags, EntityData& entity) {
  if (is_kind_among(entity, "zombie husk drowned zombie_villager zombified_piglin piglin zoglin armor_stand")) {
    tags.mark(entity.identity->kind == entity_kinds::armor_stand ? "Small" : "IsBaby", entity.baby);
    return;
  }
  // Below zero it counts up to adulthood, and above it down to the next breeding. A tadpole's is another matter.
  Breeding breeding = entity.breeding ? *entity.breeding : Breeding{};
  std::int32_t age = entity.baby ? -std::max(entity.baby->ticks_left, 1) : breeding.rest_ticks;
  if (entity.identity->kind == entity_kinds::tadpole || (tags.tags().find("Age") == nullptr && age == 0)) {
    return;
  }
  tags.number<std::int32_t>("Age", age, -Baby::childhood_ticks, INT16_MAX);
  if (age < 0) {
    entity.set(Baby{-age});
  } else if (age > 0) {
    entity.set(Breeding{.rest_ticks = age});
  }
}

/// The game's monsters despawn unless something keeps them, while Orrery's stay unless they are marked.
void copy_persistence(const Transcript& tags, EntityData& entity) {
  const bool may_go = (species_of(entity.identity->kind).traits.hostile &&
                       !is_kind_among(entity, "wither shulker elder_guardian warden")) ||
                      is_kind_among(entity, "bat squid glow_squid cod salmon pufferfish tropical_fish dolphin");
  const bool is_held = entity.custom_name || entity.riding || entity.leash || entity.carried_block || entity.curing ||
                       tags.fields().flag("FromBucket", false) || tags.fields().whole("Xp", 0) > 0;
  if (may_go && !is_held) {
    bool goes = entity.fleeting != nullptr;
    tags.opposite_flag("PersistenceRequired", goes);
    entity.fleeting = goes ? std::make_shared<const Fleeting>() : nullptr;
  } else if (may_go && !tags.reading() && entity.custom_name) {
    tags.tags().set("PersistenceRequired", flag_tag(true));
  }
}

void copy_base_attribute(const Transcript& tags, std::string_view name, double& base, double least, double most) {
  auto attributes = take_as<List>(tags.tags(), "attributes");
  auto found = std::ranges::find(attributes, name, [](const Tag& attribute) { return Fields(&attribute).name("id"); });
  if (found == attributes.end()) {
    found = attributes.insert(found, {compound({{"id", name_tag(name)}, {"base", {base}}})});
  }
  const auto way = tags.reading() ? Transcript::Way::in : Transcript::Way::out;
  Transcript(std::get<Compound>(found->value), way, tags.remarks()).number<double>("base", base, least, most);
  tags.tags().set("attributes", {std::move(attributes)});
}

void copy_horse(const Transcript& tags, EntityData& entity) {
  constexpr int pattern_step = 256;
  // The game's, for one whose attributes were never set.
  Horse horse = entity.horse ? *entity.horse : Horse{.max_health = 53, .movement_speed = 0.225, .jump_strength = 0.7};
  if (!entity.horse && !tags.reading()) {
    return;
  }
  copy_base_attribute(tags, "max_health", horse.max_health, 1, 1024);
  copy_base_attribute(tags, "movement_speed", horse.movement_speed, 0, 1);
  copy_base_attribute(tags, "jump_strength", horse.jump_strength, 0, 2);
  tags.number<std::int32_t>("Temper", horse.temper, 0, Horse::full_temper);
  tags.flag("Tame", horse.tame);
  if (entity.identity->kind == entity_kinds::horse) {
    std::int32_t coat = horse.color + horse.pattern * pattern_step;
    tags.number<std::int32_t>("Variant", coat, 0);
    horse.color = coat % pattern_step % Horse::colors;
    horse.pattern = coat / pattern_step % Horse::patterns;
  }
  entity.set(horse);
}

void copy_tack(const Transcript& tags, EntityData& entity) {
  Cargo cargo = entity.cargo ? *entity.cargo : Cargo{};
  bool has_pack = std::ssize(cargo.stacks) > Cargo::tack_slots;
  if (is_kind_among(entity, "donkey mule")) {
    tags.flag("ChestedHorse", has_pack);
  }
  cargo.stacks.resize(has_pack ? Cargo::packed_slots : Cargo::tack_slots);
  tags.within("equipment", [&cargo](const Transcript& worn) {
    worn.stack("saddle", cargo.stacks[Cargo::saddle_slot]);
    worn.stack("body", cargo.stacks[Cargo::armour_slot]);
  });
  if (has_pack) {
    tags.slots("Items", std::span(cargo.stacks).subspan(Cargo::tack_slots));
  } else {
    tags.tags().erase("Items");
  }
  if (has_pack || !std::ranges::all_of(cargo.stacks, &ItemStack::empty)) {
    entity.set(std::move(cargo));
  }
}

void copy_variant(const Transcript& tags, EntityData& entity) {
  constexpr std::string_view rabbit_coats = "brown white black white_splotched gold salt";
  tags.component(entity.variant, [&](Variant& variant) {
    if (is_kind_among(entity, "cat chicken cow pig wolf")) {
      tags.name("variant", variant.name);
    } else if (entity.identity->kind == entity_kinds::mooshroom && tags.reading()) {
      tags.name("Type", variant.name);
    } else if (entity.identity->kind == entity_kinds::mooshroom && !variant.name.empty()) {
      tags.tags().set("Type", {variant.name});
    } else if (entity.identity->kind == entity_kinds::rabbit && tags.reading()) {
      variant.name = word_at(rabbit_coats, tags.fields().whole("RabbitType", 0));
    }
    for (std::int32_t coat = 0; entity.identity->kind == entity_kinds::rabbit && !word_at(rabbit_coats, coat).empty();
         ++coat) {
      if (word_at(rabbit_coats, coat) == variant.name) {
        tags.tags().set("RabbitType", {coat});
      }
    }
  });
}

void copy_animal(const Transcript& tags, EntityData& entity) {
  const EntityKind kind = entity.identity->kind;
  constexpr auto last_dye = static_cast<double>(Dye::black);
  copy_variant(tags, entity);
  if (kind == entity_kinds::sheep) {
    tags.component(entity.fleece, [&](Fleece& fleece) {
      tags.number<std::int8_t>("Color", fleece.color, 0, last_dye);
      tags.flag("Sheared", fleece.sheared);
    });
  } else if (is_kind_among(entity, "wolf cat")) {
    tags.component(entity.tame, [&](Tame& tame) {
      tags.uuid("Owner", tame.owner);
      if (tame.owner != Uuid{}) {
        tags.flag("Sitting", tame.sitting);
        tags.number<std::int8_t>("CollarColor", tame.collar, 0, last_dye);
      }
    });
  } else if (is_kind_among(entity, "horse donkey mule")) {
    copy_horse(tags, entity);
    copy_tack(tags, entity);
  } else if (kind == entity_kinds::pig) {
    copy_tack(tags, entity);
  }
}

void copy_monster(const Transcript& tags, EntityData& entity) {
  const EntityKind kind = entity.identity->kind;
  if (kind == entity_kinds::creeper) {
    tags.component(entity.swell, [&](Swell& swell) {
      tags.flag("powered", swell.charged);
      tags.flag("ignited", swell.ignited);
    });
  } else if (is_kind_among(entity, "slime magma_cube")) {
    std::int32_t size_from_zero = entity.cube_size ? entity.cube_size->size - 1 : 0;
    tags.number<std::int32_t>("Size", size_from_zero, 0, CubeSize::largest - 1);
    entity.set(CubeSize{size_from_zero + 1});
  } else if (kind == entity_kinds::enderman) {
    auto carried = entity.carried_block ? std::optional(entity.carried_block->state) : std::nullopt;
    tags.state("carriedBlockState", carried);
    entity.carried_block = carried ? std::make_shared<const CarriedBlock>(CarriedBlock{*carried}) : nullptr;
  } else if (kind == entity_kinds::ender_dragon) {
    constexpr auto last_phase = static_cast<double>(DragonPhase::hovering);
    tags.component(
        entity.dragon, [&](Dragon& dragon) { tags.number<std::int32_t>("DragonPhase", dragon.phase, 0, last_phase); },
        Presence::always);
  } else if (kind == entity_kinds::iron_golem) {
    tags.component(entity.golem, [&](Golem& golem) { tags.flag("PlayerCreated", golem.built); });
  } else if (kind == entity_kinds::snow_golem) {
    tags.component(entity.golem, [&](Golem& golem) { tags.opposite_flag("Pumpkin", golem.sheared, true); });
  }
}

}  // namespace

void copy_mob_parts(const Transcript& tags, EntityData& entity) {
  if (!data::is_living(entity.identity->kind)) {
    return;
  }
  tags.mark("NoAI", entity.mindless);
  tags.component(entity.gear, [&](Gear& gear) {
    tags.within("equipment", [&gear](const Transcript& worn) {
      for (int slot = 0; slot < Gear::slot_count; ++slot) {
        worn.stack(word_at(equipment_slot_names, slot), gear.stacks[slot]);
      }
    });
  });
  copy_age(tags, entity);
  copy_animal(tags, entity);
  copy_monster(tags, entity);
  copy_persistence(tags, entity);
}

}  // namespace orrery::anvil
