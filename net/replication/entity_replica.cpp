#include "net/replication/entity_replica.hpp"

#include <algorithm>
#include <utility>

#include "net/replication/looks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/items.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

/// Visits each new value of a component. Those read this way are erased only along with their entity.
template <class Component>
void for_each_write(const SealedTick& tick, auto&& visit) {
  for (const ComponentChange<Component>& change : tick.log.lane<ComponentChange<Component>>()) {
    if (change.after) {
      visit(change.key, *change.after);
    }
  }
}

Equipment& worn_by(Tracked& mob) {
  if (!mob.outfit) {
    mob.outfit = std::make_unique<Outfit>();
  }
  return mob.outfit->worn;
}

}  // namespace

void EntityReplica::apply(const SealedTick& tick) {
  for (const auto& change : tick.log.lane<ComponentChange<Identity>>()) {
    touch(change.key).identity = change.after;
  }
  for_each_write<Body>(tick, [&](EntityId id, const Body& body) {
    Tracked& entity = entities_.at(id);
    entity.body = body;
    if (!std::exchange(entity.moved, true)) {
      moved_.push_back(&entity);
    }
  });
  for_each_write<Gear>(
      tick, [&](EntityId id, const Gear& gear) { std::ranges::copy(gear.stacks, worn_by(touch(id)).begin()); });
  apply_players(tick);
  apply_rides(tick);
  apply_looks(tick, *this);
}

void EntityReplica::apply_players(const SealedTick& tick) {
  for (const auto& change : tick.log.lane<ComponentChange<Session>>()) {
    Avatar& avatar = touch_avatar(change.key);
    avatar.session = change.after;
    if (change.after) {
      set_settings(entities_.at(change.key), change.after->settings);
    }
  }
  for_each_write<Player>(tick, [&](EntityId id, const Player& player) { touch_avatar(id).name = player.name; });
  for_each_write<Stance>(tick, [&](EntityId id, const Stance& stance) { touch_avatar(id).stance = stance; });
  for_each_write<Abilities>(tick,
                            [&](EntityId id, const Abilities& abilities) { touch_avatar(id).abilities = abilities; });
  for_each_write<ClientSync>(
      tick, [&](EntityId id, const ClientSync& sync) { touch_avatar(id).teleport_id = sync.teleport_id; });
  for_each_write<Inventory>(tick,
                            [&](EntityId id, const Inventory& inventory) { touch_avatar(id).inventory = inventory; });
  for_each_write<EnderChest>(tick, [&](EntityId id, const EnderChest& chest) { touch_avatar(id).ender_chest = chest; });
  for_each_write<RecipeBook>(tick, [&](EntityId id, const RecipeBook& book) {
    touch_avatar(id).recipe_book = std::make_shared<const RecipeBook>(book);
  });
  for_each_write<Experience>(
      tick, [&](EntityId id, const Experience& experience) { touch_avatar(id).experience = experience; });
  for_each_write<Hunger>(tick, [&](EntityId id, const Hunger& hunger) {
    // Exhaustion changes with each step of a sprint, and no client is told of it.
    const Avatar* avatar = entities_.at(id).avatar.get();
    if (avatar == nullptr || avatar->hunger.food != hunger.food || avatar->hunger.saturation != hunger.saturation) {
      touch_avatar(id).hunger = hunger;
    }
  });
  for (const auto& change : tick.log.lane<ComponentChange<Effects>>()) {
    if (entities_.at(change.key).avatar) {
      touch_avatar(change.key).effects = change.after.value_or(Effects{});
    }
  }
  for_each_write<Window>(tick, [&](EntityId id, const Window& window) { touch_avatar(id).window = window; });
}

void EntityReplica::apply_rides(const SealedTick& tick) {
  for (const auto& change : tick.log.lane<ComponentChange<Riders>>()) {
    Tracked& vehicle = entities_.at(change.key);
    const auto reseat = [&](EntityId from, EntityId to) {
      for (const EntityId id : vehicle.riders) {
        if (Tracked* rider = find(id); rider != nullptr && (to != EntityId::none || rider->vehicle == from)) {
          rider->vehicle = to;
        }
      }
    };
    reseat(vehicle.id, EntityId::none);
    vehicle.riders = change.after.value_or(Riders{}).seated;
    reseat(EntityId::none, vehicle.id);
    reseated_.push_back(vehicle.id);
  }
  for_each_write<Cargo>(tick, [&](EntityId id, const Cargo& cargo) {
    if (const auto& identity = entities_.at(id).identity; identity && data::is_living(identity->kind)) {
      Equipment& worn = worn_by(touch(id));
      worn[static_cast<std::size_t>(data::EquipmentSlot::saddle)] = cargo.stacks.at(Cargo::saddle_slot);
      worn[static_cast<std::size_t>(data::EquipmentSlot::body)] = cargo.stacks.at(Cargo::armour_slot);
    }
  });
}

void EntityReplica::set_settings(Tracked& player, ClientSettings settings) {
  touch(player.id).avatar->settings = settings;
  show_settings(player, settings);
}

Tracked* EntityReplica::find(EntityId id) {
  const auto found = entities_.find(id);
  return found != entities_.end() ? &found->second : nullptr;
}

void EntityReplica::forget_moves() {
  for (Tracked* entity : moved_) {
    entity->moved = false;
  }
  moved_.clear();
}

void EntityReplica::settle() {
  const auto has_gone = [](const Tracked* entity) { return !entity->identity; };
  if (std::ranges::any_of(touched_, has_gone)) {
    std::erase_if(moved_, has_gone);
  }
  for (Tracked* entity : touched_) {
    entity->touched = false;
    entity->own_metadata_due = false;
    entity->metadata.settle();
    if (has_gone(entity)) {
      entities_.erase(EntityId{entity->id});
    }
  }
  touched_.clear();
  reseated_.clear();
}

Tracked& EntityReplica::touch(EntityId id) {
  Tracked& entity = entities_[id];
  entity.id = id;
  if (!std::exchange(entity.touched, true)) {
    touched_.push_back(&entity);
  }
  return entity;
}

Avatar& EntityReplica::touch_avatar(EntityId id) {
  Tracked& entity = touch(id);
  if (!entity.avatar) {
    entity.avatar = std::make_unique<Avatar>();
  }
  return *entity.avatar;
}

}  // namespace orrery::net
