#include "worlds/decor/hanging.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/base/random.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/decor/motifs.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/game_rule.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::uint64_t support_check_ticks = 100;
constexpr double hanging_depth_blocks = 1.0 / 16;
constexpr double frame_side_blocks = 0.75;
/// Half the size of the box by which the world finds it.
constexpr double hanging_radius_blocks = 0.25;

Vec3 unit_along(Face face) {
  return BlockPos{}.beside(face).corner();
}

Box slab_of(EntityKind kind, BlockPos at, const Hanging& hanging) {
  const Vec3 out = unit_along(hanging.facing);
  Vec3 middle = at.center() - out * ((1 - hanging_depth_blocks) / 2);
  Vec3 size{frame_side_blocks, frame_side_blocks, frame_side_blocks};
  if (kind == entity_kinds::painting) {
    const Motif& motif = motif_named(hanging.motif);
    const auto overhang = [](int blocks) { return blocks % 2 == 0 ? 0.5 : 0; };
    middle =
        middle + unit_along(anticlockwise(hanging.facing)) * overhang(motif.width) + Vec3{0, overhang(motif.height), 0};
    size = BlockPos{motif.width, motif.height, motif.width}.corner();
  }
  for (const Axis axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    size.*axis = out.*axis != 0 ? hanging_depth_blocks : size.*axis;
  }
  return Box{middle, middle}.grown(size * 0.5);
}

bool is_backed(const View& view, const Box& slab, Face facing) {
  const Box wall = slab.grown({-0.01, -0.01, -0.01}).moved(unit_along(facing) * -0.5);
  const BlockPos low = block_at(wall.min);
  const BlockPos high = block_at(wall.max);
  for (int x = low.x; x <= high.x; ++x) {
    for (int y = low.y; y <= high.y; ++y) {
      for (int z = low.z; z <= high.z; ++z) {
        const BlockState state = state_at(view, {x, y, z});
        const bool is_diode = is(state, blocks::repeater) || is(state, blocks::comparator);
        if (!is_solid(state) && (!is_diode || is_vertical(facing))) {
          return false;
        }
      }
    }
  }
  return true;
}

bool is_covered(const View& view, const Box& slab, Face facing, EntityId self) {
  const auto is_in_way = [&](EntityId other) {
    return other != self && view.find<Expired>(other) == nullptr && hanging_of(view, other).facing == facing &&
           hanging_box(view, other).intersects(slab);
  };
  return std::ranges::any_of(view.entities_in(slab, entity_kinds::item_frame), is_in_way) ||
         std::ranges::any_of(view.entities_in(slab, entity_kinds::glow_item_frame), is_in_way) ||
         std::ranges::any_of(view.entities_in(slab.grown(hanging_extent), entity_kinds::painting), is_in_way);
}

}  // namespace

Hanging hanging_of(const View& view, EntityId entity) {
  const auto* hanging = view.find<Hanging>(entity);
  return hanging != nullptr ? *hanging : Hanging{};
}

Box hanging_box(const View& view, EntityId entity) {
  return slab_of(view.get<Identity>(entity).kind, block_at(view.get<Body>(entity).position), hanging_of(view, entity));
}

bool can_hang(const View& view, EntityKind kind, BlockPos at, const Hanging& hanging, EntityId self) {
  const Box slab = slab_of(kind, at, hanging);
  return is_backed(view, slab, hanging.facing) && Collider(view).is_free(slab) &&
         !is_covered(view, slab, hanging.facing, self);
}

void hang(EntityData& entity, Hanging hanging) {
  const Vec3 out = unit_along(hanging.facing);
  const Vec3 middle = block_at(entity.body->position).center() - out * hanging_radius_blocks;
  entity.set(Body{.position = middle - Vec3{0, hanging_radius_blocks, 0}, .rotation = rotation_along(out)});
  entity.set(std::move(hanging));
}

bool hang_held(Tx& tx, PlacedBlock wall, const Touch& touch, EntityKind kind, const Hanging& hanging) {
  const BlockPos at = wall.at.beside(touch.face);
  if (!is_in_world(tx, at) || !can_hang(tx, kind, at, hanging)) {
    return false;
  }
  EntityData entity = make_entity(kind, {at.center()});
  hang(entity, hanging);
  sound_decor(tx, tx.spawn(entity), "place");
  use_up_held(tx, touch.player, touch.hand);
  return true;
}

void sound_decor(Tx& tx, EntityId entity, std::string_view event) {
  const std::string_view kind = data::name_of(tx.get<Identity>(entity).kind);
  sound_for_all(tx, entity, std::string("entity.").append(kind).append(".").append(event));
}

void drop_decor(Tx& tx, EntityId entity, const ItemStack& stack, EntityId breaker) {
  if (rule_is_on(tx, GameRule::entity_drops) && !is_untouchable(tx, breaker)) {
    Random random = random_for(tx, data::name_of(stack.item), entity);
    drop_from_entity(tx, entity, stack, random);
  }
}

bool shakes_hanging(const View& view, EntityId entity, const Damage& damage) {
  if (hanging_of(view, entity).fixed) {
    return is_untouchable(view, damage.attacker) ||
           data::has_tag(damage.type, data::DamageTag::bypasses_invulnerability);
  }
  const bool by_mob = view.find<Health>(damage.attacker) != nullptr && !is_player(view, damage.attacker);
  return damage.type != damage_types::lightning_bolt && (!by_mob || rule_is_on(view, GameRule::mob_griefing));
}

void take_down(Tx& tx, EntityId entity, EntityId breaker) {
  Hanging hanging = hanging_of(tx, entity);
  sound_decor(tx, entity, "break");
  if (!hanging.fixed) {
    drop_decor(tx, entity, {item_of_decor(tx.get<Identity>(entity).kind), 1}, breaker);
    drop_decor(tx, entity, hanging.stack, breaker);
  }
  hanging.stack = {};
  rehang(tx, entity, std::move(hanging));
  tx.set(entity, Expired{});
}

void rehang(Tx& tx, EntityId entity, Hanging hanging) {
  tx.set(entity, std::move(hanging));
  notify_comparators(tx, block_at(tx.get<Body>(entity).position), blocks::air);
}

void update_hanging(Tx& tx, EntityId entity) {
  if (!has_turn(tx, entity, support_check_ticks)) {
    return;
  }
  // Whatever has lit or pushed it had no effect.
  Body body = tx.get<Body>(entity);
  body.velocity = {};
  tx.set(entity, body);
  tx.erase<Condition>(entity);
  const Hanging hanging = hanging_of(tx, entity);
  if (!hanging.fixed && is_staying(tx, entity) && tx.surrounded(chunk_at(body.position)) &&
      !can_hang(tx, tx.get<Identity>(entity).kind, block_at(body.position), hanging, entity)) {
    take_down(tx, entity, EntityId::none);
  }
}

Item item_of_decor(EntityKind kind) {
  return data::find_item(data::name_of(kind)).value();
}

}  // namespace orrery
