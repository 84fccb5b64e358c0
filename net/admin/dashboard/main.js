import { get, hasToken, keepToken, Refusal, repeat, Silence } from './api.js';
import { lineChart, phaseChart } from './charts.js';
import { chosen } from './choice.js';
import { byId, show, showNotice } from './dom.js';
import { costOf } from './format.js';
import { refreshList, watchListControls } from './lists.js';
import { watchMapControls } from './map.js';
import { refreshNodes } from './nodes.js';
import { showSummary } from './summary.js';
import { refreshContents, refreshWorld } from './world.js';

const ticksPerSecond = 20;
const showPhases = phaseChart('server-phases', () => ticksPerSecond);
const showLongest = lineChart('server-longest', 'longest tick', (second) => second.longest_ms);

/** @type {World | undefined} */
let shownWorld;
/** @type {Date | undefined} */
let lastAnswer;
/** The operator has just chosen something, or the page has just opened. */
let moved = true;

/** Unless one is chosen it is the costliest, but worlds that cost much the same do not take turns. */
function worldToShow(/** @type {Overview} */ { costliest }) {
  const clearLead = 1.5;
  const stays = costliest && shownWorld && costOf(costliest) < clearLead * costOf(shownWorld);
  return chosen().world ?? (stays ? shownWorld : costliest)?.name;
}

/** @param {string} text @param {string} tone */
function showConnection(text, tone) {
  byId('connection').className = tone;
  show(byId('connection'), text);
}

/** @param {Refusal | Silence} error */
function showTrouble(error) {
  const locked = error instanceof Refusal && error.status === 401;
  const cause = error instanceof Refusal ? `The server refuses: ${error.message}.` : 'The server is not answering.';
  const since = lastAnswer ? ` These figures are from ${lastAnswer.toLocaleTimeString()}.` : '';
  document.title = locked ? 'Orrery' : 'Orrery: no answer';
  showConnection(locked ? 'Locked' : 'No answer', locked ? 'quiet' : 'bad');
  showNotice('gone', !locked && `${cause}${since} Trying again.`);
  byId('sign-in').hidden = !locked;
  byId('token-refused').hidden = !hasToken();
  byId('main').hidden = locked || !lastAnswer;
  byId('main').classList.add('stale');
}

/** @param {Overview} overview */
function showServer(overview) {
  lastAnswer = new Date();
  showConnection('Live', 'good');
  showNotice('gone', null);
  byId('sign-in').hidden = true;
  byId('main').hidden = false;
  byId('main').classList.remove('stale');
  showSummary(overview);
  showPhases(overview.history);
  showLongest(overview.history);
}

const refreshContentsNow = repeat(2000, refreshContents);
const refreshNow = repeat(1000, async () => {
  const hasMoved = moved;
  moved = false;
  try {
    /** @type {Overview} */
    const overview = await get('overview');
    showServer(overview);
    const name = worldToShow(overview);
    const isNew = name !== shownWorld?.name;
    const { clustered } = overview;
    [shownWorld] = await Promise.all([refreshWorld(name, clustered), refreshList(name, clustered), refreshNodes(clustered)]);
    if (hasMoved || isNew) refreshContentsNow();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof Silence)) throw error;
    showTrouble(error);
  }
});

function move() {
  moved = true;
  refreshNow();
}

addEventListener('hashchange', move);
document.addEventListener('visibilitychange', move);
watchListControls(refreshNow);
watchMapControls(move);
byId('sign-in').addEventListener('submit', (event) => {
  event.preventDefault();
  keepToken(/** @type {HTMLInputElement} */ (byId('token')).value.trim());
  move();
});
// On a phone, or far down a long list, the world's panel is out of sight.
for (const id of ['causes', 'list']) {
  byId(id).addEventListener('click', ({ target }) => {
    const { top } = byId('world').getBoundingClientRect();
    const inSight = top >= 0 && top < innerHeight / 2;
    if (/** @type {HTMLElement} */ (target).closest('a') && !inSight) byId('world').scrollIntoView();
  });
}
