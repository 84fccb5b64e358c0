// Whatever a client sends costs only its own connection, and it is told why.
import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { at, scenario } from './harness/scenario.js';
import { bytes, frame, intents, string, varint } from './harness/wire.js';

/** Runs `misbehave` for each case, while a bystander plays on. */
async function eachCostsItsConnection(server, cases, misbehave) {
  const bystander = await server.join('bystander');
  for (const [what, input] of Object.entries(cases)) {
    const connection = await misbehave(input);
    connection.name = what;
    const farewell = await connection.disconnected();
    assert.ok(farewell?.text, `${what}: no reason was given`);
    await bystander.sync();
  }
}

const inPlay = (server) => async (act) => {
  const player = await server.join('mallory');
  act(player);
  return player;
};
const packet =
  (...parts) =>
  (player) =>
    player.client.writeRaw(bytes(...parts));
const stream =
  (...parts) =>
  (player) =>
    player.client.socket.write(bytes(...parts));
const encoded = (player, name, params) => player.client.serializer.createPacketBuffer({ name, params });

scenario('bytes that are no handshake end the connection', async (server) => {
  const greetings = [
    'GET / HTTP/1.1\r\n\r\n'.repeat(9),
    [0xff, 0xff, 0xff, 0xff, 0xff, 0xff],
    [0],
    frame([0x42]),
    frame([0, 1]),
  ];
  for (const greeting of greetings) await server.wire().write(greeting).disconnected();
  await server.wire().handshake(9).disconnected();
  await server.join('alice');
});

scenario('a bad login is refused with a reason', async (server) => {
  const uuid = Buffer.alloc(16);
  const cases = {
    'an empty name': frame([0], string(''), uuid),
    'a long name': frame([0], string('a'.repeat(17)), uuid),
    'a name with a line break': frame([0], string('a\nb'), uuid),
    'a name that is not UTF-8': frame([0], string([0xff, 0xfe]), uuid),
    'a login cut short': frame([0], string('alice')),
    'a login with bytes left over': frame([0], string('alice'), uuid, [0]),
    'an acknowledgement of nothing': frame([3]),
    'an unasked encryption response': frame([1], string([1]), string([2])),
    'an unknown packet': frame([0x42]),
    'an oversized frame': varint(2 ** 21),
  };
  await eachCostsItsConnection(server, cases, (input) => server.wire().handshake(intents.login).write(input));
});

scenario('a configuration out of order is refused with a reason', async (server) => {
  const cases = {
    'an early finish': (player) => player.send('finish_configuration'),
    'a packet of play': packet([0x30, 0]),
  };
  await eachCostsItsConnection(server, cases, async (act) => {
    const player = server.connect('mallory', {
      rewrite: (name, fields) => (name === 'select_known_packs' ? null : fields),
    });
    await player.until(() => player.received('configuration.select_known_packs').length > 0);
    act(player);
    return player;
  });
});

scenario('a malformed or oversized packet in play is refused with a reason', async (server) => {
  const zeros = (count) => deflateSync(Buffer.alloc(count));
  const cases = {
    'an unknown packet': packet(varint(200)),
    'a packet cut short': (player) => packet(encoded(player, 'held_item_slot', { slotId: 1 }).subarray(0, -1))(player),
    'bytes left over': (player) => packet(encoded(player, 'held_item_slot', { slotId: 1 }), [0])(player),
    'a position that is no number': (player) => player.moveTo(at(NaN, 0, 0)),
    'a long message': (player) => player.say('a'.repeat(257)),
    'a message with a section sign': (player) => player.say('§cred'),
    'an unasked keep-alive': (player) => player.send('keep_alive', { keepAliveId: 12345n }),
    'an unasked change of state': (player) => player.send('configuration_acknowledged'),
    'an oversized frame': stream(varint(2 ** 21)),
    'an oversized packet': stream(frame(varint(2 ** 23 + 1), zeros(2 ** 23 + 1))),
    'a false inflated size': stream(frame(varint(300), zeros(1_000_000))),
    'a broken compressed stream': stream(frame(varint(300), Buffer.alloc(20, 7))),
  };
  await eachCostsItsConnection(server, cases, inPlay(server));
});

scenario('a flood is cut off with a reason', async (server) => {
  const swings = (player) => Array(50_000).fill(frame([0], encoded(player, 'arm_animation', { hand: 'main_hand' })));
  const cases = {
    swings: (player) => player.client.socket.write(Buffer.concat(swings(player))),
    chat: (player) => Array.from({ length: 100 }, () => player.say('spam')),
  };
  await eachCostsItsConnection(server, cases, inPlay(server));
});

scenario('numbers out of range change nothing', async (server) => {
  const alice = await server.join('alice');
  await server.ctl('give alice stone 5');
  for (const slot of [-2, 46, 32767]) alice.sendClick(slot);
  alice.sendClick(36, { window: 77 });
  alice.sendClick(36, { mode: 'swap', button: 100 });
  for (const y of [-2048, 2047]) {
    await alice.dig('start', { x: 0, y, z: 0 });
    await alice.useOn({ x: 33_000_000, y, z: 0 });
  }
  await alice.sync();
  assert.deepEqual([alice.view.cursor, alice.view.carried], [null, ['5 stone']]);
});

scenario(
  'a login that never finishes is timed out, with a reason',
  { 'server.login-timeout': '2s' },
  async (server) => {
    const silent = server.wire('a silent socket');
    const nameless = server.wire('a nameless login').handshake(intents.login);
    const unacknowledged = server.wire('an unacknowledged login').handshake(intents.login).startLogin('slow');
    await silent.disconnected();
    for (const wire of [nameless, unacknowledged])
      assert.match((await wire.disconnected()).text, /too long|timed out/i);
    assert.equal((await server.wire().ping()).players.online, 0);
  },
);
