// The scoreboard, teams, boss bars, titles, sounds and particles.
import assert from 'node:assert/strict';
import { game } from './checker/game.js';
import { at, becomes, scenario, until } from './harness/scenario.js';

const boards = ({ view }) => ({
  sidebar: view.sidebar,
  teams: Object.fromEntries(view.teams),
  bars: [...view.bossBars.values()],
});

scenario('a bot sees a sidebar, a team, a boss bar and a title, in any world and after a restart', async (server) => {
  let alice = await server.bot('alice');
  await server.ctl(
    'scoreboard objectives add points dummy {text:"Points",color:gold}',
    'scoreboard objectives modify points numberformat styled {color:red,bold:true}',
    'scoreboard players set alice points 7',
    'scoreboard objectives setdisplay sidebar points',
    'scoreboard players add alice points 2',
    'team add red "Reds"',
    'team modify red prefix "[R] "',
    'team join red alice',
    'bossbar add fight "Fight"',
    'bossbar set fight players alice',
    'bossbar set fight value 25',
  );
  const expected = {
    sidebar: { title: 'Points', scores: { alice: 9 } },
    teams: { red: { title: 'Reds', prefix: '[R] ', suffix: '', members: ['alice'] } },
    bars: [{ title: 'Fight', progress: 0.25 }],
  };

  async function seesAll() {
    await becomes(() => boards(alice), expected);
    const { bot } = alice;
    await becomes(
      () => [bot.scoreboard.sidebar?.name, bot.teams.red?.members, bot.bossBars.map(({ health }) => health)],
      ['points', ['alice'], [0.25]],
    );
    let titled = false;
    bot.once('title', () => (titled = true));
    await server.ctl('title alice clear', 'title alice title [{selector:alice},{score:{name:"*",objective:points}}]');
    await until(() => titled && alice.view.title === '[R] alice9');
  }

  await seesAll();
  await server.ctl('world tp alice the_end');
  await until(() => alice.view.world.name.endsWith('the_end'));
  await seesAll();
  await server.ctl('world tp alice overworld');
  await server.restart();
  alice = await server.bot('alice');
  await seesAll();
  const bob = await server.join('bob');
  await becomes(() => boards(bob), { ...expected, bars: [] });
  alice.bot.chat('hello');
  await bob.hears(/^<\[R\] alice> hello$/);

  await server.ctl('scoreboard objectives remove points', 'team remove red', 'bossbar remove fight', 'save-all');
  await becomes(() => boards(alice), { sidebar: undefined, teams: {}, bars: [] });
  await server.crash();
  await server.start();
  assert.equal(await server.ctl('scoreboard objectives list'), 'There are no objectives');
});

scenario('a client that follows a burst of changes ends up like one that joins after it', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const lines = (n) => {
    const [name, other, holder] = [`o${n % 3}`, `o${(n * n) % 3}`, `h${n % 5}`];
    return [
      n % 7 === 0 ? `scoreboard objectives remove ${other}` : `scoreboard objectives add ${name} dummy`,
      n % 4 === 0 ? `scoreboard players reset ${holder}` : `scoreboard players add ${holder} ${other} ${n}`,
      `scoreboard objectives setdisplay ${n % 2 ? 'sidebar' : 'list'} ${n % 11 ? name : ''}`.trim(),
      n % 13 === 0 ? `team remove ${name}` : `team add ${other}`,
      n % 6 === 0 ? `team leave ${holder}` : `team join ${name} ${holder}`,
    ];
  };
  for (let n = 1; n <= 59; n++) {
    for (const command of lines(n)) alice.send('chat_command', { command });
    if (n % 4 === 0) await alice.sync();
  }
  await alice.command('seed', 'commands.seed.success');
  const bob = await server.join('bob');
  const sorted = (client) => {
    const { sidebar, teams } = boards(client);
    const members = Object.entries(teams).flatMap(([name, team]) => [name, ...team.members.map((one) => name + one)]);
    return [sidebar, members.sort()];
  };
  assert.ok(bob.view.sidebar && bob.view.teams.size > 0);
  await becomes(() => sorted(alice), sorted(bob));
  assert.deepEqual(await alice.complete('/team join o'), [...bob.view.teams.keys()].sort());
});

scenario('criteria count, and an entity takes its scores with it', async (server) => {
  const alice = await server.joinAsOperator('alice');
  await server.ctl(
    'scoreboard objectives add deaths deathCount',
    'scoreboard objectives add hp health',
    'scoreboard objectives setdisplay sidebar deaths',
    'summon pig 3 -60 3 {CustomName:{text:Babe,color:red},CustomNameVisible:true,Tags:[pet]}',
    'scoreboard players set @e[tag=pet] deaths 5',
  );
  await becomes(() => alice.view.all('pig')[0]?.metadata.custom_name, { text: 'Babe', color: 'red' });
  await until(() => Object.values(alice.view.sidebar?.scores ?? {}).includes(5));
  await server.ctl('kill @e');
  await becomes(() => alice.view.sidebar.scores, { alice: 1 });
  assert.equal(await server.ctl('scoreboard players get alice hp'), 'alice has 0 [hp]');
});

scenario('team mates without friendly fire cannot hurt each other, and a kill counts once', async (server) => {
  const alice = await server.joinAt('alice', at(0, 0, 0));
  const bob = await server.joinAt('bob', at(1, 0, 0));
  const criteria = ['deathCount', 'playerKillCount', 'totalKillCount', 'health', 'food', 'level'];
  await server.ctl(
    ...criteria.map((name) => `scoreboard objectives add ${name} ${name}`),
    'team add red',
    'team join red @a',
    'team modify red friendlyFire false',
    'team modify red deathMessageVisibility never',
    'give alice netherite_axe',
    'save-all',
  );
  const strike = () => alice.send('attack', { entityId: bob.view.self.id });
  await alice.sync();
  strike();
  await alice.sync();
  await bob.sync();
  assert.equal(bob.view.health, 20);

  await server.ctl('team modify red friendlyFire true', 'save-all');
  await alice.sync();
  strike();
  await until(() => bob.view.health < 20);
  await server.ctl('kill bob');
  const scores = await server.ctl('scoreboard players list bob');
  assert.match(scores, /deathCount]: 1\n.*food]: 20\n.*health]: 0\n.*level]: 0/);
  assert.match(await server.ctl('scoreboard players list alice'), /playerKillCount]: 1\n.*totalKillCount]: 1/);
  await alice.sync();
  assert.ok(!alice.view.messages.some(({ keys }) => keys[0]?.startsWith('death.')));
});

scenario('every kind of particle, and any sound, can be sent', async (server) => {
  const alice = await server.joinAsOperator('alice');
  const options = `{block_state:stone,item:egg,color:255,from_color:[1,0,0],to_color:9,scale:1,roll:1,delay:2,
    duration:3,target:[1,2,3],arrival_in_ticks:4,destination:{type:block,pos:[1,2,3]}}`.replace(/\s/g, '');
  const kinds = game.particlesArray.map(({ name }) => name);
  for (const kind of kinds) alice.send('chat_command', { command: `particle ${kind}${options}` });
  const particles = () => alice.received('world_particles').map(({ particle }) => particle);
  await becomes(() => particles().length, kinds.length);
  const dataOf = (kind) => particles().find(({ type }) => type === kind).data;
  assert.deepEqual(dataOf('dust_color_transition'), { fromColor: 0xffff0000 | 0, toColor: 9, scale: 1 });
  assert.equal(dataOf('item').itemId, game.itemsByName.egg.id);
  await alice.command('playsound pack:song record', 'commands.playsound.success.single');
  await alice.command('stopsound @s record pack:song', 'commands.stopsound.success.source.sound');
  assert.equal(alice.received('sound_effect').at(-1).sound.inline.soundName, 'pack:song');
  assert.deepEqual(alice.received('stop_sound'), [{ flags: 3, source: 2, sound: 'pack:song' }]);
});
