// The table of a cluster's nodes.
import { get } from './api.js';
import { byId, element, show } from './dom.js';
import { count, figure, toneOfRate } from './format.js';
import { group, small, toned } from './parts.js';

/** @type {{title: string, cell: (figures: NodeFigures) => import('./dom.js').Child, wideOnly?: boolean}[]} */
const columns = [
  { title: 'Worlds', cell: ({ worlds }) => count(worlds) },
  { title: 'Players', cell: ({ players }) => count(players) },
  { title: 'Lowest TPS', cell: ({ lowest_tps: tps }) => (tps === null ? '–' : toned(tps.toFixed(1), toneOfRate(tps))) },
  { title: 'ms a tick', cell: (node) => figure(node.cycle_ms), wideOnly: true },
  { title: 'Entities', cell: ({ entities }) => count(entities), wideOnly: true },
  { title: 'Memory', cell: (node) => group(count(node.resident_bytes / 2 ** 20), small('MiB')), wideOnly: true },
  { title: 'Migrations', cell: ({ migrations }) => count(migrations), wideOnly: true },
  { title: 'Failovers', cell: ({ failovers }) => count(failovers), wideOnly: true },
];

/** @param {ClusterNode} node */
function nameCell({ name, self, seat, draining, figures }) {
  return group(
    name,
    self && toned('this node', 'tag quiet'),
    seat && toned('seat', 'tag quiet'),
    draining && toned('draining', 'tag warn'),
    !figures && toned('silent', 'tag bad'),
    figures && !figures.lease_held && toned('no lease', 'tag bad'),
    figures?.save_error ? toned('not saving', 'tag bad') : null,
  );
}

/** @param {ClusterNode} node */
function rowOf(node) {
  const cells = columns.map(({ cell, wideOnly }) =>
    element('td', { class: wideOnly && 'wide-only' }, node.figures ? cell(node.figures) : toned('–', 'quiet')),
  );
  return element('tr', {}, element('td', {}, nameCell(node)), ...cells);
}

/** @param {boolean} clustered */
export async function refreshNodes(clustered) {
  /** @type {ClusterNode[]} */
  const nodes = clustered ? await get('nodes') : [];
  const heads = columns.map(({ title, wideOnly }) => element('th', { class: wideOnly && 'wide-only' }, title));
  const head = element('tr', {}, element('th', {}, 'Node'), ...heads);
  show(byId('node-list'), element('thead', {}, head), element('tbody', {}, ...nodes.map(rowOf)));
  byId('nodes').hidden = !clustered;
}
