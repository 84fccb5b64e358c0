// What the operator has chosen is in the address, so it can be shared and the back button works.

/** @typedef {{tab?: string, world?: string, chunk?: string, entity?: string, block?: string}} Choice */

/** @returns {Choice} */
export const chosen = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Keeps the tab, unless it is given. @param {Choice} choice */
export function addressOf(choice) {
  const given = Object.entries({ tab: chosen().tab, ...choice }).filter(([, value]) => value);
  return `#${new URLSearchParams(/** @type {string[][]} */ (given))}`.replaceAll('%2C', ',');
}

/** @param {string} world @param {ChunkPlace} chunk */
export const addressOfChunk = (world, { x, z }) => addressOf({ world, chunk: `${x},${z}` });

/** @returns {ChunkPlace | undefined} */
export function chosenChunk() {
  const found = /^(-?\d{1,7}),(-?\d{1,7})$/.exec(chosen().chunk ?? '');
  return found ? { x: Number(found[1]), z: Number(found[2]) } : undefined;
}

/** @param {Place} place @returns {ChunkPlace} */
export const chunkAt = ({ x, z }) => ({ x: Math.floor(x / 16), z: Math.floor(z / 16) });

/** @param {string} world @param {Place} place @param {Choice} thing */
export function addressOfThing(world, place, thing) {
  const { x, z } = chunkAt(place);
  return addressOf({ world, chunk: `${x},${z}`, ...thing });
}
