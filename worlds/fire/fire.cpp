#include "worlds/fire/fire.hpp"

#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/model/player.hpp"
#include "worlds/portals/opening.hpp"

namespace orrery {
namespace {

constexpr int oldest_fire = 15;
constexpr int least_fire_delay_ticks = 30;
constexpr int most_fire_delay_ticks = 39;

int ignite_odds(BlockState state) {
  return data::is_water(state) ? 0 : data::facts_of(data::block_of(state)).ignite_odds;
}

/// Those of the most flammable neighbour.
int odds_around(const View& view, BlockPos at) {
  int odds = 0;
  for (const Face side : all_faces) {
    odds = std::max(odds, ignite_odds(state_at(view, at.beside(side))));
  }
  return odds;
}

bool is_on_soul_ground(const View& view, BlockPos at) {
  static const data::Tag ground = block_tag("soul_fire_base_blocks");
  return is(state_at(view, at.below()), ground);
}

bool has_floor(const View& view, BlockPos at) {
  return data::is_sturdy(state_at(view, at.below()), Face::up);
}

bool fire_stands(const View& view, PlacedBlock fire) {
  return is(fire.state, blocks::soul_fire) ? is_on_soul_ground(view, fire.at)
                                           : has_floor(view, fire.at) || odds_around(view, fire.at) > 0;
}

bool burns_for_ever(const View& view, BlockPos at) {
  static const data::Tag anywhere = block_tag("infiniburn_overworld");
  static const data::Tag in_the_end = block_tag("infiniburn_end");
  return is(state_at(view, at.below()), is_overworld(view) || is_nether(view) ? anywhere : in_the_end);
}

bool is_rained_on(const View& view, BlockPos at) {
  return is_raining_at(view, at) ||
         std::ranges::any_of(horizontal_faces, [&](Face side) { return is_raining_at(view, at.beside(side)); });
}

bool is_damp(Biome biome) {
  constexpr std::array damp{biomes::bamboo_jungle, biomes::jungle,         biomes::mushroom_fields,
                            biomes::swamp,         biomes::mangrove_swamp, biomes::snowy_slopes,
                            biomes::frozen_peaks,  biomes::jagged_peaks};
  return std::ranges::find(damp, biome) != damp.end();
}

/// One scheduled tick of a fire that has something to burn.
class Blaze {
 public:
  Blaze(Tx& tx, BlockPos at, int age, Random& random)
      : tx_(tx), at_(at), age_(age), damp_(is_damp(biome_at(tx, at))), random_(random) {}

  void burn_neighbours() {
    for (const Face side : {Face::east, Face::west, Face::down, Face::up, Face::north, Face::south}) {
      const PlacedBlock fuel = placed_at(tx_, at_.beside(side));
      const int chances = (is_vertical(side) ? 250 : 300) - (damp_ ? 50 : 0);
      if (!data::is_water(fuel.state) &&
          random_.below(chances) < data::facts_of(data::block_of(fuel.state)).burn_odds) {
        consume(fuel);
      }
    }
  }

  /// To air up to one block aside, one below and four above.
  void leap() {
    const int boost = 40 + 7 * static_cast<int>(difficulty_of(tx_));
    for (int x = -1; x <= 1; ++x) {
      for (int z = -1; z <= 1; ++z) {
        for (int y = -1; y <= 4; ++y) {
          const BlockPos at = at_ + BlockPos{x, y, z};
          const int odds = data::is_air(state_at(tx_, at)) ? odds_around(tx_, at) : 0;
          const int chance = odds > 0 ? (odds + boost) / (age_ + 30) / (damp_ ? 2 : 1) : 0;
          if (chance > 0 && random_.below(100 * std::max(y, 1)) <= chance && !is_rained_on(tx_, at)) {
            kindle(at);
          }
        }
      }
    }
  }

 private:
  void consume(PlacedBlock fuel) {
    // TNT is primed instead.
    if (const auto light = behaviour_of(fuel.state).light; light != nullptr && light(tx_, fuel, EntityId::none)) {
      return;
    }
    if (random_.below(age_ + 10) < 5 && !is_raining_at(tx_, fuel.at)) {
      kindle(fuel.at);
    } else {
      remove_block(tx_, fuel.at);
    }
  }

  void kindle(BlockPos at) {
    const int age = std::min(age_ + random_.below(5) / 4, oldest_fire);
    change_block(tx_, at, data::with_number(fire_for(tx_, at), Property::age, age));
  }

  Tx& tx_;
  BlockPos at_;
  int age_;
  bool damp_;
  Random& random_;
};

bool goes_out(const View& view, BlockPos at, int age, Random& random) {
  constexpr int longest_without_fuel = 3;
  if (is_rained_on(view, at) && random.fraction() < 0.2 + 0.03 * age) {
    return true;
  }
  if (odds_around(view, at) == 0) {
    return age > longest_without_fuel;
  }
  return age == oldest_fire && random.below(4) == 0 && ignite_odds(state_at(view, at.below())) == 0;
}

void schedule_fire(Tx& tx, PlacedBlock fire) {
  schedule_tick(tx, fire, random_at(tx, "fire delay", fire.at).between(least_fire_delay_ticks, most_fire_delay_ticks));
}

void tick_fire(Tx& tx, PlacedBlock fire) {
  if (!fire_spreads_at(tx, fire.at)) {
    schedule_fire(tx, fire);
    return;
  }
  Random random = random_at(tx, "fire", fire.at);
  const int age = data::number(fire.state, Property::age);
  if (!fire_stands(tx, fire) || (!burns_for_ever(tx, fire.at) && goes_out(tx, fire.at, age, random))) {
    remove_block(tx, fire.at);
    return;
  }
  schedule_fire(tx, fire);
  const int older = std::min(age + random.below(3) / 2, oldest_fire);
  change_block(tx, fire.at, data::with_number(fire.state, Property::age, older), changes::quiet);
  if (odds_around(tx, fire.at) > 0 || burns_for_ever(tx, fire.at)) {
    Blaze blaze(tx, fire.at, age, random);
    blaze.burn_neighbours();
    blaze.leap();
  }
}

BlockState reshape_fire(Tx& tx, PlacedBlock fire, Face /*side*/, BlockState /*neighbour*/) {
  return data::with_number(fire_for(tx, fire.at), Property::age, data::number(fire.state, Property::age));
}

void fire_appeared(Tx& tx, PlacedBlock fire, BlockState before, bool /*by_piston*/) {
  const bool is_new = !is(before, data::block_of(fire.state));
  if (const auto frame = is_new ? empty_frame_around(tx, fire.at) : std::nullopt) {
    light_portal(tx, *frame);
  } else if (is_new && !fire_stands(tx, fire)) {
    remove_block(tx, fire.at);
  } else if (is(fire.state, blocks::fire)) {
    schedule_fire(tx, fire);
  }
}

void beat_out(Tx& tx, PlacedBlock fire, EntityId /*player*/) {
  show_spectacle(tx, Spectacle::fire_put_out, fire.at);
}

}  // namespace

BlockState fire_for(const View& view, BlockPos at) {
  if (is_on_soul_ground(view, at)) {
    return data::default_state(blocks::soul_fire);
  }
  BlockState fire = data::default_state(blocks::fire);
  if (!has_floor(view, at) && ignite_odds(state_at(view, at.below())) == 0) {
    for (const Face side : all_faces) {
      fire = data::with_flag(fire, data::side_property(side), ignite_odds(state_at(view, at.beside(side))) > 0);
    }
  }
  return fire;
}

bool start_fire(Tx& tx, BlockPos at) {
  const BlockState fire = fire_for(tx, at);
  return data::is_air(state_at(tx, at)) && (fire_stands(tx, {at, fire}) || empty_frame_around(tx, at)) &&
         change_block(tx, at, fire);
}

bool fire_spreads_at(const View& view, BlockPos at) {
  const double radius = game_rule(view, GameRule::fire_spread_radius_around_player);
  return radius < 0 || std::ranges::any_of(
                           view.entities_with<Player>(),
                           [&](EntityId player) {
                             return view.get<Abilities>(player).mode != GameMode::spectator &&
                                    (view.get<Body>(player).position - at.center()).length_squared() < radius * radius;
                           });
}

void add_lighters(Behaviours& behaviours);
void add_lava_sparks(Behaviours& behaviours);

void add_fire(Behaviours& behaviours) {
  behaviours.blocks("#fire", {.appeared = fire_appeared, .dug = beat_out, .stands = fire_stands});
  behaviours.blocks("fire", {.reshape = reshape_fire, .tick = tick_fire});
  add_lighters(behaviours);
  add_lava_sparks(behaviours);
}

}  // namespace orrery
