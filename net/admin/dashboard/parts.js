// Small pieces that several panels share.
import { element } from './dom.js';

/** @typedef {import('./dom.js').Child} Child */

/** @param {string} text @param {string} tone */
export const toned = (text, tone) => element('span', { class: tone }, text);

/** @param {Child[]} children */
export const group = (...children) => element('span', {}, ...children);

/** @param {string} text */
export const small = (text) => element('small', {}, ` ${text}`);

/** @param {string} href @param {string} text */
export const link = (href, text) => element('a', { href }, text);

/** @param {Phase} phase */
export const dot = (phase) => element('i', { class: `dot ${phase}` });

/** @param {World} world */
export function stateTag({ state, stuck, silent }) {
  if (silent) return toned('silent', 'tag bad');
  if (stuck) return toned('hung', 'tag bad');
  return state !== 'awake' && toned(state, state === 'asleep' ? 'tag quiet' : 'tag warn');
}

/** A bar, filled by each part in turn. @param {[Phase | '', number][]} parts @param {number} total */
export function shareBar(parts, total) {
  const fills = parts.map(([phase, part]) =>
    element('i', { class: phase, style: `--share: ${total > 0 ? (part / total).toFixed(3) : 0};` }),
  );
  return element('span', { class: 'share' }, ...fills);
}

/** @param {[string, Child][]} pairs */
export const figures = (pairs) =>
  pairs.map(([name, value]) => element('div', {}, element('dt', {}, name), element('dd', {}, value)));

/**
 * A table under a heading, or a quiet line in its place.
 * @param {{title: string, note?: string, heads?: string[], none?: string}} words
 * @param {Child[][]} rows
 */
export function listing({ title, note, heads, none = 'None' }, rows) {
  /** @param {string} tag @param {Child[]} cells */
  const row = (tag, cells) => element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
  const table = element('table', {}, heads ? row('th', heads) : null, ...rows.map((cells) => row('td', cells)));
  return [
    element('h3', {}, title, note ? small(note) : null),
    rows.length > 0 ? element('div', { class: 'long' }, table) : element('p', { class: 'quiet' }, none),
  ];
}
