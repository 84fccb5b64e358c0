/** @type {Phase[]} */
export const phases = ['input', 'systems', 'services', 'entities', 'population', 'close'];
export const tickBudgetMs = 50;

const whole = new Intl.NumberFormat('en');

/** @param {number} value */
export const count = (value) => whole.format(Math.round(value));

/** About three digits. @param {number} value */
export function figure(value) {
  if (value >= 100) return count(value);
  return value.toFixed(value >= 10 ? 1 : 2);
}

/** @param {number} value */
export const ms = (value) => (value >= 1000 ? `${(value / 1000).toFixed(1)} s` : `${figure(value)} ms`);

/** @param {number} seconds */
export function age(seconds) {
  if (seconds < 120) return `${count(seconds)} s`;
  return seconds < 7200 ? `${count(seconds / 60)} min` : `${count(seconds / 3600)} h`;
}

/** @param {number} part @param {number} total */
export const percent = (part, total) => `${total > 0 ? Math.round((100 * part) / total) : 0}%`;

/** @param {Place} place */
export const coordinates = ({ x, y, z }) => [x, y, z].map(Math.floor).join(' ');

/** @param {ChunkPlace} chunk */
export const middleOf = ({ x, z }) => `x ${x * 16 + 8}, z ${z * 16 + 8}`;

/** @param {WorkCost} work */
export const nameOfWork = ({ kind, unit }) => kind || unit;

/** @param {World} world */
export const costOf = (world) => world.stuck?.ms ?? world.tick_mean_ms;

/** The class that colours a rate. @param {number} tps */
export function toneOfRate(tps) {
  if (tps >= 18) return '';
  return tps >= 15 ? 'warn' : 'bad';
}

/** The class that colours the length of a tick. @param {number} tickMs */
export function toneOfTick(tickMs) {
  if (tickMs > tickBudgetMs) return 'bad';
  return tickMs > tickBudgetMs / 2 ? 'warn' : '';
}
