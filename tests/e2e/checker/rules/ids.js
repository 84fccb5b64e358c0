// The client looks ids up without a default: an unknown one disconnects it.
import { need, needIdentifier, needWithin } from '../fault.js';
import { blockState, game } from '../game.js';

const blockBrokenEvent = 2001;
const maxStackSize = 99;

function checkStack({ itemCount, itemId, components }) {
  if (itemCount === 0) return;
  const item = game.items[itemId];
  need(item && item.name !== 'air', `unknown item ${itemId}`);
  const resized = components.some(({ type }) => type === 'max_stack_size');
  needWithin(itemCount, 1, resized ? maxStackSize : item.stackSize, `the size of a stack of ${item.name}`);
}

function checkSound({ sound }) {
  if (sound.inline) needIdentifier(sound.inline.soundName);
  else needWithin(sound.id, 0, game.soundsArray.length - 1, 'a sound id');
}

export function ids(view) {
  return {
    any: (_, stacks) => stacks.forEach(checkStack),
    sound_effect: checkSound,
    entity_sound_effect: checkSound,
    block_action: ({ blockId }) => need(game.blocks[blockId], `unknown block ${blockId}`),
    world_event: ({ effectId, data }) =>
      need(effectId !== blockBrokenEvent || blockState(data), `unknown block state ${data}`),
    damage_event: ({ sourceTypeId: id }) => need(view.entry('damage_type', id), `unknown damage type ${id}`),
    update_time({ clockUpdates }) {
      for (const { id, totalTicks } of clockUpdates) {
        need(view.entry('world_clock', id), `unknown clock ${id}`);
        if (view.entry('world_clock', id).name === 'overworld') view.timeOfDay = Number(totalTicks);
      }
    },
  };
}
