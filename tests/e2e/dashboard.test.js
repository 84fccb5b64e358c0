import assert from 'node:assert/strict';
import { after, before, describe } from 'node:test';
import { launchBrowser, withDashboard } from './harness/browser.js';
import { becomes, scenario, until } from './harness/scenario.js';

const wide = { viewport: { width: 1440, height: 1000 } };
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, colorScheme: 'dark' };
const islands = Array.from({ length: 50 }, (_, index) => `island_${index}`);
const fiftyWorlds = Object.fromEntries(islands.map((name) => [`worlds.${name}.generator`, 'flat']));

/** Through the console, which runs many commands at once. */
async function runAll(server, commands) {
  server.program.input.write([...commands, 'say all done', ''].join('\n'));
  await server.program.prints(/all done/);
}

const textsOf = (page, selector) => page.locator(selector).allTextContents();
const firstColumn = (page) => textsOf(page, '#list td:first-child a');
const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** The colour in the middle of the map. */
const middleOfMap = (page) =>
  page
    .locator('#map')
    .evaluate((map) => [...map.getContext('2d').getImageData(map.width / 2, map.height / 2, 1, 1).data]);

describe('the dashboard', () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser?.close());

  scenario('leads to the world, phase, chunk and kind of a lag source among 50 worlds', fiftyWorlds, async (server) => {
    const culprit = (command) => `execute in island_37 run ${command}`;
    await runAll(server, [
      ...islands.map((name) => `execute in ${name} run forceload add 0 0`),
      ...islands.map((name) => `execute in ${name} run summon pig 8 -60 8 {NoAI:1}`),
      ...['gamerule max_entity_cramming 0', 'forceload add 85 -40', 'fill 83 -60 -42 87 -58 -38 glass outline'].map(
        culprit,
      ),
      ...Array(400).fill(culprit('summon chicken 85 -59 -40')),
    ]);

    await withDashboard(browser, server, wide, async (page) => {
      await becomes(() => textsOf(page, '#causes b'), ['island_37', 'entities', '5, -3', 'chicken']);
      await becomes(async () => (await firstColumn(page))[0], 'island_37');
      await sees(page, '#totals', /5\d of 53/);
      await until(async () => {
        const [red, green] = await middleOfMap(page);
        return red > green;
      }, 'the heat on the map');

      await page.click('#map');
      await sees(page, '#inspection', 'Chunk 5, -3');
      await page.locator('#inspection a', { hasText: 'chicken' }).first().click();
      await sees(page, '#inspection pre', '"kind": "chicken"');

      await page.fill('#search', 'Island_4');
      await page.click('[data-sort=name]');
      await becomes(() => firstColumn(page), ['island_4', ...islands.slice(40, 49)]);
      await page.click('#more');
      await page.click('#list a:text-is("island_49")');
      await sees(page, '#world-title', 'island_49');
      await sees(page, '#world-contents', 'pig');

      await page.click('#tabs a:text-is("Actors")');
      await sees(page, '#list', /(world|replication)\/island_4/);
    });
    await until(async () => /island_37[^]*Phase entities.*\nChunk 5 -3 [^]*Kind chicken/.test(await server.ctl('lag')));
  });

  scenario('fits a phone, shows names as text, and says when the server is gone', async (server) => {
    const markup = '<img src=x onerror=alert(1)>';
    await server.join('alice');
    await server.ctl(`summon pig 3 -60 3 {NoAI:1,CustomName:"${markup}"}`);
    await withDashboard(browser, server, phone, async (page) => {
      await sees(page, '#world-contents', 'alice');
      await page.evaluate('location.hash = "world=overworld&chunk=0,0"');
      await page.tap('#inspection a:text-is("pig")');
      await sees(page, '#inspection pre', markup);
      assert.equal(await page.locator('main img').count(), 0);
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), phone.viewport.width);

      await page.tap('#list a:text-is("the_end")');
      await sees(page, '#world-title', 'asleep');

      await server.stop();
      await sees(page, '#gone', 'The server is not answering. These figures are from');
    });
  });

  const token = 'correct-horse-battery';
  scenario('asks for the token if there is one', { 'telemetry.token': token }, async (server) => {
    await withDashboard(browser, server, wide, async (page) => {
      await page.fill('#token', 'a wrong guess ✓');
      await page.click('#sign-in button');
      await page.waitForSelector('#token-refused');
      await page.fill('#token', token);
      await page.keyboard.press('Enter');
      await sees(page, '#list', 'overworld');
    });
  });
});
