// Item components, signs and books.
import assert from 'node:assert/strict';
import { at, becomes, creative, scenario, words } from './harness/scenario.js';

const spot = at(2, 0, 0);
const below = spot.offset(0, -1, 0);

/** One of each layout on which minecraft-data and the game agree. */
const ornaments = [
  'custom_name={text:"Sting",color:"#00ff00",hover_event:{action:show_text,value:"hi"}}',
  'custom_data={a:1}',
  'lore=["one","two"]',
  'enchantments={sharpness:5}',
  'attribute_modifiers=[{type:armor,id:a,amount:2,operation:add_value,display:{type:override,value:"b"}}]',
  'can_break={blocks:"#logs",state:{axis:"x"}}',
  'custom_model_data={floats:[1],flags:[true],strings:["a"],colors:[7]}',
  'tooltip_display={hidden_components:[lore]}',
  'food={nutrition:3,saturation:1}',
  'consumable={on_consume_effects:[{type:apply_effects,effects:[{id:speed,duration:9}]},{type:teleport_randomly}]}',
  'use_remainder={id:stick,count:2}',
  'use_cooldown={seconds:1}',
  'tool={rules:[{blocks:[stone,dirt],speed:2}]}',
  'equippable={slot:head,equip_sound:{sound_id:"own:a"}}',
  'kinetic_weapon={damage_conditions:{max_duration_ticks:3}}',
  'attack_range={}',
  'potion_contents={potion:healing,custom_color:5}',
  'written_book_content={title:"t",author:"a",pages:["p"]}',
  'trim={material:gold,pattern:wild}',
  'entity_data={id:pig,a:1}',
  'lodestone_tracker={target:{dimension:overworld,pos:[1,2,3]}}',
  'fireworks={explosions:[{shape:star,colors:[1,2]}]}',
  'profile={name:Alex,model:slim}',
  'banner_patterns=[{pattern:cross,color:red}]',
  'container=[{slot:2,item:{id:bundle,components:{bundle_contents:[stone]}}}]',
  'block_state={a:"b"}',
  'rabbit/variant=evil',
];

const inHand = (player) => player.received('window_items').at(-1).items[36];
const signText = (player) => player.received('tile_entity_data').at(-1)?.nbtData.front_text;
const write = (player, text1) =>
  player.send('update_sign', { location: spot, isFrontText: true, text1, text2: '', text3: '', text4: '' });

async function rejoin(server) {
  await server.restart();
  return server.join('alice');
}

scenario('an item with many components is the same after a restart and in another world', async (server) => {
  await server.join('alice');
  await server.ctl(`give alice iron_sword[${ornaments},!weapon]`);
  const alice = await rejoin(server);
  const sword = inHand(alice);
  const names = ornaments.map((ornament) => ornament.split('=')[0]);
  assert.deepEqual(sword.components.map(({ type }) => type).sort(), names.sort());
  assert.deepEqual(sword.removeComponents, [{ type: 'weapon' }]);
  assert.equal(sword.components.find(({ type }) => type === 'rabbit/variant').data, 99);

  const windows = alice.received('window_items').length;
  await server.ctl('world create island void', 'world tp alice island');
  await becomes(() => alice.received('window_items').length > windows, true);
  assert.deepEqual(inHand(alice), sword);
});

scenario('a sign takes its editor\'s text and a dye, and nothing once it is waxed', creative, async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  await alice.conjure(36, 'oak_sign', 1);
  await alice.useOn(below);
  await becomes(() => alice.received('open_sign_entity').length, 1);
  await bob.useOn(spot);
  write(bob, 'mine');
  await bob.sync();
  assert.deepEqual([bob.received('open_sign_entity'), signText(bob)], [[], undefined]);

  write(alice, '§cHello');
  await becomes(() => signText(bob), { messages: ['Hello', '', '', ''] });
  for (const item of ['red_dye', 'honeycomb']) {
    await alice.conjure(36, item, 1);
    await alice.useOn(spot);
  }
  await alice.useOn(spot);
  write(alice, 'too late');
  await alice.sync();
  assert.equal(alice.received('open_sign_entity').length, 1);

  const again = await rejoin(server);
  await becomes(() => signText(again), { color: 'red', messages: ['Hello', '', '', ''] });
});

scenario('a book is written, signed and read, and cannot be changed afterwards', async (server) => {
  let alice = await server.join('alice');
  await server.ctl('give alice writable_book');
  const pages = Array.from({ length: 100 }, (_, index) => String(index).padEnd(1024, 'i'));
  alice.send('edit_book', { hand: 0, pages });
  alice.send('edit_book', { hand: 0, pages, title: 'Diary' });
  alice.send('edit_book', { hand: 0, pages: ['forged'] });
  await alice.sendSequenced('use_item', { hand: 0, rotation: { x: 0, y: 0 } });
  await becomes(() => alice.received('open_book').length, 1);

  alice = await rejoin(server);
  const [{ type, data }] = inHand(alice).components;
  assert.deepEqual([type, data.rawTitle, data.author], ['written_book_content', 'Diary', 'alice']);
  assert.ok(String(data.pages.map(({ content }) => content)) === String(pages));
});

scenario('a chest takes the contents of its item, and gives its name back', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('give alice chest[custom_name="Kit",container=[{slot:3,item:{id:diamond,count:5}}]]');
  await alice.useOn(below);
  await alice.open(spot);
  assert.equal(alice.received('window_items').at(-1).items[3].itemCount, 5);
  await alice.closeWindow();
  await server.ctl('gamemode spectator alice', `setblock ${words(spot)} air destroy`);
  await becomes(() => [...alice.view.drops].sort(), ['1 chest', '5 diamond']);
  const components = alice.view.all('item').flatMap(({ metadata }) => metadata.item.components);
  assert.deepEqual(components, [{ type: 'custom_name', data: 'Kit' }]);
});
