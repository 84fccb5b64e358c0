// A square of one world from above, with the cost of each chunk as heat.
import { get, worldPath } from './api.js';
import { colour } from './charts.js';
import { addressOfChunk, chosenChunk, chunkAt } from './choice.js';
import { byId, show } from './dom.js';
import { middleOf, ms } from './format.js';
import { paintTerrain } from './terrain.js';

/** @typedef {{world: string, center: ChunkPlace, radius: number}} View */

const radii = [2, 5, 9, 16, 32];
/** So that the dearest chunk of a cheap world does not look hot. */
const leastFullHeatMs = 5;
const terrainLifeMs = 10_000;
const narrowestGridPixels = 12;

const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
let zoom = 1;
/** @type {View | undefined} */
let view;
/** @type {{view: View, picture: HTMLCanvasElement, loaded: ChunkPlace[], atMs: number} | undefined} */
let land;
/** @type {{costs: Costs, players: Contents['players']} | undefined} */
let overlay;

/** @param {View} of */
const cornerOf = ({ center, radius }) => ({ x: center.x - radius, z: center.z - radius });
/** @param {View} of */
const chunksAcross = ({ radius }) => 2 * radius + 1;

/** Unless a chunk is chosen it follows the costliest, but only once that is out of sight. */
function aim(/** @type {WorldDetail} */ { name, costs }, /** @type {Place[]} */ players) {
  const radius = radii[zoom];
  const focus = costs.chunks[0] ?? (players[0] && chunkAt(players[0]));
  const old = view?.world === name ? view.center : undefined;
  const stays = old && (!focus || Math.max(Math.abs(focus.x - old.x), Math.abs(focus.z - old.z)) < radius);
  const { x, z } = chosenChunk() ?? (stays ? old : focus) ?? { x: 0, z: 0 };
  return { world: name, center: { x, z }, radius };
}

/** @param {string} text @param {number} x @param {number} y */
function drawLabel(text, x, y) {
  pen.font = `bold 12px ${getComputedStyle(canvas).fontFamily}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  pen.strokeStyle = '#000c';
  pen.fillStyle = '#fff';
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function draw() {
  const side = canvas.clientWidth;
  if (!view || !overlay || side === 0) return;
  canvas.width = canvas.height = Math.round(side * devicePixelRatio);
  pen.scale(devicePixelRatio, devicePixelRatio);
  const corner = cornerOf(view);
  const size = side / chunksAcross(view);
  /** @param {ChunkPlace} chunk @returns {[number, number, number, number]} */
  const squareOf = ({ x, z }, chunks = 1) => [
    (x - corner.x) * size,
    (z - corner.z) * size,
    size * chunks,
    size * chunks,
  ];

  if (land?.view.world === view.world) {
    pen.imageSmoothingEnabled = false;
    pen.drawImage(land.picture, ...squareOf(cornerOf(land.view), chunksAcross(land.view)));
    pen.strokeStyle = `${colour('quiet')}50`;
    pen.lineWidth = 0.5;
    if (size >= narrowestGridPixels) land.loaded.forEach((chunk) => pen.strokeRect(...squareOf(chunk)));
  }

  const { chunks } = overlay.costs;
  const fullMs = Math.max(leastFullHeatMs, chunks[0]?.ms ?? 0);
  for (const chunk of chunks) {
    const heat = Math.sqrt(chunk.ms / fullMs);
    pen.fillStyle = `hsl(${52 * (1 - heat)} 100% 50% / ${Math.min(0.9, 1.6 * heat)})`;
    pen.fillRect(...squareOf(chunk));
  }

  const marked = chosenChunk() ?? chunks[0];
  if (marked) {
    const [left, top] = squareOf(marked);
    pen.strokeStyle = colour('text');
    pen.lineWidth = 2;
    pen.strokeRect(...squareOf(marked));
    drawLabel(`${marked.x}, ${marked.z}`, left + size / 2, top - 6);
  }
  for (const player of overlay.players) {
    const [x, y] = squareOf({ x: player.x / 16, z: player.z / 16 });
    pen.beginPath();
    pen.arc(x, y, 3.5, 0, 2 * Math.PI);
    pen.fillStyle = '#fff';
    pen.strokeStyle = '#000';
    pen.lineWidth = 1.5;
    pen.fill();
    pen.stroke();
  }
  show(byId('map-place'), `Middle: ${middleOf(view.center)}`);
  show(byId('map-scale'), ms(fullMs));
}

/** @param {WorldDetail} world @param {Contents['players']} players */
export function showMap(world, players) {
  view = aim(world, players);
  overlay = { costs: world.costs, players };
  draw();
}

export async function refreshTerrain() {
  const asked = view;
  const fresh = land && performance.now() - land.atMs < terrainLifeMs;
  if (!asked || (fresh && JSON.stringify(land?.view) === JSON.stringify(asked))) return;
  /** @type {Terrain} */
  const terrain = await get(worldPath(asked.world, 'map'), { ...asked.center, radius: asked.radius });
  const picture = paintTerrain(terrain, cornerOf(asked), chunksAcross(asked));
  land = { view: asked, picture, loaded: terrain.chunks, atMs: performance.now() };
  draw();
}

/** @param {() => void} refresh */
export function watchMapControls(refresh) {
  for (const [id, step] of Object.entries({ 'zoom-in': -1, 'zoom-out': 1 })) {
    byId(id).addEventListener('click', () => {
      zoom = Math.max(0, Math.min(radii.length - 1, zoom + step));
      refresh();
    });
  }
  canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    if (!view) return;
    const { x, z } = cornerOf(view);
    const size = canvas.clientWidth / chunksAcross(view);
    location.hash = addressOfChunk(view.world, {
      x: x + Math.floor(offsetX / size),
      z: z + Math.floor(offsetY / size),
    });
  });
  new ResizeObserver(draw).observe(canvas);
}
