// The chosen chunk, and the chosen entity or block in it.
import { get, Refusal, worldPath } from './api.js';
import { addressOf, addressOfChunk, addressOfThing, chosen, chosenChunk } from './choice.js';
import { byId, element, show } from './dom.js';
import { coordinates, count, middleOf } from './format.js';
import { link, listing, small } from './parts.js';

/** @param {string} world @param {ChunkPlace} at */
async function chunkView(world, at) {
  /** @type {Chunk} */
  const chunk = await get(worldPath(world, 'chunk'), at);
  const entities = chunk.entities.map((entity) => [
    link(addressOfThing(world, entity, { entity: entity.uuid }), entity.kind),
    coordinates(entity),
  ]);
  const blocks = chunk.block_entities.map((block) => [
    link(addressOfThing(world, block, { block: `${block.x},${block.y},${block.z}` }), block.kind),
    coordinates(block),
  ]);
  const note = count(chunk.entity_count) + (chunk.ticking ? '' : ', not ticking');
  return element(
    'div',
    { class: 'pair' },
    element('div', {}, ...listing({ title: 'Entities', note }, entities)),
    element('div', {}, ...listing({ title: 'Block entities' }, blocks)),
  );
}

/** @param {string} world @param {ChunkPlace} at */
async function chosenView(world, at) {
  const { entity, block } = chosen();
  if (!entity && !block) return chunkView(world, at);
  const [x, y, z] = block?.split(',') ?? [];
  const found = await (entity
    ? get(worldPath(world, 'entity'), { uuid: entity })
    : get(worldPath(world, 'block'), { x, y, z }));
  return element('pre', {}, JSON.stringify(found.entity ?? found, null, 2));
}

/** @param {string} world */
export async function refreshInspection(world) {
  const at = chosenChunk();
  const address = location.hash;
  const { entity, block } = chosen();
  const panel = byId('inspection');
  if (!at) {
    panel.hidden = true;
    return;
  }
  const body = await chosenView(world, at).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return element('p', { class: 'quiet' }, `Nothing to show: ${error.message}.`);
  });
  if (address !== location.hash) return;
  const chunkName = `Chunk ${at.x}, ${at.z}`;
  const title =
    entity || block
      ? element('h3', {}, link(addressOfChunk(world, at), chunkName), ` › ${entity ?? block}`)
      : element('h3', {}, chunkName, small(`around ${middleOf(at)}`));
  show(panel, element('div', { class: 'bar' }, title, link(addressOf({ world }), 'Close')), body);
  panel.hidden = false;
}
