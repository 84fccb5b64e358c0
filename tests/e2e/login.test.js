// The server list, logging in, and who may.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { corePack, plain } from './checker/game.js';
import { becomes, scenario, until } from './harness/scenario.js';
import { intents } from './harness/wire.js';

const referenceTags = '../shared/reference/game-26.1/tags.json';

async function refusal(server, name, options) {
  const player = server.connect(name, options);
  const farewell = await player.disconnected();
  assert.equal(player.view.world, undefined);
  return farewell;
}

scenario(
  'the server list shows the version, the motd and who is on',
  { 'server.motd': 'Héllo "you"' },
  async (server) => {
    const empty = await server.wire().ping();
    assert.deepEqual([empty.version.protocol, empty.players.online], [775, 0]);
    assert.equal(empty.description.text ?? empty.description, 'Héllo "you"');
    await server.join('alice');
    assert.equal((await server.wire().ping(47)).players.online, 1);
  },
);

scenario('a client of another version is told which to use', async (server) => {
  for (const protocol of [47, 774, 776]) {
    const { text } = await server.wire().handshake(intents.login, protocol).startLogin('alice').disconnected();
    assert.match(text, /26\.1/);
  }
});

scenario("a client without the core pack gets the game's own registries in full", async (server) => {
  const rewrite = (name, fields) => (name === 'select_known_packs' ? { packs: [] } : fields);
  const stranger = await server.join('stranger', { rewrite });
  for (const [registry, entries] of stranger.view.registries) {
    assert.deepEqual(new Map(entries.map(({ name, value }) => [name, value])), corePack.get(registry));
  }
  const official = await server.join('official');
  const entries = official.received('configuration.registry_data').flatMap((registry) => registry.entries);
  assert.ok(entries.every(({ value }) => value === undefined));
});

const skip = !existsSync(referenceTags) && `${referenceTags} is absent`;
scenario("the tags that play depends on have the game's own members", { skip }, async (server) => {
  const { view } = await server.join('alice');
  const played = /^(mineable\/|incorrect_for_|climbable$|water$|lava$|in_)/;
  for (const registry of ['block', 'fluid', 'timeline']) {
    for (const [tag, members] of Object.entries(JSON.parse(readFileSync(referenceTags))[registry])) {
      if (played.test(plain(tag))) assert.deepEqual(view.tagged(registry, tag), new Set(members), tag);
    }
  }
});

scenario(
  'checked accounts play encrypted, and see each other with their skins',
  { checkAccounts: true },
  async (server) => {
    const profiles = ['alice', 'bob'].map((name) => server.accounts.register(name));
    const alice = await server.join('alice', server.accounts.credentials('alice'));
    const bob = await server.bot('bob', server.accounts.credentials('bob'));
    assert.equal(alice.received('login.encryption_begin')[0].shouldAuthenticate, true);
    assert.equal(alice.view.self.uuid.replaceAll('-', ''), profiles[0].id);
    for (const { view } of [alice, bob]) {
      for (const { name, properties } of profiles) await becomes(() => view.listed(name)?.properties, properties);
    }
    await becomes(() => alice.view.playerEntity('bob')?.metadata.player_mode_customisation, 127);
    bob.bot.chat('hello');
    await alice.hears(/^<bob> hello$/);
  },
);

scenario('a name that the account service does not vouch for is refused', { checkAccounts: true }, async (server) => {
  server.accounts.register('alice');
  for (const name of ['alice', 'nobody']) {
    assert.deepEqual((await refusal(server, name)).keys, ['multiplayer.disconnect.unverified_username']);
  }
});

scenario('nobody joins while the account service is down', { checkAccounts: true }, async (server) => {
  server.accounts.register('alice');
  const credentials = server.accounts.credentials('alice');
  server.accounts.down = true;
  assert.deepEqual((await refusal(server, 'alice', credentials)).keys, ['multiplayer.disconnect.authservers_down']);
  server.accounts.down = false;
  await server.join('alice', credentials);
});

scenario('the whitelist keeps strangers out, across a restart', async (server) => {
  await server.ctl('whitelist add alice', 'whitelist on');
  await server.restart();
  assert.deepEqual((await refusal(server, 'bob')).keys, ['multiplayer.disconnect.not_whitelisted']);
  await server.join('alice');
  await server.ctl('whitelist off');
  await server.join('bob');
});

scenario('a ban throws a player out and keeps them out, until the pardon', async (server) => {
  const bob = await server.join('bob');
  await server.ctl('ban bob dug up the spawn');
  assert.match((await bob.disconnected()).keys[0], /^multiplayer\.disconnect\.banned/);
  await server.restart();
  assert.match((await refusal(server, 'bob')).text, /banned.*dug up the spawn/s);
  await server.ctl('pardon bob');
  await server.join('bob');
});

scenario('a kicked player is told why, leaves the tab list and may return', async (server) => {
  const alice = await server.join('alice');
  const bob = await server.join('bob');
  const joined = await alice.hears(/^bob joined the game$/);
  assert.equal(joined.component.with[0].insertion, 'bob');
  await server.ctl('kick bob calm down');
  assert.equal((await bob.disconnected()).text, 'calm down');
  await alice.hears('multiplayer.player.left');
  await until(() => !alice.view.listed('bob') && alice.view.all('player').length === 0);
  await server.join('bob');
  await until(() => alice.view.playerEntity('bob'));
});

scenario('a second login takes over from the first, with its things', async (server) => {
  const watcher = await server.join('watcher');
  const first = await server.join('alice');
  await server.ctl('give alice diamond 5');
  const second = await server.join('alice');
  assert.deepEqual((await first.disconnected()).keys, ['multiplayer.disconnect.duplicate_login']);
  assert.deepEqual(second.view.carried, ['5 diamond']);
  await becomes(() => watcher.view.all('player').map(({ id }) => id), [second.view.self.id]);
  assert.ok(watcher.view.listed('alice'));
});

scenario('a full server refuses the next player', { 'server.max-players': 1 }, async (server) => {
  const alice = await server.join('alice');
  assert.deepEqual((await refusal(server, 'bob')).keys, ['multiplayer.disconnect.server_full']);
  await alice.quit();
  await becomes(async () => (await server.world('overworld')).players, 0);
  await server.join('bob');
});

scenario('keep-alives come in play and in configuration', { 'server.login-timeout': '10m' }, async (server) => {
  const rewrite = (name, fields) => (name === 'select_known_packs' ? null : fields);
  const slow = server.connect('slow', { rewrite });
  const alice = await server.join('alice');
  await slow.until(() => slow.received('configuration.keep_alive').length > 0);
  await alice.until(() => alice.received('keep_alive').length > 0);
  await alice.sync();
  slow.destroy();
});
