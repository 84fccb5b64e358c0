// How each block state gives and stops light.
import * as rules from '../rules/light.js';
import { array, Pool, row } from './cpp.js';
import { assign, select } from './patterns.js';
import { blocks, namesOf, shapes } from './source.js';

/** @typedef {import('./source.js').State} State */

const names = namesOf(blocks);
const emissions = assign(names, rules.emissions);
const opacities = assign(names, rules.opacities);
const shapedBlocks = select(names, rules.stopsLightByShape);
const clearWhenWet = select(names, rules.clearWhenWet);

/** @param {State} state */
export const emissionOf = ({ block, values }) => emissions.get(block.name)?.(values) ?? block.emitLight;

/** @param {State} state @param {boolean} holdsWater */
export function opacityOf({ block, values }, holdsWater) {
  const dry = opacities.get(block.name)?.(values) ?? block.filterLight;
  return holdsWater && !clearWhenWet.has(block.name) ? Math.max(dry, 1) : dry;
}

/** Every shape that stops light is made of sixteenths of a block. */
const grid = 16;
const wholeFace = (1n << BigInt(grid * grid)) - 1n;
/** The axis and the end of it for each Face. */
const faces = [1, 2, 0].flatMap((axis) => [0, 1].map((end) => ({ axis, end })));

/** One bit for each square of a face that the boxes cover. @param {number[][]} boxes @param {typeof faces[0]} face */
function outline(boxes, { axis, end }) {
  const [across, along] = [0, 1, 2].filter((other) => other !== axis);
  let covered = 0n;
  for (const box of boxes.filter((bounds) => bounds[axis] <= end && bounds[axis + 3] >= end)) {
    const [low, high] = [box.slice(0, 3), box.slice(3)].map((corner) =>
      corner.map((coordinate) => Math.round(Math.min(Math.max(coordinate, 0), 1) * grid)),
    );
    for (let line = low[across]; line < high[across]; line++) {
      covered |= ((1n << BigInt(high[along])) - (1n << BigInt(low[along]))) << BigInt(line * grid);
    }
  }
  return covered;
}

/** @param {State} state */
function lightBoxes(state) {
  if (!shapedBlocks.has(state.block.name) || !rules.usesShape(state.values)) return [];
  return state.block.name === 'snow' ? rules.snowBoxes(state.values) : shapes[state.shape];
}

/** Numbers the different outlines, and the different sets of six. */
export class FaceSets {
  /** Outlines as decimal numbers. @type {Pool<string>} */
  #outlines = new Pool();
  /** @type {Pool<number[]>} */
  #sets = new Pool();
  /** @type {Map<string, number>} */
  #setOfBoxes = new Map();

  /** @param {State} state */
  add(state) {
    const boxes = lightBoxes(state);
    const key = boxes.join();
    const set =
      this.#setOfBoxes.get(key) ?? this.#sets.add(faces.map((face) => this.#outlines.add(`${outline(boxes, face)}`)));
    this.#setOfBoxes.set(key, set);
    return set;
  }

  tables() {
    const outlines = this.#outlines.values.map(BigInt);
    const sealed = outlines.map(
      (one) =>
        `0b${outlines
          .map((other) => Number((one | other) === wholeFace))
          .reverse()
          .join('')}U`,
    );
    const sets = this.#sets.values.map((set) => row(...set));
    return [array('std::array<std::uint8_t, 6>', 'face_sets', sets), array('std::uint64_t', 'sealed_faces', sealed)];
  }
}
