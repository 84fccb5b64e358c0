// The top of the page: the verdict, its cause in four words, and the totals.
import { addressOf, addressOfChunk } from './choice.js';
import { byId, element, show, showNotice } from './dom.js';
import { costOf, count, middleOf, ms, nameOfWork, percent, phases, toneOfRate } from './format.js';
import { dot, figures, group, small, toned } from './parts.js';

/** @type {{atMs: number, cpuSeconds: number}[]} */
const cpuReadings = [];
const cpuReadingsKept = 5;

/** @param {string} title @param {string} href @param {import('./dom.js').Child} value @param {string} note */
function cause(title, href, value, note) {
  const parts = [element('small', {}, title), element('b', {}, value), element('small', {}, note)];
  return element('a', { href, id: `cause-${title.split(' ').at(-1)?.toLowerCase()}` }, ...parts);
}

/** @param {World & {costs: Costs}} world */
function causesOf(world) {
  const { name, stuck, costs, phase_ms: phaseMs } = world;
  const href = addressOf({ world: name });
  const phase = stuck?.phase ?? phases.reduce((most, each) => (phaseMs[each] > phaseMs[most] ? each : most));
  const phaseNote = stuck ? 'where it is stuck' : `${percent(phaseMs[phase], world.tick_mean_ms)} of its tick`;
  const known = [
    cause('Costliest world', href, name, `${ms(costOf(world))} ${stuck ? 'in this tick' : 'a tick'}`),
    cause('Phase', href, group(dot(phase), phase), phaseNote),
  ];
  if (stuck) return [...known, cause('Work', href, stuck.unit || 'between units', 'the last that it began')];

  const [chunk] = costs.chunks;
  const [kind] = costs.kinds;
  /** @param {{ms: number}} cost */
  const shareOf = (cost) => percent(cost.ms, costs.tick_ms);
  return [
    ...known,
    chunk
      ? cause(
          'Chunk',
          addressOfChunk(name, chunk),
          `${chunk.x}, ${chunk.z}`,
          `${shareOf(chunk)}, at ${middleOf(chunk)}`,
        )
      : cause('Chunk', href, 'none', 'no work was in a chunk'),
    kind
      ? cause('Kind', href, nameOfWork(kind), `${shareOf(kind)}, in ${kind.phase}`)
      : cause('Kind', href, 'none', 'not measured yet'),
  ];
}

/** @param {number} cpuSeconds */
function cpuShare(cpuSeconds) {
  // A restarted server counts from nothing.
  if (cpuSeconds < (cpuReadings.at(-1)?.cpuSeconds ?? 0)) cpuReadings.length = 0;
  const atMs = performance.now();
  cpuReadings.push({ atMs, cpuSeconds });
  if (cpuReadings.length > cpuReadingsKept) cpuReadings.shift();
  const [first] = cpuReadings;
  if (cpuReadings.length < 2) return '–';
  return group(percent(cpuSeconds - first.cpuSeconds, (atMs - first.atMs) / 1000), small('of a core'));
}

/** @param {Overview} overview */
export function showSummary(overview) {
  const { health, costliest, worlds, lowest_tps: tps, storage, failures } = overview;
  document.title = `Orrery: ${health}`;
  byId('summary').className = `card ${health}`;
  show(byId('verdict'), toned(health, 'health'), ` ${overview.verdict}`);
  showNotice('storage', storage.error && `Saving fails, and changes are kept in memory: ${storage.error}`);
  show(byId('causes'), ...(costliest ? causesOf(costliest) : []));

  const awake = worlds.awake + worlds.detached;
  const totals = figures([
    ['Lowest TPS', tps === null ? '–' : toned(tps.toFixed(1), toneOfRate(tps))],
    ['Worlds awake', group(count(awake), small(`of ${count(awake + worlds.asleep)}`))],
    ['Players', count(overview.players)],
    ['Entities', count(overview.entities)],
    ['Chunks', count(overview.chunks)],
    ['Failures', toned(count(failures), failures > 0 ? 'warn' : '')],
    ['Saving', storage.error ? toned('failing', 'bad') : 'ok'],
    ['CPU', cpuShare(overview.cpu_s)],
    ['Memory', group(count(overview.resident_bytes / 2 ** 20), small('MiB'))],
  ]);
  show(byId('totals'), ...totals);
}
