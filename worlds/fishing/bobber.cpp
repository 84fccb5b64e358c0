#include "worlds/fishing/bobber.hpp"

#include <cmath>
#include <cstdint>
#include <string_view>

#include "runtime/base/random.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

using Stage = Bobber::Stage;

constexpr double line_length_blocks = 32;
constexpr double bobber_gravity = 0.03;
constexpr double bobber_drag = 0.92;
constexpr double floating_drag = 0.9;
constexpr std::int32_t lure_ticks_per_level = 100;
constexpr double wake_blocks_per_tick = 0.1;
constexpr double hooked_height_share = 0.8;
constexpr int splash_particles = 6;

/// Rain hurries a fish, and a roof holds it back.
int fish_haste(const View& view, BlockPos surface, Random& random) {
  const bool hurried = random.below(4) == 0 && is_raining_at(view, surface.above());
  const bool held_back = random.below(2) == 0 && sky_light_at(view, surface.above()) < 15;
  return 1 + (hurried ? 1 : 0) - (held_back ? 1 : 0);
}

void begin_wait(Bobber& bobber, Random& random) {
  bobber.stage = Stage::waiting;
  // As in the game, a wait that Lure cuts to nothing is drawn again.
  bobber.ticks_left = random.between(100, 600) - bobber.lure * lure_ticks_per_level;
}

void bite(Tx& tx, Bobber& bobber, Body& body, Random& random) {
  bobber.stage = Stage::biting;
  bobber.ticks_left = random.between(20, 40);
  body.velocity.y = -0.4 * (0.6 + 0.4 * random.fraction());
  play_sound(tx, "entity.fishing_bobber.splash", body.position,
             {.source = SoundSource::neutral, .volume = 0.25F, .pitch = 0.8F, .pitch_spread = 0.4F});
  for (const std::string_view particle : {"bubble", "fishing"}) {
    show_particles(tx, particle, body.position + Vec3{0, 0.5, 0}, splash_particles, {0.25, 0, 0.25}, 0.2F);
  }
}

void show_wake(Tx& tx, const Bobber& bobber, Vec3 float_at) {
  const Vec3 way = direction_of({.yaw = bobber.bearing});
  Vec3 fish = float_at + way * (bobber.ticks_left * wake_blocks_per_tick);
  fish.y = block_at(float_at).y + 1;
  if (data::is_water(state_at(tx, block_at(fish).below()))) {
    // With a count of 0, the spread is the particle's velocity.
    for (const double side : {-0.04, 0.04}) {
      show_particles(tx, "fishing", fish, 0, {way.z * side, 0.01, -way.x * side}, 1);
    }
  }
}

void tempt_fish(Tx& tx, Bobber& bobber, Body& body, Random& random) {
  if (bobber.ticks_left <= 0) {
    begin_wait(bobber, random);
    return;
  }
  bobber.ticks_left -= bobber.stage == Stage::biting ? 1 : fish_haste(tx, block_at(body.position), random);
  if (bobber.stage == Stage::biting) {
    const double tug = random.fraction();
    body.velocity.y -= 0.1 * tug * random.fraction();
  } else if (bobber.stage == Stage::approaching && bobber.ticks_left > 0) {
    bobber.bearing += static_cast<float>(random.between(-6, 6));
    show_wake(tx, bobber, body.position);
  } else if (bobber.stage == Stage::approaching) {
    bite(tx, bobber, body, random);
  } else if (bobber.ticks_left <= 0) {
    bobber.stage = Stage::approaching;
    bobber.ticks_left = random.between(20, 80);
    bobber.bearing = static_cast<float>(random.below(360));
  }
}

void bob(Tx& tx, Bobber& bobber, Body& body, PlacedBlock water, Random& random) {
  if (bobber.stage == Stage::flying) {
    body.velocity = {body.velocity.x * 0.3, body.velocity.y * 0.2, body.velocity.z * 0.3};
    begin_wait(bobber, random);
    return;
  }
  double above = body.position.y + body.velocity.y - water.at.y - fluid_height(tx, water);
  above += std::abs(above) < 0.01 ? std::copysign(0.1, above) : 0;
  body.velocity = {body.velocity.x * floating_drag, body.velocity.y - above * random.fraction() * 0.2,
                   body.velocity.z * floating_drag};
  tempt_fish(tx, bobber, body, random);
}

EntityId snagged_by(const View& view, const Bobber& bobber, Vec3 from, Vec3 to) {
  constexpr Vec3 hook_reach{0.3, 0.3, 0.3};
  const double span = std::sqrt((to - from).length_squared());
  for (const EntityId other : view.entities_in(Box{to, to}.grown(hook_reach + Vec3{span, span, span}))) {
    const bool is_loose =
        (is_alive(view, other) && can_be_hit(view, other)) || view.find<DroppedItem>(other) != nullptr;
    if (lowest_under(view, other) != lowest_under(view, bobber.angler) && is_loose && !is_spectator(view, other) &&
        hit_box(occupied_box(view, other).grown(hook_reach), from, to - from)) {
      return other;
    }
  }
  return EntityId::none;
}

void move_bobber(Tx& tx, Bobber& bobber, Body& body, Random& random) {
  const Vec3 from = body.position;
  if (const PlacedBlock here = placed_at(tx, block_at(from)); data::is_water(here.state)) {
    bob(tx, bobber, body, here, random);
  } else {
    body.velocity.y -= bobber_gravity;
  }
  const bool hit_wall = move_body(tx, entity_kinds::fishing_bobber, body);
  body.velocity = body.velocity * bobber_drag;
  if (bobber.stage == Stage::flying) {
    body.velocity = hit_wall || body.on_ground ? Vec3{} : body.velocity;
    bobber.ticks_left = body.on_ground ? bobber.ticks_left - 1 : stranded_bobber_ticks;
    bobber.hooked = snagged_by(tx, bobber, from, body.position);
  }
}

}  // namespace

bool is_on_line(const View& view, EntityId bobber) {
  const auto* line = view.find<Bobber>(bobber);
  if (line == nullptr || view.find<Expired>(bobber) != nullptr || !is_alive(view, line->angler) ||
      is_spectator(view, line->angler)) {
    return false;
  }
  const auto holds_rod = [&](Hand hand) { return held_by(view, line->angler, hand).item == items::fishing_rod; };
  const Vec3 reach = view.get<Body>(bobber).position - view.get<Body>(line->angler).position;
  return (holds_rod(Hand::main) || holds_rod(Hand::off)) &&
         reach.length_squared() <= line_length_blocks * line_length_blocks;
}

void update_bobber(Tx& tx, EntityId bobber) {
  if (!is_on_line(tx, bobber)) {
    tx.set(bobber, Expired{});
    return;
  }
  Bobber line = tx.get<Bobber>(bobber);
  Body body = tx.get<Body>(bobber);
  if (tx.find<Body>(line.hooked) != nullptr && !is_dead(tx, line.hooked) && !is_spectator(tx, line.hooked)) {
    const Box box = occupied_box(tx, line.hooked);
    const Vec3 lift{0, (box.max.y - box.min.y) * hooked_height_share, 0};
    body = {.position = kept_within_limits(tx.get<Body>(line.hooked).position + lift)};
  } else {
    Random random = random_for(tx, "bobber", bobber);
    line.hooked = EntityId::none;
    move_bobber(tx, line, body, random);
  }
  tx.set(bobber, body);
  tx.set(bobber, line);
  if (line.stage == Stage::flying && line.ticks_left <= 0) {
    tx.set(bobber, Expired{});
  }
}

}  // namespace orrery
