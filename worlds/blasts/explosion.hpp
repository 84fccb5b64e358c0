#pragma once

#include "worlds/data/damage_type_names.hpp"
#include "worlds/model/game_rule.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct Explosion {
  Vec3 center;
  /// TNT's is 4. It hurts to twice this distance, and is never taken above 8.
  float radius = 0;
  DamageType damage_type = damage_types::explosion;
  /// What exploded, which is spared, and who is to blame.
  EntityId source = EntityId::none;
  EntityId culprit = EntityId::none;
  /// If this rule is on, the larger the blast, the fewer blocks drop.
  GameRule drop_decay = GameRule::block_explosion_drop_decay;
  bool starts_fires = false;
  bool breaks_blocks = true;
};

/// Hurts and throws entities, then breaks blocks. It removes no entity.
void explode(Tx& tx, const Explosion& explosion);

/// Throws entities as a blast would, `strength` times as hard, and harms nothing.
void blow_away(Tx& tx, Vec3 center, float radius, double strength);

/// False once this tick's explosions have used up their limit, or while a chunk that one could reach is missing.
/// Whatever can wait then does.
bool has_room_to_explode(Tx& tx, Vec3 center);

}  // namespace orrery
