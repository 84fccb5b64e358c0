// The table of worlds, and that of actors. The server sorts and searches the worlds, as there may be 10,000.
import { get } from './api.js';
import { addressOf, chosen } from './choice.js';
import { byId, element, show } from './dom.js';
import { costOf, count, figure, ms, percent, phases, tickBudgetMs, toneOfRate, toneOfTick } from './format.js';
import { group, link, shareBar, stateTag, toned } from './parts.js';

/**
 * @template Row
 * @typedef {{key: string, title: string, cell: (row: Row) => import('./dom.js').Child, wideOnly?: boolean}} Column
 */
/** @typedef {Actor & {load: number}} LoadedActor */

const firstRows = 10;
const mostRows = 1000;
const search = /** @type {HTMLInputElement} */ (byId('search'));
const sorts = { worlds: '-cost', actors: '-load' };
let rowsWanted = firstRows;
let lastActors = { atMs: 0, busyMs: /** @type {Map<string, number>} */ (new Map()) };

const tab = () => (chosen().tab === 'actors' ? 'actors' : 'worlds');

/** @param {Column<World>['cell']} cell @returns {Column<World>['cell']} */
const ifAwake = (cell) => (world) => (world.state === 'asleep' || world.silent ? toned('–', 'quiet') : cell(world));

/** @param {number} value */
const trouble = (value) => toned(count(value), value > 0 ? 'warn' : 'quiet');

/** @param {World} world */
function tickCell(world) {
  const parts = phases.map((phase) => /** @type {[Phase, number]} */ ([phase, world.phase_ms[phase]]));
  const cost = costOf(world);
  return group(toned(figure(cost), toneOfTick(cost)), shareBar(parts, Math.max(tickBudgetMs, world.tick_mean_ms)));
}

/** @type {Column<World>[]} */
const worldColumns = [
  { key: 'name', title: 'World', cell: (row) => group(link(addressOf({ world: row.name }), row.name), stateTag(row)) },
  { key: 'tps', title: 'TPS', cell: ifAwake(({ tps }) => toned(tps.toFixed(1), toneOfRate(tps))) },
  { key: 'cost', title: 'ms a tick', cell: ifAwake(tickCell) },
  { key: 'p99', title: 'p99', cell: ifAwake((row) => figure(row.tick_ms.p99)), wideOnly: true },
  { key: 'players', title: 'Players', cell: ifAwake((row) => count(row.players)) },
  { key: 'entities', title: 'Entities', cell: ifAwake((row) => count(row.entities)), wideOnly: true },
  { key: 'chunks', title: 'Chunks', cell: ifAwake((row) => count(row.chunks)), wideOnly: true },
  { key: 'failures', title: 'Failures', cell: (row) => trouble(row.failures), wideOnly: true },
];

/** @type {Column<LoadedActor>[]} */
const actorColumns = [
  { key: 'name', title: 'Actor', cell: ({ name }) => name },
  { key: 'load', title: 'Busy now', cell: ({ load }) => group(percent(load, 1), shareBar([['', load]], 1)) },
  { key: 'mailbox', title: 'Mailbox', cell: ({ mailbox }) => count(mailbox) },
  { key: 'handled', title: 'Handled', cell: ({ handled }) => count(handled), wideOnly: true },
  { key: 'busy_ms', title: 'Busy in all', cell: (row) => ms(row.busy_ms), wideOnly: true },
  { key: 'restarts', title: 'Restarts', cell: ({ restarts }) => trouble(restarts) },
];

/**
 * In a cluster, each row's node follows its name.
 * @template {{node: string | null}} Row
 * @param {Column<Row>[]} columns @param {boolean} clustered @returns {Column<Row>[]}
 */
function withNode([first, ...rest], clustered) {
  if (!clustered) return [first, ...rest];
  return [first, { key: 'node', title: 'Node', cell: ({ node }) => node ?? toned('–', 'quiet') }, ...rest];
}

/** Each node has actors of the same names. @param {Actor} actor */
const idOf = ({ node, name }) => `${node} ${name}`;

/**
 * @template {{name: string}} Row
 * @param {Column<Row>[]} columns @param {Row[]} rows @param {string} sort @param {string} [chosenName]
 */
function showTable(columns, rows, sort, chosenName) {
  const heads = columns.map(({ key, title, wideOnly }) => {
    const order = { [key]: 'ascending', [`-${key}`]: 'descending' }[sort];
    const button = element('button', { 'data-sort': key }, title);
    return element('th', { class: wideOnly && 'wide-only', 'aria-sort': order }, button);
  });
  const lines = rows.slice(0, rowsWanted).map((row) => {
    const cells = columns.map(({ cell, wideOnly }) => element('td', { class: wideOnly && 'wide-only' }, cell(row)));
    return element('tr', { class: row.name === chosenName && 'chosen' }, ...cells);
  });
  show(byId('list'), element('thead', {}, element('tr', {}, ...heads)), element('tbody', {}, ...lines));
  byId('no-rows').hidden = rows.length > 0;
  byId('more').hidden = rows.length <= rowsWanted || rowsWanted >= mostRows;
}

/** @param {string} text @returns {Promise<LoadedActor[]>} */
async function fetchActors(text) {
  /** @type {Actor[]} */
  const actors = await get('actors');
  const atMs = performance.now();
  const loaded = actors.map((actor) => {
    const sinceMs = actor.busy_ms - (lastActors.busyMs.get(idOf(actor)) ?? actor.busy_ms);
    return { ...actor, load: Math.min(1, Math.max(0, sinceMs / (atMs - lastActors.atMs))) };
  });
  lastActors = { atMs, busyMs: new Map(actors.map((actor) => [idOf(actor), actor.busy_ms])) };
  const key = /** @type {keyof LoadedActor} */ (sorts.actors.replace('-', ''));
  const sign = sorts.actors.startsWith('-') ? -1 : 1;
  return loaded
    .filter(({ name }) => name.includes(text))
    .sort((left, right) => sign * (Number(left[key] > right[key]) - Number(left[key] < right[key])));
}

/** @param {string | undefined} shownWorld @param {boolean} clustered */
export async function refreshList(shownWorld, clustered) {
  const text = search.value.trim().toLowerCase();
  const name = tab();
  const sort = sorts[name];
  if (name === 'actors') {
    showTable(withNode(actorColumns, clustered), await fetchActors(text), sort);
  } else {
    const worlds = await get('worlds', { search: text, sort, limit: rowsWanted + 1 });
    showTable(withNode(worldColumns, clustered), worlds, sort, shownWorld);
  }

  /** @param {string} title @param {string} key */
  const tabLink = (title, key) =>
    element('a', { href: addressOf({ ...chosen(), tab: key }), 'aria-current': key === name && 'true' }, title);
  show(byId('tabs'), tabLink('Worlds', 'worlds'), tabLink('Actors', 'actors'));
}

/** @param {() => void} refresh */
export function watchListControls(refresh) {
  search.addEventListener('input', refresh);
  byId('more').addEventListener('click', () => {
    rowsWanted *= 10;
    refresh();
  });
  byId('list').addEventListener('click', ({ target }) => {
    const key = /** @type {HTMLElement} */ (target).dataset.sort;
    if (!key) return;
    // The first click brings the worst to the top.
    const [first, second] = ['name', 'node', 'tps'].includes(key) ? [key, `-${key}`] : [`-${key}`, key];
    sorts[tab()] = sorts[tab()] === first ? second : first;
    refresh();
  });
}
