#include "worlds/blasts/explosion.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <optional>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/data/block_facts.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/store/tick_scratch.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery {
namespace {

constexpr float max_blast_radius = 8;
/// No ray of such a blast gets further.
constexpr int max_blast_reach_blocks = 15;
constexpr double ray_step_blocks = 0.3;
constexpr double loss_per_step = 0.225;
constexpr float fluid_resistance = 100;

/// To each point on the surface of a cube of 16 x 16 x 16.
const std::vector<Vec3>& blast_ray_steps() {
  static const std::vector<Vec3> steps = [] {
    std::vector<Vec3> all;
    for (int cell = 0; cell < 16 * 16 * 16; ++cell) {
      const BlockPos point = block_in({}, cell);
      if (point.x % 15 == 0 || point.y % 15 == 0 || point.z % 15 == 0) {
        const Vec3 line = point.corner() - Vec3{7.5, 7.5, 7.5};
        all.push_back(line * (ray_step_blocks / std::sqrt(line.length_squared())));
      }
    }
    return all;
  }();
  return steps;
}

double loss_in(BlockState state) {
  if (data::is_air(state)) {
    return 0;
  }
  const float resistance = data::facts_of(data::block_of(state)).blast_resistance;
  return (std::max(resistance, data::has_fluid(state) ? fluid_resistance : 0) + ray_step_blocks) * ray_step_blocks;
}

/// Air too, where fires may start.
std::vector<BlockPos> blasted_places(const View& view, Vec3 center, float radius, Random& random) {
  constexpr int width = 2 * max_blast_reach_blocks + 1;
  const BlockPos middle = block_at(center);
  std::bitset<static_cast<std::size_t>(width * width * width)> seen;
  std::vector<BlockPos> places;
  for (const Vec3 step : blast_ray_steps()) {
    Vec3 point = center;
    BlockPos at = middle;
    double loss = loss_in(state_at(view, at));
    // NOLINTNEXTLINE(bugprone-float-loop-counter): a ray ends when its force is spent, after however many steps.
    for (double force = radius * (0.7 + random.fraction() * 0.6) - loss; force > 0; force -= loss_per_step + loss) {
      const BlockPos offset = at + BlockPos{max_blast_reach_blocks - middle.x, max_blast_reach_blocks - middle.y,
                                            max_blast_reach_blocks - middle.z};
      if (auto mark = seen[(offset.y * width + offset.z) * width + offset.x]; !mark) {
        mark = true;
        places.push_back(at);
      }
      point = point + step;
      if (const BlockPos next = block_at(point); next != at) {
        at = next;
        loss = loss_in(state_at(view, at));
      }
    }
  }
  return places;
}

/// The share of points in the box that have a clear line to the centre.
double exposure_of(Tx& tx, const Box& box, Vec3 center) {
  const Vec3 size = box.max - box.min;
  if (tx.scratch().blast_rays >= limits::blast_rays_per_tick) {
    // In a heap of thousands, the rest get one look each.
    return cast_ray(tx, box.min + size * 0.5, center) ? 0 : 1;
  }
  const auto points_along = [](double length) { return static_cast<int>(length * 2 + 1) + 1; };
  const BlockPos counts{points_along(size.x), points_along(size.y), points_along(size.z)};
  const int total = counts.x * counts.y * counts.z;
  int clear = 0;
  for (int index = 0; index < total; ++index) {
    const BlockPos place{index % counts.x, index / counts.x % counts.y, index / counts.x / counts.y};
    const Vec3 point = box.min + Vec3{size.x * (place.x + 0.5) / counts.x, size.y * place.y / (size.y * 2 + 1),
                                      size.z * (place.z + 0.5) / counts.z};
    clear += cast_ray(tx, point, center) ? 0 : 1;
  }
  tx.scratch().blast_rays += total;
  return static_cast<double>(clear) / total;
}

Damage blast_damage(const Explosion& explosion, double impact, double reach) {
  return {explosion.damage_type, static_cast<float>((impact * impact + impact) / 2 * 7 * reach + 1), explosion.culprit,
          explosion.source, explosion.center};
}

/// Each part is hurt by itself, and the half second of grace lets the worst count.
void blast_dragon(Tx& tx, const Explosion& explosion, EntityId dragon, double reach) {
  const DragonParts parts = parts_of(tx, dragon);
  for (const Box& part : parts.boxes) {
    if (const double nearness = 1 - std::sqrt((foot_of(part) - explosion.center).length_squared()) / reach;
        nearness > 0) {
      Damage damage = blast_damage(explosion, nearness * exposure_of(tx, part, explosion.center), reach);
      damage.on_head = &part == &parts[DragonPart::head];
      hurt(tx, dragon, damage);
    }
  }
}

/// From 0 to 1. None beyond the blast's reach.
std::optional<double> impact_on(Tx& tx, EntityId entity, Vec3 center, double reach) {
  const double nearness = 1 - std::sqrt((tx.get<Body>(entity).position - center).length_squared()) / reach;
  if (nearness <= 0 || is_spectator(tx, entity)) {
    return std::nullopt;
  }
  return nearness * exposure_of(tx, occupied_box(tx, entity), center);
}

void throw_clear(Tx& tx, EntityId entity, Vec3 center, double impact) {
  const Vec3 feet = tx.get<Body>(entity).position;
  const Vec3 line = (tx.find<Fuse>(entity) != nullptr ? feet : eye_position(tx, entity)) - center;
  const auto* abilities = tx.find<Abilities>(entity);
  if (line != Vec3{} && (abilities == nullptr || !abilities->flying)) {
    const double resisted =
        tx.find<Health>(entity) != nullptr ? attribute_of(tx, entity, attributes::explosion_knockback_resistance) : 0;
    push(tx, entity, line * (impact * (1 - resisted) / std::sqrt(line.length_squared())));
  }
}

void blast_entity(Tx& tx, const Explosion& explosion, EntityId entity, double reach) {
  if (const auto impact = entity != explosion.source ? impact_on(tx, entity, explosion.center, reach) : std::nullopt) {
    hurt(tx, entity, blast_damage(explosion, *impact, reach));
    throw_clear(tx, entity, explosion.center, *impact);
  }
}

void blast_block(Tx& tx, const Explosion& explosion, BlockPos at) {
  const PlacedBlock block = placed_at(tx, at);
  if (const auto exploded = behaviour_of(block.state).exploded) {
    exploded(tx, block, explosion.culprit);
  } else {
    destroy_block(tx, at,
                  {.explosion_radius = rule_is_on(tx, explosion.drop_decay) ? explosion.radius : 1, .shown = false});
  }
}

}  // namespace

void explode(Tx& tx, const Explosion& explosion) {
  const float radius = std::min(explosion.radius, max_blast_radius);
  Random random(combine(random_at(tx, "explosion", block_at(explosion.center)).next(),
                        static_cast<std::uint64_t>(explosion.source)));
  const std::vector<BlockPos> places =
      explosion.breaks_blocks ? blasted_places(tx, explosion.center, radius, random) : std::vector<BlockPos>();
  tx.scratch().blast_rays += blast_ray_steps().size();
  const double reach = 2.0 * radius;
  for (const EntityId entity : tx.entities_in(Box{explosion.center, explosion.center}.grown({reach, reach, reach}))) {
    (tx.find<Dragon>(entity) != nullptr ? blast_dragon : blast_entity)(tx, explosion, entity, reach);
  }
  for (const BlockPos at : places) {
    blast_block(tx, explosion, at);
  }
  for (const BlockPos at : places) {
    if (explosion.starts_fires && random.below(3) == 0 && data::is_full_cube(state_at(tx, at.below()))) {
      start_fire(tx, at);
    }
  }
  tx.emit(events::Exploded{explosion.center, radius, static_cast<std::int32_t>(places.size())});
}

void blow_away(Tx& tx, Vec3 center, float radius, double strength) {
  const double reach = 2.0 * radius;
  for (const EntityId entity : tx.entities_in(Box{center, center}.grown({reach, reach, reach}))) {
    if (const auto impact = impact_on(tx, entity, center, reach)) {
      throw_clear(tx, entity, center, *impact * strength);
    }
  }
}

bool has_room_to_explode(Tx& tx, Vec3 center) {
  return tx.scratch().blast_rays < limits::blast_rays_per_tick && tx.surrounded(chunk_at(center));
}

}  // namespace orrery
