import { median } from './median.js';

/** The goal is this share of the best peer's figure. */
const peerShare = 0.5;
const serviceTolerance = 0.1;

function shown(value) {
  if (value === undefined) return '';
  return value.toLocaleString(
    'en',
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

const medianOf = (side, key) => median(side.runs.map((run) => run[key]));
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
const sidesOf = ({ orrery, minestom }) => Object.entries({ Orrery: orrery, Minestom: minestom });

/** What went wrong on either side, and each run that did not give the expected service. */
function problemsOf(result) {
  const checks = Object.entries(result.workload.checks ?? {}).filter(([, { expected }]) => expected !== undefined);
  return sidesOf(result).flatMap(([name, side]) => {
    const lapses = checks.flatMap(([key, { label, expected }]) =>
      side.runs
        .filter((run) => !(Math.abs(run[key] / expected - 1) <= serviceTolerance))
        .map((run) => `${label} ${shown(run[key] ?? NaN)}, not ${expected}`),
    );
    return [...new Set([...side.problems, ...lapses])].map((problem) => `${name}: ${problem}`);
  });
}

function goalCells({ cuberite, atMost, atLeast, aim }, ours, peer) {
  const halves = [cuberite, peer].filter(Number.isFinite).map((figure) => figure * peerShare);
  const most = Math.min(atMost ?? Infinity, ...halves);
  if (atLeast === undefined && most === Infinity) return ['', ''];
  const goal = atLeast === undefined ? `≤ ${shown(most)}` : `≥ ${shown(atLeast)}`;
  if (ours === undefined) return [goal, 'not measured'];
  if (ours > most || ours < atLeast) return [goal, '**no**'];
  return [goal, ours > aim ? `yes; the aim is ${aim}` : 'yes'];
}

function figureRows(result, isFullSize) {
  const { workload, orrery, minestom } = result;
  const mark = problemsOf(result).length > 0 ? ' (!)' : '';
  return Object.entries(workload.figures).map(([key, figure]) => {
    const [ours, peer] = [medianOf(orrery, key), medianOf(minestom, key)];
    const ratio = Number.isFinite(ours / peer) ? (ours / peer).toFixed(2) : '';
    const judged = isFullSize ? [shown(figure.cuberite), ...goalCells(figure, ours, peer)] : ['', '', ''];
    return row([`${workload.title}: ${figure.label}${mark}`, shown(ours), shown(peer), ratio, ...judged]);
  });
}

function checkRows({ workload, orrery, minestom }) {
  return Object.entries(workload.checks ?? {}).map(([key, { label }]) =>
    row([`${workload.title}: ${label}`, shown(medianOf(orrery, key)), shown(medianOf(minestom, key))]),
  );
}

/** Markdown: the figures, the service that was given, and what casts doubt on either. Goals are for the full size. */
export function table(results, isFullSize) {
  const problems = results.flatMap((result) =>
    problemsOf(result).map((text) => `- (!) ${result.workload.title}. ${text}`),
  );
  return [
    '| Workload | Orrery | Minestom | Ratio | Cuberite (stated) | Goal | Holds |',
    '|---|--:|--:|--:|--:|--:|---|',
    ...results.flatMap((result) => figureRows(result, isFullSize)),
    '',
    '| Check | Orrery | Minestom |',
    '|---|--:|--:|',
    ...results.flatMap(checkRows),
    '',
    ...(problems.length > 0 ? problems : ['In every run the clients kept their rate, and got the expected service.']),
  ].join('\n');
}
