#include "net/replication/event_routing.hpp"

#include "net/protocol/block_entity_packets.hpp"
#include "net/protocol/effect_packets.hpp"
#include "net/protocol/game_event.hpp"
#include "net/protocol/recipe_packets.hpp"
#include "net/protocol/session_packets.hpp"
#include "net/protocol/survival_packets.hpp"
#include "net/protocol/terrain_packets.hpp"
#include "net/protocol/vehicle_packets.hpp"
#include "net/protocol/window_packets.hpp"
#include "net/replication/piston_strokes.hpp"
#include "runtime/base/random.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

// In chunks, rounded up from the game's distances.
constexpr int cracks_range = 2;
constexpr int particle_range = 2;
constexpr int block_effect_range = 4;

/// A sound carries 16 blocks for each unit of its volume.
int range_of(const events::Sound& sound) {
  return static_cast<int>(std::ceil(std::clamp<float>(sound.volume, 1, max_view_distance)));
}

class Router {
 public:
  Router(Scene& scene, Audience& audience) : scene_(&scene), audience_(&audience), random_(scene.tick) {}

  void operator()(const events::Swung& event) {
    if (const Shown* swinger = shown(event.entity)) {
      scene_->broadcast.add(swinger->area, event.entity,
                            [&](Bytes& out) { write_swing(out, swinger->wire_id, event.hand); });
    }
  }

  void operator()(const events::Cracked& event) {
    if (const Shown* digger = shown(event.digger)) {
      scene_->broadcast.add({cracks_range, event.at.chunk()}, event.digger,
                            [&](Bytes& out) { write_cracks(out, digger->wire_id, event.at, event.stage); });
    }
  }

  void operator()(const events::BlockBroken& event) {
    scene_->broadcast.add({block_effect_range, event.at.chunk()}, event.breaker, [&](Bytes& out) {
      write_spectacle(out, Spectacle::block_broken, event.at, static_cast<std::int32_t>(event.state));
    });
  }

  void operator()(const events::BlockActed& event) {
    if (!acts_before_block_updates(event.block)) {
      scene_->broadcast.add({block_effect_range, event.at.chunk()}, EntityId::none,
                            [&](Bytes& out) { write_block_action(out, event); });
    }
  }

  void operator()(const events::SpectacleShown& event) {
    scene_->broadcast.add({block_effect_range, event.at.chunk()}, event.unseen_by,
                          [&](Bytes& out) { write_spectacle(out, event.kind, event.at, event.detail); });
  }

  void operator()(const events::StatusShown& event) {
    if (const Shown* entity = shown(event.entity)) {
      scene_->broadcast.add(entity->area, EntityId::none,
                            [&](Bytes& out) { write_status(out, entity->wire_id, event.status); });
    }
  }

  void operator()(const events::ParticlesShown& event) {
    scene_->broadcast.add({particle_range, chunk_at(event.at)}, EntityId::none,
                          [&](Bytes& out) { write_particles(out, event); });
  }

  void operator()(const events::Sound& event) {
    scene_->broadcast.add({range_of(event), chunk_at(event.at)}, event.unheard_by,
                          [&](Bytes& out) { write_sound(out, event, random_.next()); });
  }

  void operator()(const events::Exploded& event) {
    scene_->broadcast.add({block_effect_range, chunk_at(event.center)}, EntityId::none,
                          [&](Bytes& out) { write_explosion(out, event); });
  }

  void operator()(const events::PickedUp& event) {
    const Shown* item = shown(event.item);
    const Shown* collector = shown(event.collector);
    if (item != nullptr && collector != nullptr) {
      // A client that does not know the collector would show its own player taking the item.
      std::vector<EntityId> strangers = audience_->seeing_only(item->area, collector->area);
      std::erase(strangers, event.collector);
      scene_->broadcast.add(item->area, strangers,
                            [&](Bytes& out) { write_pickup(out, item->wire_id, collector->wire_id, event.count); });
    }
  }

  void operator()(const events::Hurt& event) {
    if (const Shown* victim = shown(event.entity)) {
      scene_->broadcast.add(victim->area, EntityId::none, [&](Bytes& out) {
        write_hurt(out, victim->wire_id, event.type, shown_id(event.attacker), shown_id(event.direct));
      });
    }
    if (Viewer* viewer = event.from ? audience_->find(event.entity) : nullptr) {
      write_flinch(viewer->asides(), viewer->player().body, viewer->session().wire_id, *event.from);
    }
  }

  void operator()(const events::Animated& event) {
    if (const Shown* entity = shown(event.entity)) {
      scene_->broadcast.add(entity->area, EntityId::none, [&](Bytes& out) {
        write_animation(out, entity->wire_id, static_cast<std::uint8_t>(event.kind));
      });
    }
  }

  void operator()(const events::Died& event) {
    if (const Shown* dead = shown(event.entity)) {
      scene_->broadcast.add(dead->area, EntityId::none,
                            [&](Bytes& out) { write_status(out, dead->wire_id, EntityStatus::died); });
    }
    if (Viewer* viewer = audience_->find(event.entity)) {
      viewer->died(event.message);
    }
  }

  /// All other events are for one player.
  void operator()(const auto& event) {
    if (Viewer* viewer = audience_->find(event.player)) {
      tell(*viewer, event);
    }
  }

 private:
  const Shown* shown(EntityId id) const {
    const Tracked* entity = scene_->entities.find(id);
    return entity != nullptr && entity->shown ? &*entity->shown : nullptr;
  }

  std::optional<std::int32_t> shown_id(EntityId id) const {
    const Shown* entity = shown(id);
    return entity != nullptr ? std::optional(entity->wire_id) : std::nullopt;
  }

  static void tell(Viewer& viewer, const events::Pushed& event) {
    write_velocity(viewer.asides(), viewer.session().wire_id, event.velocity);
  }
  static void tell(Viewer& viewer, const events::VehiclePlaced& event) {
    write_vehicle_placement(viewer.asides(), event.placement);
  }
  static void tell(Viewer& viewer, const events::CooldownStarted& event) {
    write_cooldown(viewer.asides(), event.item, event.ticks);
  }
  void tell(Viewer& viewer, const events::BlockInDoubt& event) const {
    const auto state = scene_->cells.held_block(event.at);
    if (state && viewer.sight().view().has(event.at.chunk())) {
      write_block(viewer.corrections(), event.at, *state);
      const auto& frames = scene_->cells.find(event.at.chunk())->block_entities;
      if (const auto found = frames.find(event.at); found != frames.end()) {
        ByteWriter(viewer.corrections()).raw(found->second);
      }
    }
  }
  static void tell(Viewer& viewer, const events::CommandBlockShown& event) {
    if (viewer.sight().view().has(event.at.chunk())) {
      write_block_entity(viewer.corrections(), event.at, block_entity_kinds::command_block, *event.data);
    }
  }
  static void tell(Viewer& viewer, const events::CrossedPortal& /*event*/) {
    write_spectacle(viewer.asides(), Spectacle::portal_crossed, {}, 0);
  }
  static void tell(Viewer& viewer, const events::WonGame& /*event*/) {
    write_game_event(viewer.asides(), GameEvent::win_game, 1);
  }

  static void tell(Viewer& viewer, const events::Told& event) {
    write_system_message(viewer.asides(), event.message, event.above_hotbar);
  }
  static void tell(Viewer& viewer, const events::SequenceHandled& event) { viewer.handled(event.sequence); }
  static void tell(Viewer& viewer, const events::WindowPredicted& event) { viewer.window().predicted(event); }
  static void tell(Viewer& viewer, const events::PlayerInDoubt& /*event*/) { viewer.doubt(); }
  static void tell(Viewer& viewer, const events::SelectedByClient& event) { viewer.window().selected(event.slot); }
  static void tell(Viewer& viewer, const events::SignOpened& event) {
    write_open_sign(viewer.corrections(), event.at, event.front);
  }
  static void tell(Viewer& viewer, const events::BookOpened& event) {
    write_open_book(viewer.corrections(), event.hand);
  }
  static void tell(Viewer& viewer, const events::RecipeHinted& event) {
    write_recipe_hint(viewer.asides(), event.window, event.recipe);
  }
  static void tell(Viewer& viewer, const events::ClosedByClient& /*event*/) { viewer.window().closed(); }

  Scene* scene_;
  Audience* audience_;
  Random random_;
};

}  // namespace

void route_events(const SealedTick& tick, Scene& scene, Audience& audience) {
  Router router(scene, audience);
  for (const Event& event : tick.log.lane<Event>()) {
    std::visit(router, event);
  }
}

}  // namespace orrery::net
