// Resolves the tags of rules/tags/, one file for each registry.
import { readdirSync, readFileSync } from 'node:fs';

import { tagFields } from '../rules/registries.js';
import { array, identifier, nameTable, row, startsOf, tableSource } from './cpp.js';
import { expand, idsOf, select, words } from './patterns.js';
import { namesIn } from './registries.js';
import { blocks, namesOf, syncedRegistries, withoutNamespace } from './source.js';

const folder = new URL('../rules/tags/', import.meta.url);
/** `contains` searches these by halves. The others keep their rule's order, which the client may use. */
const sortedRegistries = ['block', 'entity_type', 'item', 'worldgen/biome'];

/** The rule of each tag in a file. @param {string} text @returns {Map<string, string>} */
function parse(text) {
  const rules = new Map();
  const lines = text.replace(/\n +/g, ' ').split('\n');
  for (const line of lines.filter((entry) => entry && !entry.startsWith('//'))) {
    const colon = line.indexOf(':');
    if (colon < 0) throw new Error(`no colon in the tag rule "${line}"`);
    for (const pattern of words(line.slice(0, colon))) {
      const choices = expand(/\{.*\}/.exec(pattern)?.[0] ?? '');
      for (const choice of choices) {
        const name = pattern.replace(/\{.*\}/, choice);
        if (rules.has(name)) throw new Error(`the tag ${name} has two rules`);
        rules.set(name, line.slice(colon + 1).replaceAll('%', choice));
      }
    }
  }
  return rules;
}

const rulesByRegistry = new Map(
  readdirSync(folder)
    .sort()
    .map((file) => [
      file.replace('.txt', '').replace('worldgen_', 'worldgen/'),
      parse(readFileSync(new URL(file, folder), 'utf8')),
    ]),
);

/** @type {Map<string, string[]>} */
const resolved = new Map();

/** @param {string} registry @param {string} tag @returns {string[]} */
function membersOf(registry, tag) {
  const [source, name] = tag.split(':');
  if (source === 'material') return namesOf(blocks.filter(({ material }) => material.split(';').includes(name)));
  if (name) return membersOf(source, name).filter((member) => namesIn(registry).includes(member));

  const rule = rulesByRegistry.get(registry)?.get(tag);
  if (rule === undefined) throw new Error(`rules/tags/${registry}.txt has no tag ${tag}`);
  const members = resolved.get(`${registry}:${tag}`) ?? [...selectIn(registry, rule)];
  resolved.set(`${registry}:${tag}`, members);
  return members;
}

/** Like `select`, and the rule may name the registry's tags. @param {string} registry @param {string} rule */
export function selectIn(registry, rule) {
  return select(namesIn(registry), rule, (tag) => membersOf(registry, tag));
}

/**
 * Like `assign`, and the rules may name the registry's tags.
 * @template T
 * @param {string} registry
 * @param {[string, T][]} rules
 */
export function assignIn(registry, rules) {
  return new Map(rules.flatMap(([rule, value]) => [...selectIn(registry, rule)].map((name) => [name, value])));
}

/** @param {string} registry */
export const tagsOf = (registry) => [...(rulesByRegistry.get(registry)?.keys() ?? [])].sort();

/**
 * Fails if synced data names a tag that has no rule, since the client would quit.
 * @param {any} value A part of an entry.
 * @param {string[]} path The fields that lead to it, the innermost first.
 */
function requireNamedTags(value, path) {
  if (typeof value === 'string') {
    const isBareTag = path[0] === 'tag' || (path[0] === 'id' && path[1] === 'tags');
    if (!isBareTag && !value.startsWith('#minecraft:')) return;
    const registry = tagFields[path[0]];
    if (!registry) throw new Error(`the field ${path[0]} names the tag ${value}, but is not in tagFields`);
    membersOf(registry, withoutNamespace(value.replace('#', '')));
  } else if (Array.isArray(value)) {
    value.forEach((element) => requireNamedTags(element, path));
  } else if (typeof value?.type === 'string') {
    requireNamedTags(value.value, path);
  } else if (typeof value === 'object') {
    Object.entries(value).forEach(([field, inner]) => requireNamedTags(inner, [field, ...path]));
  }
}

export function tagFiles() {
  [...syncedRegistries.values()].flat().forEach(({ nbt }) => requireNamedTags(nbt, []));
  const parts = [];
  const rows = [];
  for (const [registry, rules] of rulesByRegistry) {
    const names = [...rules.keys()].sort();
    const idOf = idsOf(namesIn(registry));
    const members = names.map((name) => membersOf(registry, name).map(idOf));
    if (sortedRegistries.includes(registry)) members.forEach((ids) => ids.sort((left, right) => left - right));
    const table = identifier(registry);
    const isEmpty = members.flat().length === 0;
    parts.push(nameTable(`${table}_tags`, names), array('std::uint32_t', `${table}_tag_starts`, startsOf(members)));
    if (!isEmpty) parts.push(array('std::uint16_t', `${table}_tag_members`, members.flat()));
    rows.push(
      row(`"${registry}"`, `&${table}_tags`, `${table}_tag_starts`, isEmpty ? 'nullptr' : `${table}_tag_members`),
    );
  }
  parts.push(array('TagList', 'tag_list_rows', rows), nameTable('tag_list_names', [...rulesByRegistry.keys()]));
  return { 'worlds/data/tag_tables.cpp': tableSource(['tables', 'tags'], parts) };
}
