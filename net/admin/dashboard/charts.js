import { byId } from './dom.js';
import { figure, phases } from './format.js';
import uPlot from './uPlot.esm.js';

const shortestSpanSeconds = 60;
const darkScheme = matchMedia('(prefers-color-scheme: dark)');

/** @param {string} name */
export const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {number} secondsAgo */
function nameOfMoment(secondsAgo) {
  if (secondsAgo === 0) return 'now';
  return secondsAgo % 60 === 0 ? `${secondsAgo / 60} min` : `${secondsAgo} s`;
}

/**
 * A chart of the last minutes, with a point for each second.
 * @param {string} id
 * @param {uPlot.Series[]} series
 * @param {Partial<uPlot.Options>} options
 */
function makeChart(id, series, options) {
  const holder = byId(id);
  const height = Number(getComputedStyle(holder).getPropertyValue('--height'));
  const axis = {
    stroke: () => colour('quiet'),
    grid: { stroke: () => colour('line'), width: 1 },
    ticks: { show: false },
    font: `11px ${getComputedStyle(holder).fontFamily}`,
  };
  const chart = new uPlot(
    {
      width: holder.clientWidth,
      height,
      padding: [8, 14, 0, 0],
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      series: [{}, ...series.map((each) => ({ points: { show: false }, ...each }))],
      scales: {
        x: { time: false, range: (_, first) => [Math.min(first ?? 0, -shortestSpanSeconds), 0] },
        y: { range: (_, __, most) => [0, (most || 1) * 1.1] },
      },
      axes: [
        { ...axis, size: 22, incrs: [15, 30, 60, 120], values: (_, at) => at.map((each) => nameOfMoment(-each)) },
        { ...axis, size: 40, space: 24 },
      ],
      ...options,
    },
    [[], ...series.map(() => [])],
    holder,
  );
  new ResizeObserver(() => chart.setSize({ width: holder.clientWidth, height })).observe(holder);
  darkScheme.addEventListener('change', () => chart.redraw(false));
  return chart;
}

/** @param {Second[]} history */
const momentsOf = (history) => history.map((_, index) => index + 1 - history.length);

/** @param {string} id @param {string} label @param {(second: Second) => number} valueOf */
export function lineChart(id, label, valueOf) {
  const series = { label, stroke: () => colour('link'), fill: () => `${colour('link')}20`, width: 1.5 };
  const chart = makeChart(id, [series], { legend: { show: false }, cursor: { show: false } });
  return (/** @type {Second[]} */ history) => chart.setData([momentsOf(history), history.map(valueOf)]);
}

/**
 * The phases, stacked in their order. Each area reaches down to the axis, so the highest is painted first.
 * @param {string} id
 * @param {(second: Second) => number} ticksOf What the sums of a second are divided by.
 */
export function phaseChart(id, ticksOf) {
  const fromTop = phases.map((phase, index) => ({ phase, below: phases.slice(0, index + 1) })).reverse();
  /** @type {Second[]} */
  let shown = [];
  /** @param {Second} second @param {Phase[]} some */
  const meanOf = (second, some) =>
    some.reduce((sum, phase) => sum + second.phase_ms[phase], 0) / (ticksOf(second) || 1);
  /** @type {uPlot.Series[]} */
  const series = fromTop.map(({ phase }) => ({
    label: phase,
    width: 0,
    fill: () => colour(phase),
    value: (_, __, ___, index) => (index === null || !shown[index] ? '' : figure(meanOf(shown[index], [phase]))),
  }));
  const chart = makeChart(id, series, {});
  const legend = /** @type {HTMLElement} */ (chart.root.querySelector('.u-legend tbody'));
  legend.append(...[...legend.children].reverse());
  // With one area switched off, the others would show wrong heights.
  legend.inert = true;
  return (/** @type {Second[]} */ history) => {
    shown = history;
    chart.setData([momentsOf(history), ...fromTop.map(({ below }) => history.map((each) => meanOf(each, below)))]);
  };
}
