// What the official client knows before it connects. None of it comes from the server's own tables.
import minecraftData from 'minecraft-data';
import nbt from 'prismarine-nbt';

export const version = '26.1';
export const game = minecraftData(version);

export const plain = (name) => name.replace(/^minecraft:/, '');

/** The synced registries as the game's own data pack has them: entries by name, by registry. */
export const corePack = new Map(
  Object.entries(game.loginPacket.dimensionCodec).map(([registry, { entries }]) => [
    plain(registry),
    new Map(entries.map(({ key, value }) => [plain(key), nbt.simplify(value)])),
  ]),
);

export const fluids = ['empty', 'flowing_water', 'water', 'flowing_lava', 'lava'];
export const blockEntityKindCount = 49;

const namesOf = (rows) => rows.map(({ name }) => name);

/** The names in the registries that are built into the client, by id. */
export const builtIn = new Map([
  ['block', namesOf(game.blocksArray)],
  ['entity_type', namesOf(game.entitiesArray)],
  ['fluid', fluids],
  ['item', namesOf(game.itemsArray)],
  ['mob_effect', namesOf(game.effectsArray)],
]);

function propertiesOf(block, offset) {
  const properties = {};
  let rest = offset;
  for (const { name, values, num_values: count } of [...block.states].reverse()) {
    properties[name] = (values ?? ['true', 'false'])[rest % count];
    rest = Math.floor(rest / count);
  }
  return properties;
}

const airs = new Set(['air', 'cave_air', 'void_air']);
const alwaysWet = new Set(['water', 'lava', 'bubble_column', 'kelp', 'kelp_plant', 'seagrass', 'tall_seagrass']);

const states = game.blocksArray.flatMap((block) =>
  Array.from({ length: block.maxStateId - block.minStateId + 1 }, (_, offset) => {
    const properties = propertiesOf(block, offset);
    const wet = alwaysWet.has(block.name) || properties.waterlogged === 'true';
    return { name: block.name, properties, air: airs.has(block.name), wet };
  }),
);

export const blockStateCount = states.length;
/** The block state with this id, if there is one. */
export const blockState = (id) => states[id];
