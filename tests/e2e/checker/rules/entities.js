// Which entities exist, and where the client draws them.
import { need, needDistinct, needWithin } from '../fault.js';
import { game } from '../game.js';
import { describeStack } from '../view.js';

const stepsPerBlock = 4096;
const animations = [0, 2, 3, 4, 5];
const lastEquipmentSlot = 7;
const deathEvent = 3;
const firstHorizontalFace = 2;
const lastFace = 5;
const wakeAnimation = 2;
const firstPermissionEvent = 24;
const lastPermissionEvent = 28;

export function knownEntity(view, id) {
  const entity = id === view.self.id ? view.self : view.entities.get(id);
  need(entity, `unknown entity ${id}`);
  return entity;
}

export function entities(view) {
  const known = ({ entityId }) => knownEntity(view, entityId);

  /** The client casts these without looking. */
  function living(packet) {
    const entity = known(packet);
    need(game.entitiesByName[entity.kind].metadataKeys.includes('health'), `a ${entity.kind} is not a living entity`);
    return entity;
  }

  function other(packet) {
    need(packet.entityId !== view.self.id, 'the client is its own subject');
    return known(packet);
  }

  /** Steps count from `base`, which a teleport leaves as it was. */
  function step(packet) {
    const entity = other(packet);
    const along = (from, steps) => (steps === 0 ? from : (Math.round(from * stepsPerBlock) + steps) / stepsPerBlock);
    const { x, y, z } = entity.base;
    entity.position = entity.base = { x: along(x, packet.dX), y: along(y, packet.dY), z: along(z, packet.dZ) };
  }

  return {
    spawn_entity({ entityId: id, objectUUID: uuid, type, x, y, z, objectData: data }) {
      const kind = game.entities[type]?.name;
      need(kind, `unknown entity kind ${type}`);
      const everyone = [view.self, ...view.entities.values()];
      need(!everyone.some((entity) => entity.id === id || entity.uuid === uuid), `${kind} ${id} is spawned twice`);
      view.entities.set(id, { id, uuid, kind, position: { x, y, z }, base: { x, y, z }, metadata: {}, equipment: [] });
      need(kind !== 'player' || view.players.has(uuid), `player ${uuid} comes before its info entry`);
      if (kind === 'painting') needWithin(data, firstHorizontalFace, lastFace, "a painting's direction");
      need(kind !== 'fishing_bobber' || data > 0, 'a bobber has no angler');
      view.entities.get(id).data = data;
    },
    entity_destroy({ entityIds }) {
      for (const entityId of entityIds) view.entities.delete(other({ entityId }).id);
    },
    rel_entity_move: step,
    entity_move_look: step,
    sync_entity_position({ entityId, x, y, z }) {
      Object.assign(other({ entityId }), { position: { x, y, z }, base: { x, y, z } });
    },
    entity_teleport({ entityId, x, y, z }) {
      known({ entityId }).position = { x, y, z };
    },
    attach_entity(packet) {
      living(packet).leadHolder = packet.vehicleId;
    },
    entity_look: other,
    entity_head_rotation: known,
    entity_velocity: known,
    hurt_animation: known,
    damage_event: known,
    entity_sound_effect: known,
    entity_update_attributes: living,
    animation(packet) {
      const { kind } = living(packet);
      need(packet.animation !== wakeAnimation || kind === 'player', `a ${kind} wakes as a player does`);
      need(animations.includes(packet.animation), `unknown animation ${packet.animation}`);
    },
    entity_equipment(packet) {
      const { equipment } = living(packet);
      const slots = packet.equipments.map(({ slot }) => slot);
      needDistinct(slots, 'equipment slot');
      for (const { slot, item } of packet.equipments) {
        needWithin(slot, 0, lastEquipmentSlot, 'an equipment slot');
        equipment[slot] = describeStack(item);
      }
    },
    entity_status(packet) {
      const entity = known(packet);
      const event = packet.entityStatus;
      if (event === deathEvent) entity.dead = true;
      if (entity === view.self && event >= firstPermissionEvent && event <= lastPermissionEvent) {
        view.permissionLevel = event - firstPermissionEvent;
      }
    },
    collect({ collectedEntityId, collectorEntityId }) {
      other({ entityId: collectedEntityId });
      living({ entityId: collectorEntityId });
    },
    death_combat_event: ({ playerId }) => need(playerId === view.self.id, "a death screen for someone else's player"),
  };
}
