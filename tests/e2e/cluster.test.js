// Three real nodes on a real PostgreSQL, with nothing going wrong. tests/faults/cluster.test.js has the rest.
import assert from 'node:assert/strict';
import { flatWorlds, refusalOf, travel } from '../faults/harness/faults.js';
import { clusterScenarios } from './harness/cluster.js';
import { missingMetrics } from './harness/monitoring.js';
import { at, becomes, creative, until, words } from './harness/scenario.js';

const scenario = clusterScenarios();
/** Nothing here waits for a lease to end, and a busy machine must not end one. */
const calm = { ...creative, ...flatWorlds('east'), 'cluster.lease': '60s' };
const listed = ({ view }) => [...view.players.values()].filter((one) => one.listed).map(({ name }) => name).sort();
const respawns = (player) => player.received('respawn').length;

scenario('three nodes are one server', calm, async (cluster, context) => {
  const [a, b, c] = await cluster.add('a', 'b', 'c');
  let alice = await b.join('alice');
  const bob = await c.join('bob');

  await context.test('with one player list and one chat', async () => {
    for (const player of [alice, bob]) await becomes(() => listed(player), ['alice', 'bob']);
    await until(() => alice.view.playerEntity('bob') && bob.view.playerEntity('alice'));
    alice.send('chat_command', { command: 'me waves' });
    await bob.hears(/waves/);
    assert.match(await a.ctl('list'), /alice, bob/);
  });

  await context.test('where operators, selectors and worlds are the same from any node', async () => {
    await c.ctl('op alice', 'world migrate east c', 'world clone east copy');
    await alice.until(() => alice.view.permissionLevel === 4);
    await alice.command('give @a diamond 3', 'commands.give.success.multiple');
    await travel(a, alice, 'east');
    await becomes(() => alice.view.carried, ['3 diamond']);
    assert.equal(await cluster.holderOf(4), c);
    await travel(b, bob, 'copy');
    await a.ctl('world delete copy');
    await bob.arrives('overworld');
    await travel(c, alice, 'overworld');
  });

  await context.test('where a name is online once', async () => {
    const first = alice;
    alice = await a.join('alice');
    await first.disconnected();
    await becomes(() => alice.view.carried, ['3 diamond']);
    await becomes(() => listed(bob), ['alice', 'bob']);
  });

  await context.test('whose worlds move under their players', async () => {
    await a.script(Array.from({ length: 20 }, (_, index) => `summon pig ${index - 10} -60 5`));
    const before = [alice, bob].map(respawns);
    for (const [index, node] of [b, c, a, c].entries()) {
      const reply = await b.ctl(`world migrate overworld ${node.name}`);
      if (index > 0) assert.match(reply, /moved to node .* digest was ([0-9a-f]{16}), and is \1$/);
      assert.equal(await cluster.holderOf(1), node);
      await alice.command(`setblock ${words(at(index, 0, 3))} gold_block`, 'commands.setblock.success');
      await becomes(() => bob.view.blockAt(at(index, 0, 3)), 'gold_block');
    }
    assert.deepEqual([alice, bob].map(respawns), before);
    assert.equal(bob.view.all('pig').length, 20);
    assert.match(await refusalOf(a, 'world migrate overworld d'), /No node named d/);
  });

  await context.test('that telemetry shows whole from any node', async () => {
    await becomes(async () => (await b.world('overworld')).node, 'c');
    await becomes(async () => (await c.api('nodes')).map(({ name }) => name), ['a', 'b', 'c']);
    await becomes(async () => [...new Set((await b.api('actors')).map(({ node }) => node))].sort(), ['a', 'b', 'c']);
    assert.deepEqual(missingMetrics(await (await c.get('/metrics')).text()), []);
  });

  await context.test('that hands a drained node’s players on, and moves its directory unnoticed', async () => {
    const before = respawns(bob);
    assert.match(await b.ctl('cluster drain a'), /Node a is drained/);
    assert.deepEqual(alice.received('transfer'), [{ host: '127.0.0.1', port: b.port }]);
    await until(async () => (await cluster.holderOf(0)) !== a);
    alice = await b.join('alice');
    await becomes(() => alice.view.carried, ['3 diamond']);
    await bob.sync();
    assert.equal(respawns(bob), before);
    await becomes(() => listed(bob), ['alice', 'bob']);
    assert.equal((await a.get('/readyz')).status, 503);
    await a.ctl('cluster resume a');
    await cluster.whole();
  });

  await context.test('where a ban holds everywhere', async () => {
    await a.ctl('ban bob');
    await bob.disconnected();
    await b.connect('bob').disconnected();
  });

  const everything = cluster.nodes.map(({ program }) => program.output).join();
  assert.ok(!everything.includes(cluster.postgres.password));
});

scenario('a node that does not belong is refused, with the reason', { 'cluster.lease': '2s' }, async (cluster) => {
  cluster.expectedErrors.push(/./);
  const [a] = await cluster.add('a');
  const refusal = async (node, pattern) => {
    const { exit, output } = await node.launch(node.serveArguments()).ended();
    assert.equal(exit.code, 1, output);
    assert.match(output, pattern);
    assert.ok(!output.includes(cluster.postgres.password));
  };
  const foreigner = await cluster.prepare('foreigner', { 'cluster.certs': 'own', 'cluster.lease': '500ms' });
  await foreigner.launch(['cluster', 'init', 'own']).ended();
  const stranded = await cluster.prepare('stranded');
  stranded.toDatabase.cut();
  await Promise.all([
    refusal(await cluster.prepare('a'), /named a/),
    refusal(await cluster.prepare('bare', { 'cluster.certs': 'nowhere' }), /nowhere/),
    refusal(foreigner, /certificate[^]*cannot reach the node that keeps/),
    refusal(stranded, /database/),
  ]);
  await cluster.postgres.sql(cluster.url, "UPDATE orrery.members SET version = '0.0' WHERE name = 'a'");
  await refusal(await cluster.prepare('newer'), /\ba\b.*0\.0/);
  await a.join('alice');
});
