#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/mobs/illagers/illagers.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

// Counted from when they rise.
constexpr std::int32_t fang_bite_ticks = 8;
constexpr std::int32_t fang_life_ticks = 22;
constexpr float fang_damage = 6;
constexpr Vec3 fang_reach{0.2, 0, 0.2};

void bite(Tx& tx, EntityId fangs, EntityId caster) {
  const DamageType type = caster != EntityId::none ? damage_types::indirect_magic : damage_types::magic;
  for (const EntityId victim : tx.entities_in(occupied_box(tx, fangs).grown(fang_reach))) {
    if (is_alive(tx, victim) && !are_allies(tx, caster, victim)) {
      hurt(tx, victim, {type, fang_damage, caster, fangs});
    }
  }
}

void update_fangs(Tx& tx, EntityId fangs) {
  const auto* known = tx.find<Conjured>(fangs);
  Conjured conjured = known != nullptr ? *known : Conjured{};
  --conjured.ticks_left;
  tx.set(fangs, conjured);
  // Clients show nothing until they are told of the attack.
  if (conjured.ticks_left == -1) {
    show_status(tx, fangs, EntityStatus::attacked);
  } else if (conjured.ticks_left == -fang_bite_ticks) {
    bite(tx, fangs, tx.entity_with(conjured.caster));
  } else if (conjured.ticks_left < -fang_life_ticks) {
    tx.set(fangs, Expired{});
  }
}

}  // namespace

void add_fangs(ThingTable& table) {
  table[entity_kinds::evoker_fangs].update = update_fangs;
}

}  // namespace orrery
