// What each state offers to the blocks beside it.
import * as rules from '../rules/blocks.js';
import { shapes } from './source.js';
import { selectIn } from './tags.js';

/** @typedef {import('./source.js').State} State */
/** @typedef {[number, number, number, number]} Patch Part of a face: its lowest corner and highest, in sixteenths. */

const cube = [[0, 0, 0, 1, 1, 1]];
const holdsNothing = selectIn('block', rules.holdsNothing);
const holdsAsCube = selectIn('block', rules.holdsAsCube);
const neverConducts = selectIn('block', rules.neverConducts);
const ticksRandomly = selectIn('block', rules.ticksRandomly);

/** @type {Patch[]} */
const wholeFace = [[0, 0, 16, 16]];
/** @type {Patch[]} */
const middle = [[7, 7, 9, 9]];
/** @type {Patch[]} */
const rim = [
  [0, 0, 16, 2],
  [0, 14, 16, 16],
  [0, 0, 2, 16],
  [14, 0, 16, 16],
];

/** @param {State} state */
function supportingShape({ block, values, shape }) {
  if (holdsNothing.has(block.name)) return [];
  return holdsAsCube.has(block.name) || values.layers === '8' ? cube : shapes[shape];
}

/** @param {number[][]} boxes @param {number} face In the order of Face. @param {Patch[]} patches */
function covers(boxes, face, patches) {
  const axis = [1, 2, 0][face >> 1];
  const [u, v] = [0, 1, 2].filter((other) => other !== axis);
  const touching = boxes.filter((box) => (face % 2 ? box[axis + 3] >= 1 : box[axis] <= 0));
  const holds = (/** @type {number} */ a, /** @type {number} */ b) =>
    touching.some((box) => box[u] < a && a < box[u + 3] && box[v] < b && b < box[v + 3]);
  return patches.every(([lowU, lowV, highU, highV]) => {
    for (let a = lowU; a < highU; ++a) {
      for (let b = lowV; b < highV; ++b) if (!holds((a + 0.5) / 16, (b + 0.5) / 16)) return false;
    }
    return true;
  });
}

/** @type {Map<number[][], boolean[]>} */
const sturdinessByShape = new Map();

/** @param {number[][]} boxes */
function sturdiness(boxes) {
  const known = sturdinessByShape.get(boxes) ?? [
    ...[0, 1, 2, 3, 4, 5].map((face) => covers(boxes, face, wholeFace)),
    covers(boxes, 0, middle),
    covers(boxes, 1, middle),
    covers(boxes, 1, rim),
  ];
  sturdinessByShape.set(boxes, known);
  return known;
}

/** A bit for each StateTrait. @param {State} state */
export function traitsOf(state) {
  const { name } = state.block;
  const isCube = holdsAsCube.has(name) || shapes[state.shape].join() === cube.join();
  const traits = [
    ...sturdiness(supportingShape(state)),
    isCube && !neverConducts.has(name),
    ticksRandomly.has(name) && !rules.isSettled(name, state.values),
  ];
  return traits.reduce((bits, holds, bit) => bits | (Number(holds) << bit), 0);
}
