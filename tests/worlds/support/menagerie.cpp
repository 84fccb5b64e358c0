#include "tests/worlds/support/menagerie.hpp"

#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/leads/lead.hpp"
#include "worlds/riding/riding.hpp"

namespace orrery::testing {

void build_menagerie(Tx& tx) {
  using namespace entity_kinds;
  constexpr int ground = -60;
  const auto put = [&tx](int x, int z, std::string_view state) {
    change_block(tx, {x, ground, z}, *data::parse_state(state), changes::silent);
  };
  const auto loose = [&tx](EntityKind kind, double x, double z) {
    return tx.spawn(make_entity(kind, {{x, ground, z}}));
  };

  put(16, 16, "bell");
  put(18, 16, "composter");
  put(14, 16, "red_bed[facing=south,part=foot]");
  put(14, 17, "red_bed[facing=south,part=head]");
  loose(villager, 16.5, 14.5);
  loose(villager, 17.5, 18.5);
  loose(iron_golem, 19.5, 19.5);
  for (const EntityKind kind : {husk, pillager, evoker, witch, slime, spider}) {
    loose(kind, 22.5, 20.5);
  }

  for (const EntityKind kind : {cow, sheep, wolf, horse, cod}) {
    loose(kind, 8.5, 24.5);
  }
  leash_to(tx, loose(pig, 5.5, 24.5), loose(pillager, 5.5, 16.5));
  mount(tx, loose(chicken, 26.5, 6.5), loose(oak_boat, 26.5, 6.5));

  for (int x = 6; x < 20; ++x) {
    put(x, 6, "rail[shape=east_west]");
  }
  tx.set(loose(hopper_minecart, 6.5, 6.5), Body{.position = {6.5, ground, 6.5}, .velocity = {0.4, 0, 0}});
}

}  // namespace orrery::testing
