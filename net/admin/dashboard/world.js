// The panel of one world.
import { get, Refusal, worldPath } from './api.js';
import { lineChart, phaseChart } from './charts.js';
import { addressOfChunk, addressOfThing } from './choice.js';
import { byId, element, show, showNotice } from './dom.js';
import { age, coordinates, count, figure, ms, nameOfWork, phases, toneOfRate, toneOfTick } from './format.js';
import { refreshInspection } from './inspection.js';
import { refreshTerrain, showMap } from './map.js';
import { dot, figures, group, link, listing, shareBar, small, stateTag, toned } from './parts.js';

const costsListed = 5;
const playersListed = 100;
/** A snapshot that has waited this long for the disk is worth a warning. */
const slowSaveSeconds = 5;
const showPhases = phaseChart('world-phases', ({ ticks }) => ticks);
const showRate = lineChart('world-rate', 'ticks', ({ ticks }) => ticks);

/** @type {WorldDetail | undefined} */
let shown;
/** @type {(Contents & {world: string}) | undefined} */
let lastContents;

const contents = () => (lastContents?.world === shown?.name ? lastContents : undefined);

/** @param {WorldDetail} world */
function lastSave({ save_age_s: seconds, save_pending_s: pending }) {
  if (pending > slowSaveSeconds) return toned(`${age(pending)} late`, 'bad');
  return seconds === null ? 'not yet' : `${age(seconds)} ago`;
}

/** @param {WorldDetail} world */
function costLists({ name, costs }) {
  /** @param {Phase} phase @param {number} costMs */
  const costCell = (phase, costMs) => group(figure(costMs), shareBar([[phase, costMs]], costs.tick_ms));
  const chunks = costs.chunks
    .slice(0, costsListed)
    .map((chunk) => [
      group(link(addressOfChunk(name, chunk), `${chunk.x}, ${chunk.z}`), small(nameOfWork(chunk.costliest))),
      costCell(chunk.costliest.phase, chunk.ms),
    ]);
  const kinds = costs.kinds.slice(0, costsListed).map((work) => {
    const number = work.unit === 'entity' && contents()?.entities[work.kind];
    const note = work.kind ? work.unit : work.phase;
    return [group(nameOfWork(work), small(number ? `× ${count(number)}` : note)), costCell(work.phase, work.ms)];
  });
  return [
    ...listing({ title: 'Costliest chunks', note: 'ms a tick', none: 'No work was in a chunk' }, chunks),
    ...listing({ title: 'Costliest kinds', note: 'ms a tick', none: 'Not measured yet' }, kinds),
  ];
}

/** @param {WorldDetail} world */
function phaseAndLimitLists(world) {
  const phaseRows = phases.map((phase) => [
    group(dot(phase), phase),
    ...[world.phase_ms, world.phase_p50_ms, world.phase_p99_ms].map((times) => figure(times[phase])),
  ]);
  const limitRows = Object.entries(world.backlog)
    // Replication reports back only at half its limit, so that much is no lag.
    .filter(([name, { used, limit, waiting }]) => used + waiting > (name === 'replication_lag' ? limit / 2 : 0))
    .sort(([, left], [, right]) => right.waiting - left.waiting || right.used / right.limit - left.used / left.limit)
    .map(([name, { used, limit, waiting }]) => [
      name.replaceAll('_', ' '),
      count(used),
      count(limit),
      toned(count(waiting), waiting > 0 ? 'warn' : 'quiet'),
    ]);
  return [
    ...listing({ title: 'Phases', heads: ['ms', 'mean', 'p50', 'p99'] }, phaseRows),
    ...listing({ title: 'Limits in use', heads: ['most in a tick', 'used', 'limit', 'waiting'] }, limitRows),
  ];
}

/** @param {string} world @param {Contents} found */
function contentLists(world, { players, entities, quarantine }) {
  /** @param {Sighting} entity @param {string} text */
  const linkTo = (entity, text) => link(addressOfThing(world, entity, { entity: entity.uuid }), text);
  const playerRows = players.slice(0, playersListed).map((each) => [linkTo(each, each.name), coordinates(each)]);
  const kindRows = Object.entries(entities)
    .sort(([, left], [, right]) => right - left)
    .map(([kind, number]) => [kind, count(number)]);
  const heldRows = quarantine.map((each) => [group(linkTo(each, each.kind), small(`${each.uuid}: ${each.reason}`))]);
  const note = players.length > playersListed ? `the first ${playersListed}` : '';
  return [
    element(
      'div',
      {},
      ...listing({ title: 'Players', note }, playerRows),
      ...listing({ title: 'Quarantine' }, heldRows),
    ),
    element('div', {}, ...listing({ title: 'Entities' }, kindRows)),
  ];
}

/** @param {WorldDetail} world */
function showAwake(world) {
  const found = contents();
  const totals = figures([
    ['TPS', toned(world.tps.toFixed(1), toneOfRate(world.tps))],
    ['Tick p50', toned(ms(world.tick_ms.p50), toneOfTick(world.tick_ms.p50))],
    ['Tick p99', toned(ms(world.tick_ms.p99), toneOfTick(world.tick_ms.p99))],
    ['Players', count(world.players)],
    ['Entities', count(world.entities)],
    ['Chunks', count(world.chunks)],
    ['Saved', lastSave(world)],
  ]);
  show(byId('world-figures'), ...totals);
  show(byId('world-costs'), ...costLists(world));
  show(byId('world-phase-table'), ...phaseAndLimitLists(world));
  show(byId('world-contents'), ...(found ? contentLists(world.name, found) : []));
  showMap(world, found?.players ?? []);
  showPhases(world.history);
  showRate(world.history);
}

/** @param {string | undefined} name @param {WorldDetail | undefined} world */
function noteOn(name, world) {
  if (!world) return name ? 'There is no world of this name.' : 'A world wakes when a player or a command needs it.';
  if (world.silent) return `Its node, ${world.node}, does not answer. These figures are from before.`;
  if (world.stuck) return `It has been in one tick for ${ms(world.stuck.ms)}. These figures are from before.`;
  const held = world.quarantined > 0 ? ` In its quarantine: ${count(world.quarantined)}.` : '';
  return world.state === 'asleep' && `It is saved and costs nothing. Looking at it does not wake it.${held}`;
}

/** @param {string | undefined} name @param {boolean} clustered */
export async function refreshWorld(name, clustered) {
  /** @type {string | undefined} */
  let outOfReach;
  /** @param {unknown} error */
  const unlessMissing = (error) => {
    if (!(error instanceof Refusal) || ![404, 503].includes(error.status)) throw error;
    if (error.status === 503) outOfReach = `It cannot be shown: ${error.message}.`;
    return undefined;
  };
  shown = name ? await get(worldPath(name)).catch(unlessMissing) : undefined;
  const awake = shown !== undefined && shown.state !== 'asleep';
  const node = clustered && shown?.node ? small(`on ${shown.node}`) : null;
  show(byId('world-title'), name ?? 'No world is awake', node, shown ? stateTag(shown) : null);
  showNotice('world-note', outOfReach ?? noteOn(name, shown));
  byId('world-awake').hidden = !awake;
  if (shown && awake) showAwake(shown);

  const failures = (shown?.recent_failures ?? []).map(({ tick, phase, unit, error, consequence }) => [
    group(`${unit}: ${error}`, small([`tick ${tick}`, phase, consequence].filter(Boolean).join(', '))),
  ]);
  const title = { title: 'Recent failures', note: `${count(shown?.failures ?? 0)} in all` };
  show(byId('world-failures'), ...(failures.length > 0 ? listing(title, failures.reverse()) : []));
  return shown;
}

/** These wait for the world's next tick, so they are fetched apart from its figures. */
export async function refreshContents() {
  if (!shown || shown.state === 'asleep') return;
  const { name } = shown;
  const asked = [get(worldPath(name, 'contents')), refreshTerrain(), refreshInspection(name)];
  // The figures say why a world does not answer.
  const [found] = await Promise.allSettled(asked);
  if (found.status === 'fulfilled') lastContents = { ...found.value, world: name };
  if (shown?.name === name) showAwake(shown);
}
