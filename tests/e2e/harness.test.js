// The harness's own tests: what goes wrong behind a test's back must fail that test.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runScenario, until } from './harness/scenario.js';

test('a failed unit of work fails the scenario', async () => {
  const body = async (server) => {
    await server.join('alice');
    await server.ctl('summon pig 3 -60 3', 'fault throw entity @e[type=pig] 1');
    await until(async () => (await server.world('overworld')).failures > 0);
  };
  await assert.rejects(runScenario({ 'faults.enabled': true }, body), /work failed in overworld.*\[error\]/s);
});

test('a sanitizer report fails the scenario', async () => {
  const body = (server) => server.ctl('say ERROR: AddressSanitizer');
  await assert.rejects(runScenario({}, body), /a sanitizer spoke/);
});

test('an unclean exit fails the scenario', async () => {
  const body = (server) => server.crash();
  await assert.rejects(runScenario({}, body), /SIGKILL/);
});

test("the checker's complaint fails the scenario", async () => {
  const body = async (server) => (await server.join('alice')).checker.received(Buffer.from([2, 0, 0xff]));
  await assert.rejects(runScenario({}, body), /alice: \[layout\]/);
});
