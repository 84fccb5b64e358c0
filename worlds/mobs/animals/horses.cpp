#include "worlds/mobs/animals/horses.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/animals/breeding.hpp"
#include "worlds/mobs/animals/horses_tack.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/vehicles/cargo.hpp"

namespace orrery {
namespace {

struct StatRange {
  double least;
  double most;
};

constexpr StatRange horse_health_range{15, 30};
constexpr StatRange horse_speed_range{0.1125, 0.3375};
constexpr StatRange horse_jump_range{0.4, 1};
constexpr double donkey_speed = 0.175;
constexpr double donkey_jump = 0.5;
/// The share of the whole range by which a foal may differ from parents that are alike.
constexpr double foal_spread = 0.3;

constexpr int mean_bucking_ticks = 50;
constexpr std::int32_t temper_per_ride = 5;
constexpr int mean_horse_healing_seconds = 45;

struct Fodder {
  Item item;
  float health;
  std::int32_t growth_ticks;
  std::int32_t temper;
};

constexpr std::array fodders{
    Fodder{items::wheat, 2, 400, 3},           Fodder{items::sugar, 1, 600, 3},
    Fodder{items::hay_block, 20, 3600, 0},     Fodder{items::apple, 3, 1200, 3},
    Fodder{items::carrot, 3, 1200, 3},         Fodder{items::golden_carrot, 4, 1200, 5},
    Fodder{items::golden_apple, 10, 4800, 10}, Fodder{items::enchanted_golden_apple, 10, 4800, 10}};

/// From 0 to 1, and most often near the middle.
double middling_share(Random& random) {
  double sum = 0;
  for (int roll = 0; roll < 3; ++roll) {
    sum += random.fraction();
  }
  return sum / 3;
}

Horse random_horse(EntityKind kind, Random& random) {
  const auto within = [&](StatRange range) {
    return range.least + (range.most - range.least) * middling_share(random);
  };
  const double health = std::round(within(horse_health_range));
  if (kind != entity_kinds::horse) {
    return {health, donkey_speed, donkey_jump};
  }
  return {health, within(horse_speed_range), within(horse_jump_range), random.below(Horse::colors),
          random.below(Horse::patterns)};
}

/// What would fall outside the range is mirrored back into it.
double inherited_stat(double one, double other, StatRange range, Random& random) {
  const double spread = std::abs(one - other) + (range.most - range.least) * foal_spread;
  const double value = (one + other) / 2 + spread * (middling_share(random) - 0.5);
  const double mirrored = value > range.most ? 2 * range.most - value : std::max(value, 2 * range.least - value);
  return std::clamp(mirrored, range.least, range.most);
}

/// One of the parents', or one time in `odds` any of `count`.
std::int32_t inherited_look(std::int32_t one, std::int32_t other, int odds, int count, Random& random) {
  if (random.below(odds) == 0) {
    return random.below(count);
  }
  return random.below(2) == 0 ? one : other;
}

void become(EntityData& entity, const Horse& horse) {
  entity.set(horse);
  entity.set(Health{.points = static_cast<float>(horse.max_health)});
}

Horse horse_of(const Mob& mob) {
  if (mob.tx.find<Horse>(mob.id) == nullptr) {
    Random random = mob.random("horse");
    mob.tx.set(mob.id, random_horse(mob.kind, random));
    limit_health(mob.tx, mob.id);
  }
  return mob.tx.get<Horse>(mob.id);
}

void neigh(const Mob& mob, std::string_view what) {
  sound_for_all(mob.tx, mob.id, std::string("entity.").append(data::name_of(mob.kind)).append(what));
}

void give_in_or_buck(const Mob& mob) {
  Horse horse = horse_of(mob);
  if (horse.tame || mob.tx.find<Riders>(mob.id) == nullptr) {
    return;
  }
  const std::vector<EntityId> riders = riders_of(mob.tx, mob.id);
  Random random = mob.random("bucking");
  if (riders.empty() || !is_player(mob.tx, riders.front()) || random.below(mean_bucking_ticks) != 0) {
    return;
  }
  horse.tame = random.below(Horse::full_temper) < horse.temper;
  if (!horse.tame) {
    horse.temper = std::min(horse.temper + temper_per_ride, Horse::full_temper);
    throw_riders_off(mob.tx, mob.id);
    neigh(mob, ".angry");
  }
  mob.tx.set(mob.id, horse);
  show_status(mob.tx, mob.id, horse.tame ? EntityStatus::tamed : EntityStatus::taming_failed);
}

void grow_and_mend(const Mob& mob) {
  grow_older(mob);
  if (mob.random("mending").below(mean_horse_healing_seconds) == 0) {
    heal(mob.tx, mob.id, 1);
  }
}

bool eat_fodder(const Mob& mob, const Offer& offer, const Fodder& fodder) {
  Horse horse = horse_of(mob);
  const bool falls_in_love = horse.tame && !is_baby(mob) && mob.kind != entity_kinds::mule && feed(mob, offer);
  const bool is_calmed = !horse.tame && fodder.temper > 0 && horse.temper < Horse::full_temper;
  const bool is_hurt = mob.tx.get<Health>(mob.id).points < max_health_of(mob.tx, mob.id);
  if (!falls_in_love && !is_calmed && !is_hurt && !is_baby(mob)) {
    return false;
  }
  heal(mob.tx, mob.id, fodder.health);
  shorten_childhood(mob, fodder.growth_ticks);
  horse.temper = std::min(horse.temper + fodder.temper, Horse::full_temper);
  mob.tx.set(mob.id, horse);
  neigh(mob, ".eat");
  if (!falls_in_love) {
    use_up_held(mob.tx, offer.player, offer.hand);
  }
  return true;
}

bool tend_horse(const Mob& mob, const Offer& offer) {
  Tx& tx = mob.tx;
  const bool tame = horse_of(mob).tame;
  const auto* fodder = std::ranges::find(fodders, offer.stack.item, &Fodder::item);
  if (tame && !is_baby(mob) && is_sneaking(tx, offer.player)) {
    open_cargo(tx, offer.player, mob.id);
    return false;
  }
  if (fodder != fodders.end()) {
    return eat_fodder(mob, offer, *fodder);
  }
  if (feed(mob, offer) || (tame && !is_baby(mob) && change_tack(mob, offer))) {
    return true;
  }
  if (!tame && !offer.stack.empty()) {
    neigh(mob, ".angry");
  } else if (!is_baby(mob) && !is_sneaking(tx, offer.player) && has_free_seat(tx, mob.id)) {
    mount(tx, offer.player, mob.id);
  }
  return false;
}

bool is_bridled(const View& view, EntityId horse, EntityId /*player*/) {
  return is_saddled(view, horse);
}

}  // namespace

void add_horses(SpeciesTable& table) {
  for (const EntityKind kind : {entity_kinds::horse, entity_kinds::donkey, entity_kinds::mule}) {
    Species& species = table[kind];
    make_breedable(species, 1.2, 1.25, 1);
    species.each_tick = give_in_or_buck;
    species.each_second = grow_and_mend;
    species.interact = tend_horse;
    species.obeys = is_bridled;
  }
}

bool is_horse(EntityKind kind) {
  return kind == entity_kinds::horse || kind == entity_kinds::donkey || kind == entity_kinds::mule;
}

void make_wild_horse(EntityData& horse, Random& random) {
  Horse wild = random_horse(horse.identity->kind, random);
  wild.color = Random(chunk_at(horse.body->position).packed()).below(Horse::colors);
  become(horse, wild);
}

EntityKind cross_breed_partner_of(EntityKind kind) {
  if (kind == entity_kinds::horse) {
    return entity_kinds::donkey;
  }
  return kind == entity_kinds::donkey ? entity_kinds::horse : kind;
}

void make_foal(const View& view, EntityData& young, EntityId mother, EntityId father, Random& random) {
  constexpr int odds_against_new_color = 9;
  constexpr int odds_against_new_pattern = 5;
  if (view.get<Identity>(mother).kind != view.get<Identity>(father).kind) {
    young.set(Identity{.kind = entity_kinds::mule});
  }
  const auto* one = view.find<Horse>(mother);
  const auto* other = view.find<Horse>(father);
  if (one != nullptr && other != nullptr) {
    become(young, {inherited_stat(one->max_health, other->max_health, horse_health_range, random),
                   inherited_stat(one->movement_speed, other->movement_speed, horse_speed_range, random),
                   inherited_stat(one->jump_strength, other->jump_strength, horse_jump_range, random),
                   inherited_look(one->color, other->color, odds_against_new_color, Horse::colors, random),
                   inherited_look(one->pattern, other->pattern, odds_against_new_pattern, Horse::patterns, random)});
  }
}

}  // namespace orrery
