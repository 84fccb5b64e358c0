// What hosts and their tools expect: RCON, a proxy, a resource pack, the icon and address bans.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { setImmediate as yieldToSockets } from 'node:timers/promises';
import { deflateSync, gzipSync } from 'node:zlib';
import { Rcon } from 'rcon-client';
import { scenario, until } from './harness/scenario.js';
import { bytes, intents, string, varint } from './harness/wire.js';

const password = 'päss word=1';
const rconSettings = { 'rcon.port': 0, 'rcon.password': password };
const types = { reply: 0, command: 2, login: 3 };
const rconPort = async (server) => Number((await server.program.prints(/RCON running on 127\.0\.0\.1:(\d+)/))[1]);

function request(id, type, text) {
  const packet = bytes(Buffer.alloc(12), Buffer.from(text), [0, 0]);
  [packet.length - 4, id, type].forEach((value, index) => packet.writeInt32LE(value, 4 * index));
  return packet;
}

/** A bare socket, whose `packets` are what the server has sent. */
async function rconSocket(server) {
  const socket = Object.assign(connect(await rconPort(server), '127.0.0.1').setNoDelay(), { packets: [] });
  let received = Buffer.alloc(0);
  socket.on('error', () => {});
  socket.on('data', (data) => {
    received = bytes(received, data);
    while (received.length >= 4 && received.length >= 4 + received.readInt32LE()) {
      const end = 4 + received.readInt32LE();
      socket.packets.push({ id: received.readInt32LE(4), body: received.subarray(12, end - 2) });
      received = received.subarray(end);
    }
  });
  await once(socket, 'connect');
  return socket;
}

/** Sends a command and a second request in one write, and returns the fragments before the second's answer. */
async function fragmentsOf(socket, id, command) {
  socket.write(bytes(request(id, types.command, command), request(id + 1, types.reply, '')));
  await until(() => socket.packets.at(-1)?.id === id + 1);
  const fragments = socket.packets.splice(0).slice(0, -1);
  assert.ok(fragments.every((fragment) => fragment.id === id && fragment.body.length <= 4096));
  return fragments.map(({ body }) => new TextDecoder('utf-8', { fatal: true }).decode(body));
}

scenario('RCON splits long replies, joins split requests and lets in no stranger', rconSettings, async (server) => {
  const guesses = [
    request(1, types.login, password.slice(0, -1)),
    request(1, types.login, ''),
    request(1, types.command, password),
  ];
  const strangers = [];
  for (const guess of [...guesses, Buffer.from('GET / HTTP/1.1\r\n\r\n')]) {
    strangers.push(await rconSocket(server));
    strangers.at(-1).write(bytes(guess, request(2, types.command, 'op mallory')));
  }

  const socket = await rconSocket(server);
  for (const byte of request(7, types.login, password)) {
    socket.write(Buffer.from([byte]));
    await yieldToSockets();
  }
  assert.equal((await until(() => socket.packets.shift())).id, 7);
  const names = Array.from({ length: 5000 }, (_, index) => `island_${index}`);
  await server.script(names.map((name) => `world create ${name} void`));
  const list = await fragmentsOf(socket, 10, 'world list');
  assert.equal(list.join(''), `There are 5003 world(s): overworld, the_nether, the_end, ${names.join(', ')}`);
  const reason = '€😀'.repeat(80);
  await server.script(names.slice(0, 30).map((name) => `ban ${name} ${reason}`));
  const bans = await fragmentsOf(socket, 20, '/banlist');
  assert.ok(bans.length > 3 && bans.some((fragment) => Buffer.byteLength(fragment) % 4096 > 4092));
  assert.equal(bans.join(''), await server.ctl('banlist'));

  await until(() => strangers.every(({ destroyed }) => destroyed));
  const verdicts = strangers.map(({ packets }) => packets.map(({ id }) => id));
  assert.deepEqual(verdicts, [[-1], [-1], [-1], []]);
  assert.match(await server.ctl('op mallory'), /^Made mallory/);
  assert.ok(!server.program.output.includes(password.slice(0, -1)));
});

scenario("a panel's way: wait for Done, then a third-party RCON client", rconSettings, async (server) => {
  await server.program.prints(/ Done \(\d+\.\d{3}s\)! For help, type "help"\n/);
  const rcon = await Rcon.connect({ host: '127.0.0.1', port: await rconPort(server), password, timeout: 180_000 });
  assert.equal(await rcon.send('list'), 'There are 0 of a max of 1000 players online: ');
  assert.match(await rcon.send('nonsense'), /^Unknown or incomplete command/);
  assert.equal(await rcon.send('stop'), 'Stopping the server');
  await server.ended();
});

const folder = mkdtempSync(join(tmpdir(), 'orrery-e2e-'));
after(() => rmSync(folder, { recursive: true }));
const secretFile = join(folder, 'forwarding.secret');
writeFileSync(secretFile, 'sEcr3t\r\n');
const skin = { name: 'textures', value: 'e'.repeat(2048), signature: 's'.repeat(684) };

/** The options of a client that answers as Velocity does. */
function through(secret, name, uuid, address) {
  const property = bytes(string(skin.name), string(skin.value), [1], string(skin.signature));
  const data = bytes(varint(1), string(address), Buffer.from(uuid, 'hex'), string(name), varint(1), property);
  const signed = bytes(createHmac('sha256', secret).update(data).digest(), data);
  return { rewrite: (packet, fields) => (packet === 'login_plugin_response' ? { ...fields, data: signed } : fields) };
}

scenario('behind Velocity, players join as the proxy says', { 'proxy.secret-file': secretFile }, async (server) => {
  const [first, second] = ['069a79f444e94726a5befca90e38aaf5', '853c80ef3c3749fdaa49938b674adae6'];
  const alice = await server.join('claimed', through('sEcr3t', 'alice', first, '198.51.100.7'));
  assert.equal(alice.received('login.login_plugin_request')[0].channel, 'velocity:player_info');
  const [{ uuid, username, properties }] = alice.received('login.success');
  assert.deepEqual([uuid.replaceAll('-', ''), username, properties], [first, 'alice', [skin]]);

  const forged = server.connect('bob', through('sEcr3t\n', 'bob', second, '198.51.100.8'));
  assert.match((await forged.disconnected()).text, /could not be verified/);
  await server.program.prints(/forwarding secret is not this server's/);
  assert.match((await server.connect('bob').disconnected()).text, /only through its proxy/);

  const bob = await server.join('bob', through('sEcr3t', 'bob', second, '2001:db8:0:0:0:0:0:1'));
  assert.match(await server.ctl('ban-ip bob'), /^Banned IP 2001:db8::1.*affects 1 player\(s\): bob$/s);
  assert.deepEqual((await bob.disconnected()).keys, ['multiplayer.disconnect.ip_banned']);
  await alice.sync();
  assert.doesNotMatch(server.program.output, /sEcr3t/);
});

const pack = {
  'server.resource-pack': 'http://127.0.0.1:9/pack.zip?a=1',
  'server.resource-pack-sha1': 'AB'.repeat(20),
  'server.resource-pack-prompt': 'Our "look"',
  'server.require-resource-pack': true,
};
const packStatus = { loaded: 0, declined: 1, accepted: 3, downloaded: 4 };

scenario('a player enters once the resource pack has loaded, and not without it', pack, async (server) => {
  const answering = async (name, ...statuses) => {
    const player = server.connect(name);
    const offer = await player.until(() => player.received('configuration.add_resource_pack')[0]);
    assert.deepEqual([offer.url, offer.hash, offer.forced], [pack['server.resource-pack'], 'ab'.repeat(20), true]);
    assert.match(JSON.stringify(offer.promptMessage), /Our \\"look\\"/);
    const answer = (status) => player.send('resource_pack_receive', { uuid: offer.uuid, result: packStatus[status] });
    statuses.forEach(answer);
    return { player, answer };
  };
  const alice = await answering('alice', 'accepted', 'downloaded');
  const bob = await answering('bob', 'declined');
  assert.deepEqual((await bob.player.disconnected()).keys, ['multiplayer.requiredTexturePrompt.disconnect']);
  assert.deepEqual(alice.player.received('configuration.registry_data'), []);
  alice.answer('loaded');
  await alice.player.arrives();
});

function png(side) {
  const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
  // The last eight bytes of gzip begin with the same checksum.
  const crc = (data) => gzipSync(data).subarray(-8, -4).reverse();
  const chunk = (kind, body) => bytes(word(body.length), kind, body, crc(bytes(kind, body)));
  const header = chunk('IHDR', bytes(word(side), word(side), [8, 6, 0, 0, 0]));
  const pixels = chunk('IDAT', deflateSync(Buffer.alloc(side * (1 + 4 * side)), { level: 0 }));
  return bytes([0x89], 'PNG\r\n\x1a\n', header, pixels, chunk('IEND', []));
}

scenario('the icon shows, a transfer is a login, and an address ban outlasts a restart', async (server) => {
  assert.equal((await server.wire().ping()).favicon, undefined);
  assert.doesNotMatch(server.program.output, /RCON/);
  const rewrite = (packet, fields) => (packet === 'set_protocol' ? { ...fields, nextState: intents.transfer } : fields);
  const alice = await server.join('alice', { rewrite });
  await server.ctl('ban-ip 127.0.0.1 too loud');
  await alice.disconnected();

  const icon = join(server.data, 'server-icon.png');
  writeFileSync(icon, png(64));
  await server.restart();
  assert.equal((await server.wire().ping()).favicon, `data:image/png;base64,${readFileSync(icon, 'base64')}`);
  assert.match((await server.connect('bob').disconnected()).text, /address is banned.*too loud/s);
  await server.ctl('pardon-ip 127.0.0.1');
  await server.join('bob');
});
