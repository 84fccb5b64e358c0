// Tags never come from packs, so the server must send each one that the client reads.
import { need, needDistinct, needIdentifier } from '../fault.js';
import { builtIn, plain } from '../game.js';

const patternItems = 'bordure_indented creeper field_masoned flow flower globe guster mojang piglin skull'.split(' ');

/** The client quits without these, or cannot play. Each has some of its true members. */
export const requiredTags = {
  damage_type: { is_fire: ['lava'], is_explosion: ['explosion'], bypasses_shield: ['fall'] },
  banner_pattern: Object.fromEntries(patternItems.map((item) => [`pattern_item/${item}`, []])),
  timeline: { in_overworld: ['day', 'moon'], in_nether: [], in_end: [] },
  fluid: { water: ['water', 'flowing_water'], lava: ['lava', 'flowing_lava'] },
  block: {
    climbable: ['ladder', 'vine'],
    'mineable/axe': ['oak_log', 'chest'],
    'mineable/hoe': ['hay_block'],
    'mineable/pickaxe': ['stone', 'iron_ore'],
    'mineable/shovel': ['dirt', 'sand'],
    incorrect_for_wooden_tool: ['iron_ore'],
    incorrect_for_gold_tool: ['iron_ore'],
    incorrect_for_stone_tool: ['diamond_ore'],
    incorrect_for_copper_tool: ['diamond_ore'],
    incorrect_for_iron_tool: ['obsidian'],
    incorrect_for_diamond_tool: [],
    incorrect_for_netherite_tool: [],
  },
};

/** The registry of a tag that an entry names, by the field that names it. */
const registryByField = {
  blocks: 'block',
  dialogs: 'dialog',
  exclusive_set: 'enchantment',
  immune_blocks: 'block',
  infiniburn: 'block',
  items: 'item',
  primary_items: 'item',
  supported_items: 'item',
  timelines: 'timeline',
  type: 'entity_type',
};
const otherTaggable = ['game_event', 'point_of_interest_type', 'potion'];

/** `[registry, tag]` for each tag that a registry entry names. */
export function tagsNamedBy(value, field) {
  if (typeof value === 'string') return /^#\w+:/.test(value) ? [[registryByField[field], plain(value.slice(1))]] : [];
  return Object.entries(value).flatMap(([key, inner]) => tagsNamedBy(inner, Array.isArray(value) ? field : key));
}

export function tags(view) {
  function take({ tagType, tags: list }) {
    const registry = plain(tagType);
    if (otherTaggable.includes(registry)) return;
    const names = builtIn.get(registry) ?? view.registries.get(registry)?.map(({ name }) => name);
    need(names, `tags for the unknown registry ${tagType}`);
    const tagNames = list.map(({ tagName }) => tagName);
    tagNames.forEach(needIdentifier);
    needDistinct(tagNames, 'tag');
    const members = ({ tagName, entries }) => {
      for (const id of entries) need(id in names, `${tagName} holds the unknown ${registry} ${id}`);
      return new Set(entries.map((id) => names[id]));
    };
    view.tags.set(registry, new Map(list.map((tag) => [plain(tag.tagName), members(tag)])));
  }

  function needTag(registry, tag, members = []) {
    need(view.tagged(registry, tag), `the ${registry} tag ${tag} is missing`);
    for (const member of members) need(view.tagged(registry, tag).has(member), `the tag ${tag} lacks ${member}`);
  }

  return {
    'configuration.tags': (packet) => packet.tags.forEach(take),
    'configuration.finish_configuration'() {
      for (const [registry, required] of Object.entries(requiredTags)) {
        for (const [tag, members] of Object.entries(required)) needTag(registry, tag, members);
      }
      const entries = [...view.registries.values()].flat();
      for (const [registry, tag] of entries.flatMap(({ value }) => tagsNamedBy(value))) needTag(registry, tag);
    },
  };
}
