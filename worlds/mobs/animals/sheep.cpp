#include "worlds/mobs/animals/sheep.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/animals.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr int max_wool_per_shearing = 3;
constexpr std::int32_t mean_ticks_between_meals = 1000;
constexpr std::int32_t mean_ticks_between_lambs_meals = 50;
constexpr std::int32_t bite_tick = 36;
constexpr std::int32_t grazing_ticks = 40;
constexpr std::int32_t growth_per_bite_ticks = 1200;

std::optional<PlacedBlock> grass_under(const Mob& mob) {
  const PlacedBlock feet = placed_at(mob.tx, block_at(mob.position()));
  if (is_in<"edible_for_sheep">(feet.state)) {
    return feet;
  }
  const PlacedBlock ground = placed_at(mob.tx, feet.at.below());
  return is(ground.state, blocks::grass_block) ? std::optional(ground) : std::nullopt;
}

bool wants_to_graze(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return feels_like(mob, "graze", is_baby(mob) ? mean_ticks_between_lambs_meals : mean_ticks_between_meals) &&
         grass_under(mob).has_value();
}

void bite(const Mob& mob) {
  const auto grass = grass_under(mob);
  if (!grass || !mob.tx.surrounded(grass->at.chunk())) {
    return;
  }
  if (rule_is_on(mob.tx, GameRule::mob_griefing)) {
    show_spectacle(mob.tx, Spectacle::block_broken, grass->at, static_cast<std::int32_t>(grass->state));
    change_block(mob.tx, grass->at,
                 is(grass->state, blocks::grass_block) ? data::default_state(blocks::dirt) : BlockState::air);
  }
  if (const Fleece fleece = fleece_of(mob.tx, mob.id); fleece.sheared) {
    mob.tx.set(mob.id, Fleece{fleece.color});
  }
  shorten_childhood(mob, growth_per_bite_ticks);
}

bool graze(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (ticks == 0) {
    show_status(mob.tx, mob.id, EntityStatus::began_grazing);
  } else if (ticks == bite_tick) {
    bite(mob);
  }
  return ticks < grazing_ticks;
}

bool tend_sheep(const Mob& mob, const Offer& offer) {
  const Fleece fleece = fleece_of(mob.tx, mob.id);
  if (offer.stack.item == items::shears && !fleece.sheared && !is_baby(mob)) {
    Random random = mob.random("shearing");
    for (int left = random.between(1, max_wool_per_shearing); left > 0; --left) {
      drop_from_entity(mob.tx, mob.id, wool_of(mob.tx, mob.id), random);
    }
    mob.tx.set(mob.id, Fleece{.color = fleece.color, .sheared = true});
    sound_for_all(mob.tx, mob.id, "entity.sheep.shear");
    wear_held(mob.tx, offer.player, offer.hand);
    return true;
  }
  if (const auto dye = dye_of(offer.stack.item); dye && *dye != fleece.color && !fleece.sheared) {
    mob.tx.set(mob.id, Fleece{*dye});
    play_sound(mob.tx, "item.dye.use", mob.position(), {.source = SoundSource::player, .unheard_by = offer.player});
    use_up_held(mob.tx, offer.player, offer.hand);
    return true;
  }
  return feed(mob, offer);
}

}  // namespace

Fleece fleece_of(const View& view, EntityId sheep) {
  const auto* fleece = view.find<Fleece>(sheep);
  return fleece != nullptr ? *fleece : Fleece{};
}

ItemStack wool_of(const View& view, EntityId sheep) {
  const Fleece fleece = fleece_of(view, sheep);
  const std::string color(names_of(fleece.color).at(static_cast<std::size_t>(fleece.color)));
  return fleece.sheared ? ItemStack{} : ItemStack{data::find_item(color + "_wool").value(), 1};
}

Dye lamb_color(Dye first, Dye second, Random& random) {
  using enum Dye;
  constexpr std::array<std::array<Dye, 3>, 9> mixes{{{red, yellow, orange},
                                                     {purple, pink, magenta},
                                                     {blue, white, light_blue},
                                                     {green, white, lime},
                                                     {red, white, pink},
                                                     {black, white, gray},
                                                     {gray, white, light_gray},
                                                     {blue, green, cyan},
                                                     {blue, red, purple}}};
  for (const auto& [one, other, mix] : mixes) {
    if ((one == first && other == second) || (one == second && other == first)) {
      return mix;
    }
  }
  return random.below(2) == 0 ? first : second;
}

std::optional<Dye> dye_of(Item item) {
  const auto id = data::defaults_of(item).dye;
  return id ? std::optional(static_cast<Dye>(*id)) : std::nullopt;
}

void add_sheep(SpeciesTable& table) {
  Species& sheep = table[entity_kinds::sheep];
  make_breedable(sheep, 1.25, 1.1, 1.1);
  // Ahead of strolling and looking about.
  sheep.goals.insert(sheep.goals.end() - 2, {.wants = wants_to_graze, .run = graze});
  sheep.interact = tend_sheep;
}

}  // namespace orrery
