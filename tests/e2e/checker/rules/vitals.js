// Hunger, experience, effects and attributes. An id that the client lacks disconnects it.
import { need, needDistinct, needIdentifier, needWithin } from '../fault.js';
import { game } from '../game.js';
import { knownEntity } from './entities.js';

const fullFood = 20;
const endless = -1;
const lastOperation = 2;

export function vitals(view) {
  const forget = () => Object.assign(view, { effects: new Map(), food: undefined, level: undefined });

  function effectOf({ entityId, effectId }) {
    knownEntity(view, entityId);
    need(game.effects[effectId], `unknown effect ${effectId}`);
    return game.effects[effectId].name;
  }

  return {
    login: forget,
    respawn: forget,
    update_health({ food, foodSaturation }) {
      needWithin(food, 0, fullFood, 'food');
      need(foodSaturation >= 0 && foodSaturation <= fullFood, `a saturation of ${foodSaturation}`);
      view.food = food;
    },
    experience({ experienceBar, level }) {
      need(experienceBar >= 0 && experienceBar <= 1 && level >= 0, `level ${level} with a bar at ${experienceBar}`);
      view.level = level;
    },
    entity_effect(packet) {
      needWithin(packet.amplifier, 0, 255, 'an amplifier');
      need(packet.duration > 0 || packet.duration === endless, `an effect of ${packet.duration} ticks`);
      view.effects.set(effectOf(packet), packet.amplifier);
    },
    remove_entity_effect: (packet) => need(view.effects.delete(effectOf(packet)), 'the effect was never sent'),
    entity_update_attributes({ properties }) {
      for (const { modifiers } of properties) {
        const names = modifiers.map(({ uuid }) => uuid);
        needDistinct(names, 'modifier');
        names.forEach(needIdentifier);
        modifiers.forEach(({ operation }) => needWithin(operation, 0, lastOperation, 'an operation'));
      }
    },
    damage_event: ({ sourceTypeId }) => need(view.entry('damage_type', sourceTypeId), `unknown damage ${sourceTypeId}`),
    set_cooldown: ({ cooldownGroup }) => needIdentifier(cooldownGroup),
  };
}
