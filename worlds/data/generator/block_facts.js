// The tables behind block_facts.hpp.
import * as rules from '../rules/block_facts.js';
import * as sounds from '../rules/block_sounds.js';
import { array, float, Pool, row } from './cpp.js';
import { sound, label } from './pools.js';
import { namesIn } from './registries.js';
import { blocks, items } from './source.js';
import { assignIn, selectIn } from './tags.js';

const soundNames = new Set(namesIn('sound_event'));
const blockIds = new Map(blocks.map(({ name, id }) => [name, id]));

/** @param {string} group */
function soundRow(group) {
  const names = ['break', 'step', 'place', 'hit', 'fall'].map((event) => {
    const own = sounds.oddSounds[`${group}.${event}`] ?? `block.${group}.${event}`;
    if (soundNames.has(own)) return own;
    const fallback = sounds.fallbacks[group] ?? 'stone';
    return fallback === 'silent' ? 'intentionally_empty' : `block.${fallback}.${event}`;
  });
  if (!names[0].includes(group) && !(group in sounds.fallbacks)) throw new Error(`there is no sound group ${group}`);
  return row(float(sounds.volumes[group] ?? 1), float(sounds.pitches[group] ?? 1), ...names.map(sound));
}

/** @param {string} name @param {number} step */
function atOtherStage(name, step) {
  const stage = rules.copperStages.findLastIndex((prefix) => name.startsWith(prefix));
  const base = name.slice(rules.copperStages[stage].length).replace(/^copper_block$/, 'copper');
  if (!blockIds.has(`oxidized_${base}`) || stage + step < 0) return '';
  return `${rules.copperStages[stage + step]}${base}`.replace(/^copper$/, 'copper_block');
}

/** In the order of BlockFactRow. @param {string} name */
function relativesOf(name) {
  const unwaxed = /^waxed_(.*)/.exec(name)?.[1] ?? '';
  const names = [`stripped_${name}`, atOtherStage(name, 1), atOtherStage(name, -1), `waxed_${name}`, unwaxed];
  return names.map((relative) => blockIds.get(relative) ?? -1);
}

function factRows() {
  const speeds = assignIn('block', rules.speedFactors);
  const jumps = assignIn('block', rules.jumpFactors);
  const reactions = assignIn('block', rules.pushReactions);
  const fireOdds = assignIn('block', rules.fireOdds);
  const ignitedByLava = selectIn('block', rules.ignitedByLava);
  const instruments = assignIn('block', rules.instruments);
  return blocks.map(({ name, hardness, resistance }) =>
    row(
      ...[resistance, speeds.get(name) ?? 1, jumps.get(name) ?? 1].map(float),
      `PushReaction::${hardness < 0 ? 'block' : (reactions.get(name) ?? 'normal')}`,
      ...(fireOdds.get(name) ?? [0, 0]),
      ignitedByLava.has(name),
      name in rules.headInstruments,
      label(rules.headInstruments[name] ?? instruments.get(name) ?? 'harp'),
    ),
  );
}

export function blockFactTables() {
  const ownGroups = selectIn('block', sounds.ownGroups);
  const groups = assignIn('block', sounds.groups);
  const compost = assignIn('item', rules.compostChances);
  /** @type {Pool<string>[]} */
  const [facts, usedGroups] = [new Pool(), new Pool()];
  const rows = factRows().map((own, id) => {
    const { name } = blocks[id];
    const group = ownGroups.has(name) ? name : (groups.get(name) ?? 'stone');
    return row(facts.add(own), usedGroups.add(group), ...relativesOf(name));
  });
  return [
    array('BlockFactRow', 'block_fact_rows', rows),
    array('BlockFacts', 'block_facts', facts.values),
    array('SoundGroup', 'sound_groups', usedGroups.values.map(soundRow)),
    array(
      'std::uint8_t',
      'compost_percents',
      items.map(({ name }) => compost.get(name) ?? 0),
    ),
  ];
}
