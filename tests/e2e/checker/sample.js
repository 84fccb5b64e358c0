// A short session that the checker accepts, for its own tests to spoil. minecraft-protocol encodes it.
import { deflateSync } from 'node:zlib';
import protocol from 'minecraft-protocol';
import nbt from 'prismarine-nbt';
import { bytes, frame, string, varint } from '../harness/wire.js';
import { Checker } from './checker.js';
import { builtIn, corePack, game, version } from './game.js';
import { requiredTags, tagsNamedBy } from './rules/tags.js';

export const threshold = 256;
export const uuids = ['1', '2', '3', '4'].map((digit) => `00000000-0000-0000-0000-00000000000${digit}`);
export const ids = { self: 1, friend: 2, pig: 3, item: 4 };
export const stateId = (name) => game.blocksByName[name].defaultState;

const origin = { x: 0, y: 0, z: 0 };
const pack = { namespace: 'minecraft', id: 'core', version };

export const text = (fields) =>
  nbt.comp(Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, nbt.string(value)])));

export const stack = (itemId, itemCount) => ({
  ...{ itemId, itemCount, addedComponentCount: 0, removedComponentCount: 0 },
  ...{ components: [], removeComponents: [] },
});
const emptySlots = (count) => Array(count).fill({ itemCount: 0 });

/** A section of one biome. `blocks` is the whole block container. */
export function section({ nonAir = 0, fluids = 0, blocks = [0, 0], biomes = [0, 0] } = {}) {
  return bytes([nonAir >> 8, nonAir & 255, fluids >> 8, fluids & 255], blocks, biomes);
}

/** A block container whose lowest layer is the palette's second entry, and whose rest is its first. */
export const floorOf = (palette, layer = 0x11) =>
  bytes([4], varint(palette.length), ...palette.map(varint), Buffer.alloc(128, layer), Buffer.alloc(1920));

export const sectionsFrom = (lowest) => bytes(section(lowest), ...Array(23).fill(section()));
export const stoneFloor = { nonAir: 256, blocks: floorOf([0, stateId('stone')]) };
export const heights = (height) => Array(37).fill(BigInt(height) * 0x40201008040201n);

function chunk() {
  const types = ['world_surface', 'motion_blocking', 'motion_blocking_no_leaves'];
  return {
    ...{ x: 0, z: 0, chunkData: sectionsFrom(stoneFloor), blockEntities: [] },
    heightmaps: types.map((type) => ({ type, data: heights(1) })),
    ...{ skyLightMask: [2n], blockLightMask: [], emptySkyLightMask: [1n], emptyBlockLightMask: [] },
    ...{ skyLight: [Array(2048).fill(0xff).fill(0, 0, 128)], blockLight: [] },
  };
}

function tags() {
  const byRegistry = structuredClone(requiredTags);
  const entries = [...corePack.values()].flatMap((registry) => [...registry.values()]);
  for (const [registry, tag] of entries.flatMap((entry) => tagsNamedBy(entry)))
    (byRegistry[registry] ??= {})[tag] ??= [];
  return Object.entries(byRegistry).map(([tagType, members]) => {
    const names = builtIn.get(tagType) ?? [...corePack.get(tagType).keys()];
    const idsOf = (list) => list.map((name) => names.indexOf(name));
    return { tagType, tags: Object.entries(members).map(([tagName, list]) => ({ tagName, entries: idsOf(list) })) };
  });
}

export const spawnInfo = (name, dimension = 0) => ({
  ...{ dimension, name, hashedSeed: 0n, gamemode: 'survival', previousGamemode: 255 },
  ...{ isDebug: false, isFlat: true, portalCooldown: 0, seaLevel: 63 },
});

export const literal = (name, children = [], runs = 1) => ({
  flags: { command_node_type: 1, has_command: runs },
  children,
  extraNodeData: { name },
});

const spawn = (entityId, kind) => ({
  ...{ entityId, objectUUID: uuids[entityId - 1], type: game.entitiesByName[kind].id, ...origin },
  ...{ velocity: origin, pitch: 0, yaw: 0, headPitch: 0, objectData: 0 },
});

const info = (uuid, name) => ({ uuid, player: { name, properties: [] }, gamemode: 0, listed: 1 });

/** Steps are `[name, fields]`, with names as the rules' handlers have them. */
const configuration = () => [
  ['login.compress', { threshold }],
  ['login.success', { uuid: uuids[0], username: 'alice', properties: [] }],
  ['sent.login.login_acknowledged', {}],
  ['configuration.custom_payload', { channel: 'minecraft:brand', data: string('sample') }],
  ['configuration.select_known_packs', { packs: [pack] }],
  ['sent.configuration.select_known_packs', { packs: [pack] }],
  ['configuration.feature_flags', { features: ['minecraft:vanilla'] }],
  ...[...corePack].map(([id, entries]) => [
    'configuration.registry_data',
    { id, entries: [...entries.keys()].map((key) => ({ key })) },
  ]),
  ['configuration.tags', { tags: tags() }],
  ['configuration.finish_configuration', {}],
  ['sent.configuration.finish_configuration', {}],
];

const entrance = () => [
  [
    'login',
    {
      ...{ entityId: ids.self, worldNames: ['overworld'], maxPlayers: 2, viewDistance: 2, simulationDistance: 2 },
      ...{ isHardcore: false, reducedDebugInfo: false, enableRespawnScreen: true, doLimitedCrafting: false },
      ...{ worldState: spawnInfo('overworld'), enforcesSecureChat: false },
    },
  ],
  ['abilities', { flags: 0, flyingSpeed: 0.05, walkingSpeed: 0.1 }],
  ['spawn_position', { globalPos: { dimensionName: 'overworld', location: origin }, yaw: 0, pitch: 0 }],
  ['position', { teleportId: 1, ...origin, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: {} }],
  ['game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 }],
  ['update_view_position', { chunkX: 0, chunkZ: 0 }],
  ['chunk_batch_start', {}],
  ['map_chunk', chunk()],
  ['chunk_batch_finished', { batchSize: 1 }],
  ['update_health', { health: 20, food: 20, foodSaturation: 5 }],
  ['window_items', { windowId: 0, stateId: 1, items: emptySlots(46), carriedItem: { itemCount: 0 } }],
  ['update_time', { age: 0n, clockUpdates: [{ id: 0, totalTicks: 1000, partialTick: 0, rate: 1 }] }],
  ['declare_commands', { rootIndex: 0, nodes: [{ flags: { command_node_type: 0 }, children: [1] }, literal('list')] }],
];

const play = () => [
  [
    'player_info',
    {
      action: { add_player: true, update_game_mode: true, update_listed: true },
      data: [info(uuids[0], 'alice'), info(uuids[1], 'bob')],
    },
  ],
  ['spawn_entity', spawn(ids.friend, 'player')],
  ['spawn_entity', spawn(ids.pig, 'pig')],
  ['entity_metadata', { entityId: ids.pig, metadata: [{ key: 9, type: 'float', value: 10 }] }],
  ['rel_entity_move', { entityId: ids.pig, dX: 2048, dY: 0, dZ: 0, onGround: true }],
  ['bundle_delimiter', {}],
  ['spawn_entity', spawn(ids.item, 'item')],
  ['entity_metadata', { entityId: ids.item, metadata: [{ key: 8, type: 'item_stack', value: stack(1, 3) }] }],
  ['bundle_delimiter', {}],
  ['sent.block_place', { sequence: 5 }],
  ['block_change', { location: { x: 1, y: -63, z: 2 }, type: stateId('dirt') }],
  ['acknowledge_player_digging', { sequenceId: 5 }],
  ['open_window', { windowId: 1, inventoryType: 2, windowTitle: text({ translate: 'container.chest' }) }],
  ['window_items', { windowId: 1, stateId: 2, items: emptySlots(63), carriedItem: { itemCount: 0 } }],
  ['set_slot', { windowId: 1, stateId: 3, slot: 62, item: stack(1, 64) }],
  [
    'player_chat',
    {
      ...{ globalIndex: 0, senderUuid: uuids[1], index: 0, plainMessage: 'hello', timestamp: 0n, salt: 0n },
      ...{ previousMessages: [], filterType: 0, type: { chatType: 0 }, networkName: text({ text: 'bob' }) },
    },
  ],
  ['system_chat', { content: text({ translate: 'commands.save.success' }), isActionBar: false }],
];

const serializers = new Map();

export function encode(key, params) {
  const [name, state = 'play'] = key.split('.').reverse();
  if (!serializers.has(state)) serializers.set(state, protocol.createSerializer({ state, version, isServer: true }));
  return serializers.get(state).createPacketBuffer({ name, params });
}

export const compressedFrame = (packet) =>
  packet.length < threshold ? frame([0], packet) : frame(varint(packet.length), deflateSync(packet));

export class Sample {
  steps = [...configuration(), ...entrance(), ...play()];

  #indexOf(name, nth) {
    const step = this.steps.filter(([key]) => key === name).at(nth);
    if (!step) throw new Error(`the sample has no ${name}`);
    return this.steps.indexOf(step);
  }

  fields(name, nth = 0) {
    return this.steps[this.#indexOf(name, nth)][1];
  }

  change(name, fields, nth = 0) {
    Object.assign(this.fields(name, nth), fields);
  }

  drop(name, nth = 0) {
    return this.steps.splice(this.#indexOf(name, nth), 1)[0];
  }

  /** Besides packets there are the steps "bytes", for the stream as it is, and "wait", in milliseconds. */
  add(name, fields = {}) {
    this.steps.push([name, fields]);
  }

  repeat(...names) {
    for (const name of names) this.add(name, this.fields(name));
  }

  postpone(name, after) {
    const step = this.drop(name);
    this.steps.splice(this.#indexOf(after, 0) + 1, 0, step);
  }

  /** Plays the steps to a new checker, `pieceSize` bytes at a time. */
  check(pieceSize = Infinity) {
    let nowMs = 0;
    const checker = new Checker(() => nowMs);
    const feed = (data) => {
      for (let at = 0; at < data.length; at += pieceSize) checker.received(data.subarray(at, at + pieceSize));
    };
    for (const [key, fields] of this.steps) {
      const [name, state = 'play'] = key.replace('sent.', '').split('.').reverse();
      if (key === 'wait') nowMs += fields;
      else if (key === 'bytes') feed(fields);
      else if (key.startsWith('sent.')) checker.sent(state, name, fields);
      else feed((key === 'login.compress' ? frame : compressedFrame)(encode(key, fields)));
    }
    return checker;
  }
}
