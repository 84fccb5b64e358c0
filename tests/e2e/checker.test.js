// The checker's own tests: it accepts a good session, and each rule objects to a spoilt one. No server runs here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import nbt from 'prismarine-nbt';
import { rules } from './checker/checker.js';
import { corePack, game } from './checker/game.js';
import * as sample from './checker/sample.js';
import { bytes, frame, string, varint } from './harness/wire.js';

const { Sample, compressedFrame, encode, floorOf, heights, ids, literal, stack, stateId, text, uuids } = sample;

const raw =
  (...parts) =>
  (s) =>
    s.add('bytes', bytes(...parts));
const packet = (...parts) => raw(compressedFrame(bytes(...parts)));
const add = (name, fields) => (s) => s.add(name, fields);
const change = (name, fields, nth) => (s) => s.change(name, fields, nth);
const drop = (name, nth) => (s) => s.drop(name, nth);
const repeat =
  (...names) =>
  (s) =>
    s.repeat(...names);
const postpone = (name, after) => (s) => s.postpone(name, after);
const all =
  (...spoilers) =>
  (s) =>
    spoilers.forEach((spoil) => spoil(s));

const chunk = (fields) => change('map_chunk', fields);
const lowest = (fields) => chunk({ chunkData: sample.sectionsFrom({ ...sample.stoneFloor, ...fields }) });
const heightmap = (index, data) => (s) => (s.fields('map_chunk').heightmaps[index].data = data);
const says = (content) => change('system_chat', { content });
const pigHas = (key, type, value) => change('entity_metadata', { metadata: [{ key, type, value }] });
const respawn = (name, dimension) => add('respawn', { worldState: sample.spawnInfo(name, dimension), copyMetadata: 0 });
const tree = (children, ...nodes) =>
  change('declare_commands', { nodes: [{ flags: { command_node_type: 0 }, children }, ...nodes] });

const tag = (registry, name, spoil) => (s) => {
  const { tags } = s.fields('configuration.tags').tags.find(({ tagType }) => tagType === registry);
  spoil(tags.find(({ tagName }) => tagName === name));
};
const withoutTag = (registry, name) => tag(registry, name, (entry) => (entry.tagName = 'other'));
const firstRegistry = (spoil) => (s) => spoil(s.fields('configuration.registry_data').entries);

function learns(fields) {
  const item = { type: 'item', data: 1 };
  const data = { width: 1, height: 1, ingredients: [item], result: item, craftingStation: item, ...fields };
  const recipe = { displayId: 7, display: { type: 'crafting_shaped', data }, group: 0, category: 'crafting_misc' };
  return add('recipe_book_add', { entries: [{ recipe, flags: {} }], replace: false });
}

const keepAlive = encode('keep_alive', { keepAliveId: 1n });
const large = encode('system_chat', { content: nbt.string('x'.repeat(300)), isActionBar: false });
const chatId = large.subarray(0, 1);
const batch = repeat('chunk_batch_start', 'map_chunk', 'chunk_batch_finished');
const newObjective = add('scoreboard_objective', { name: 'a', action: 0, displayText: text({ text: 'A' }), type: 0 });
const stone = stateId('stone');
const origin = { x: 0, y: 0, z: 0 };

/** By rule: what it must say, and how the session is spoilt. */
const cases = {
  frames: [
    ['longer than 2,097,151', raw(varint(2 ** 21))],
    ['frame is empty', raw([0])],
    ['not compressed, above the threshold', raw(frame([0], large))],
    ['compressed packet is 9,', raw(frame(varint(keepAlive.length), deflateSync(keepAlive)))],
    ['compressed packet is 8388609', raw(frame(varint(2 ** 23 + 1), deflateSync(large)))],
    ['not the stated', raw(frame(varint(large.length + 1), deflateSync(large)))],
    ['left over after the compressed', raw(frame(varint(large.length), deflateSync(large), [0]))],
    ['does not inflate', raw(frame(varint(large.length), large))],
  ],
  layout: [
    ['1 bytes left over in keep_alive', packet(keepAlive, [0])],
    ['cut short', packet(keepAlive.subarray(0, -1))],
    ['unknown id 200', packet(varint(200))],
    ['more than 5 bytes', packet([0x80, 0x80, 0x80, 0x80, 0x80, 0])],
    ['a boolean is 2', packet(large.subarray(0, -1), [2])],
    ['NBT is missing', packet(chatId, [0, 0])],
    ['type of a tag is 13', packet(chatId, [13, 0])],
    ['not modified UTF-8', packet(chatId, [8, 0, 4], '\u{1f600}', [0])],
    ['a number is NaN', change('update_health', { health: NaN })],
  ],
  connection: [
    ['no keep-alive', all(add('wait', 30_000), repeat('system_chat'))],
    ['^a keep-alive', add('wait', 30_000)],
    ['follows the disconnection', all(add('kick_disconnect', { reason: text({ text: '' }) }), repeat('system_chat'))],
    ['unknown translation key', add('kick_disconnect', { reason: text({ translate: 'no.such' }) })],
    ['length of a name', change('login.success', { username: 'x'.repeat(17) })],
  ],
  bundles: [
    ['outside a bundle', all(drop('bundle_delimiter'), drop('bundle_delimiter'))],
    ['no stack by the end', drop('entity_metadata', 1)],
    ['end of a bundle', repeat('bundle_delimiter')],
    ['too large', all(repeat('bundle_delimiter'), repeat(...Array(4097).fill('update_health')))],
  ],
  configuration: [
    ['login_acknowledged is next', postpone('sent.login.login_acknowledged', 'configuration.custom_payload')],
    ['sent.configuration.select_known_packs is next', drop('sent.configuration.select_known_packs')],
    ['feature_flags is next', drop('configuration.feature_flags')],
    ['finish_configuration is next', drop('sent.configuration.finish_configuration')],
    ['left over in the brand', change('configuration.custom_payload', { data: bytes(string('x'), [0]) })],
    ['vanilla feature is off', change('configuration.feature_flags', { features: [] })],
    ['registry timeline is missing', drop('configuration.registry_data', -1)],
    ['comes twice', change('configuration.registry_data', { id: 'chat_type' }, -1)],
    ['unknown registry', change('configuration.registry_data', { id: 'weather' }, -1)],
    ['has no NBT', change('sent.configuration.select_known_packs', { packs: [] })],
    ['has no NBT', firstRegistry((entries) => entries.push({ key: 'our:biome' }))],
    ['lacks badlands', firstRegistry((entries) => entries.shift())],
    ['badlands lacks effects', firstRegistry((entries) => (entries[0].value = nbt.comp({})))],
  ],
  tags: [
    ['is_fire is missing', withoutTag('damage_type', 'is_fire')],
    ['pattern_item/globe is missing', withoutTag('banner_pattern', 'pattern_item/globe')],
    ['in_end is missing', withoutTag('timeline', 'in_end')],
    ['enchantable/bow is missing', withoutTag('item', 'enchantable/bow')],
    ['climbable lacks ladder', tag('block', 'climbable', (entry) => (entry.entries = []))],
    ['unknown fluid 5', tag('fluid', 'water', (entry) => entry.entries.push(5))],
    ['unknown registry', (s) => s.fields('configuration.tags').tags.push({ tagType: 'weather', tags: [] })],
  ],
  entering: [
    ['no login yet', postpone('login', 'abilities')],
    ['a second login', repeat('login')],
    ['comes before abilities', drop('abilities')],
    ['comes before position', postpone('position', 'game_state_change')],
    ['comes before level_chunks_load_start', drop('game_state_change')],
    ['^level_chunks_load_start', respawn('overworld')],
    ['^update_health', drop('update_health')],
    ["player's own chunk", change('position', { x: 20 })],
    ['not an identifier', respawn('Lobby')],
    ['unknown dimension type', respawn('lobby', 4)],
    ['changes its dimension type', respawn('overworld', 3)],
  ],
  chunkFlow: [
    ['2 batches are unanswered', batch],
    ['11 batches are unanswered', all(add('sent.chunk_batch_received'), ...Array(11).fill(batch))],
    ['claims 2', change('chunk_batch_finished', { batchSize: 2 })],
    ['outside a batch', drop('chunk_batch_start')],
    ['end of a batch', drop('chunk_batch_finished')],
    ['out of view', chunk({ x: 4 })],
    ['unloading of chunk 0,0', add('update_view_position', { chunkX: 6, chunkZ: 0 })],
  ],
  chunks: [
    [
      'left over in the sections',
      (s) => (s.fields('map_chunk').chunkData = bytes(s.fields('map_chunk').chunkData, [0])),
    ],
    ['cut short', chunk({ chunkData: sample.section() })],
    ['non-air count is 255', lowest({ nonAir: 255 })],
    ['fluid count is 0', lowest({ blocks: floorOf([0, stateId('oak_slab') - 1]) })],
    ['3 bits for each block state', lowest({ blocks: [3] })],
    ['4 bits for each biome', lowest({ biomes: [4] })],
    ['a biome id is 65', lowest({ biomes: [0, 65] })],
    ['block state id is 29873', lowest({ blocks: floorOf([0, 29873]) })],
    ['palette is 17', lowest({ blocks: floorOf([...Array(17).keys()]) })],
    ['palette entry 1 comes twice', lowest({ blocks: floorOf([0, stone, stone]) })],
    ['palette index is 2', lowest({ blocks: floorOf([0, stone], 0x22) })],
    ['the heightmaps are', (s) => s.fields('map_chunk').heightmaps.pop()],
    ['36 longs', heightmap(0, heights(1).slice(1))],
    ['world surface is 2', heightmap(0, heights(2))],
    ['motion blocking height is 0', heightmap(1, heights(0))],
    ['1 sky light arrays for 2 bits', chunk({ skyLightMask: [6n] })],
    ['section 1 comes twice', chunk({ emptySkyLightMask: [2n] })],
    ['light mask is 26', chunk({ emptyBlockLightMask: [1n << 26n] })],
    ['light array has 100 bytes', chunk({ skyLight: [Array(100).fill(0)] })],
    ['not fully lit', chunk({ skyLight: [Array(2048).fill(0)] })],
    ['chest has no block entity', lowest({ blocks: floorOf([0, stateId('chest')]) })],
    ['has no block$', chunk({ blockEntities: [{ ...origin, type: 1 }] })],
    ['does not hold chunk 1,0', add('unload_chunk', { chunkX: 1, chunkZ: 0 })],
    ['unknown block state', change('block_change', { type: 29873 })],
    ['height of a block', change('block_change', { location: { ...origin, y: 320 } })],
  ],
  tabList: [
    ['a second info entry', repeat('player_info')],
    ['no info entry', add('player_remove', { players: [uuids[2]] })],
    ['its own info entry, in creative', add('game_state_change', { reason: 'change_game_mode', gameMode: 1 })],
  ],
  entities: [
    ['before its info entry', postpone('player_info', 'spawn_entity')],
    ['spawned twice', repeat('spawn_entity')],
    ['spawned twice', change('spawn_entity', { entityId: ids.self })],
    ['unknown entity kind', change('spawn_entity', { type: 999 })],
    ["a painting's direction", change('spawn_entity', { type: game.entitiesByName.painting.id })],
    ['no angler', change('spawn_entity', { type: game.entitiesByName.fishing_bobber.id })],
    ['not a living entity', add('attach_entity', { entityId: ids.item, vehicleId: 0 })],
    ['unknown entity 9', change('rel_entity_move', { entityId: 9 })],
    ['unknown entity 3', all(respawn('lobby'), repeat('rel_entity_move'))],
    ['unknown entity 3', all(add('entity_destroy', { entityIds: [ids.pig] }), repeat('rel_entity_move'))],
    ['its own subject', add('entity_destroy', { entityIds: [ids.self] })],
    ['a pig wakes', add('animation', { entityId: ids.pig, animation: 2 })],
    ['not a living entity', add('animation', { entityId: ids.item, animation: 0 })],
    [
      'equipment slot is 8',
      add('entity_equipment', { entityId: ids.pig, equipments: [{ slot: 8, item: stack(1, 1) }] }),
    ],
  ],
  riding: [
    ['unknown entity 999', add('set_passengers', { entityId: 999, passengers: [] })],
    ['passenger', add('set_passengers', { entityId: ids.self, passengers: [ids.self] })],
  ],
  metadata: [
    ['health of a pig is int', pigHas(9, 'int', 10)],
    ['no metadata at index 21', pigHas(21, 'byte', 0)],
    ['unknown pig_variant 3', pigHas(19, 'pig_variant', 3)],
    ['a pose is 18', pigHas(6, 'pose', 18)],
  ],
  vitals: [
    ['food is 21', change('update_health', { food: 21 })],
    ['with a bar at 2', add('experience', { experienceBar: 2, level: 0, totalExperience: 0 })],
    ['unknown effect 40', add('remove_entity_effect', { entityId: ids.self, effectId: 40 })],
    ['never sent', add('remove_entity_effect', { entityId: ids.self, effectId: 0 })],
  ],
  windows: [
    ['46 slots, not 45', (s) => s.fields('window_items').items.pop()],
    ['54 slots, not 63', change('open_window', { inventoryType: 1 })],
    ['unknown menu', change('open_window', { inventoryType: 25 })],
    ['window id is 0', change('open_window', { windowId: 0 })],
    ['window 2 is not open', change('set_slot', { windowId: 2 })],
    ['slot of window 1 is 63', change('set_slot', { slot: 63 })],
    ['contents of the open window', drop('window_items', 1)],
    ['is no merchant', add('trade_list', { windowId: 1, trades: [], villagerLevel: 1, experience: 0 })],
    ['selected slot is 9', add('held_item_slot', { slot: 9 })],
    ['property of window 1 is 0', add('craft_progress_bar', { windowId: 1, property: 0, value: 1 })],
  ],
  recipes: [
    ['1 by 2 has 1 cells', learns({ height: 2 })],
    ['unknown item 9999', learns({ result: { type: 'item', data: 9999 } })],
    ['unknown item tag', learns({ ingredients: [{ type: 'tag', data: 'minecraft:nothing' }] })],
    ['recipe 7 is in the book already', all(learns({}), learns({}))],
    ['recipe 7 is not in the book', add('recipe_book_remove', { recipeIds: [7] })],
    ['unknown property set', add('declare_recipes', { recipes: [{ name: 'soup', items: [] }], stoneCutterRecipes: [] })],
  ],
  sequences: [
    ['^sequence 5', drop('acknowledge_player_digging')],
    ['^sequence 0', add('sent.block_dig', { status: 0 })],
    ['6 was never sent', change('acknowledge_player_digging', { sequenceId: 6 })],
  ],
  chat: [
    ['chat index is 0, not 1', repeat('player_chat')],
    ['has no info entry', change('player_chat', { senderUuid: uuids[2] })],
    ['unknown chat type', change('player_chat', { type: { chatType: 7 } })],
    ['promised secure chat', change('login', { enforcesSecureChat: true })],
    ['unknown translation key', says(text({ translate: 'no.such' }))],
    ['lacks an argument', says(text({ translate: 'commands.op.success' }))],
    ['has no content', says(text({ color: 'red' }))],
    ['bad field "color"', says(text({ text: '', color: 'pink' }))],
    ['bad field "clickEvent"', says(text({ text: '', clickEvent: '' }))],
    ['bad field "extra"', says(nbt.comp({ text: nbt.string(''), extra: nbt.list() }))],
    ['not a text component', says(nbt.int(1))],
  ],
  commands: [
    ['index of a node is 2', tree([2], literal('a'))],
    ['not of the root type', change('declare_commands', { rootIndex: 1 })],
    ['children form a cycle', tree([1], literal('a', [2]), literal('b', [1]))],
    [
      'redirects form',
      tree([1], { ...literal('a'), flags: { command_node_type: 1, has_redirect_node: 1 }, redirectNode: 1 }),
    ],
    ['child a comes twice', tree([1, 2], literal('a'), literal('a'))],
    ['leads nowhere', tree([1], literal('a', [], 0))],
    ['cannot be typed', tree([1], literal('a b'))],
    ['not asked for', add('tab_complete', { transactionId: 1, start: 0, length: 0, matches: [] })],
    [
      'outside the typed text',
      all(
        add('sent.tab_complete', { transactionId: 1, text: '/a' }),
        add('tab_complete', { transactionId: 1, start: 2, length: 1, matches: [] }),
      ),
    ],
  ],
  scoreboard: [
    ['unknown objective a', add('scoreboard_score', { itemName: 'bob', scoreName: 'a', value: 1 })],
    ['unknown objective a', add('scoreboard_display_objective', { position: 1, name: 'a' })],
    ['a second objective', all(newObjective, newObjective)],
    ['unknown team', add('teams', { team: 'a', mode: 'join', players: ['bob'] })],
    ['unknown boss bar', add('boss_bar', { entityUUID: uuids[0], action: 2, health: 1 })],
    ['has no content', add('set_title_text', { text: text({ color: 'red' }) })],
  ],
  ids: [
    ['unknown item', change('set_slot', { item: stack(9999, 1) })],
    ['stack of stone is 65', change('set_slot', { item: stack(1, 65) })],
    ['unknown clock', (s) => (s.fields('update_time').clockUpdates[0].id = 2)],
    ['unknown block 9999', add('block_action', { location: origin, byte1: 1, byte2: 1, blockId: 9999 })],
    ['unknown block state', add('world_event', { effectId: 2001, location: origin, data: 29873, global: false })],
    [
      'a sound id is 1902',
      add('sound_effect', {
        sound: { soundId: 1902 },
        soundCategory: 'block',
        ...origin,
        volume: 1,
        pitch: 1,
        seed: 0n,
      }),
    ],
  ],
};

test('the checker accepts a good session, however the stream is cut, and sees what a client would', () => {
  for (const pieceSize of [1, 7, Infinity]) {
    const checker = new Sample().check(pieceSize);
    assert.deepEqual([...checker.faults, ...checker.owed()], []);
    const { view } = checker;
    assert.equal(view.registries.size, 28);
    assert.equal(view.blockAt({ x: 1, y: -63, z: 2 }), 'dirt');
    assert.equal(view.lightAt('sky', { x: 1, y: -64, z: 2 }), 0);
    assert.equal(view.all('pig')[0].position.x, 0.5);
    assert.deepEqual(view.drops, ['3 stone']);
    assert.equal(view.inventory[44], '64 stone');
    assert.equal(view.messages[0].text, '<bob> hello');
  }
});

test('every rule is shown to fail', () => {
  assert.equal(corePack.size, 28);
  assert.deepEqual(Object.keys(cases), ['frames', 'layout', ...Object.keys(rules)]);
});

for (const [rule, spoilings] of Object.entries(cases)) {
  test(`the checker objects to bad ${rule}`, () => {
    for (const [complaint, spoil] of spoilings) {
      const session = new Sample();
      spoil(session);
      const checker = session.check();
      const found = [...checker.faults, ...checker.owed()];
      const objected = found.some((fault) => fault.rule === rule && new RegExp(complaint).test(fault.message));
      assert.ok(objected, `no "${complaint}" among ${JSON.stringify(found, null, 1)}`);
    }
  });
}
