import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { findProgram } from './harness/browser.js';
import { missingMetrics } from './harness/monitoring.js';
import { Program } from './harness/program.js';
import { becomes, scenario } from './harness/scenario.js';

function promtool(...args) {
  const { status, stdout, stderr } = spawnSync(findProgram('promtool'), args);
  assert.equal(status, 0, `${stdout}${stderr}`);
}

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-deploy-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('each alert fires on its fault, and none on a restart', () => {
  promtool('check', 'config', '--syntax-only', 'deploy/compose/prometheus.yml');
  promtool('check', 'rules', 'deploy/monitoring/alerts.yml');
  promtool('test', 'rules', 'tests/e2e/alerts_test.yml');
});

test("the Grafana dashboard's queries parse", (context) => {
  const { panels } = JSON.parse(readFileSync('deploy/monitoring/grafana-dashboard.json', 'utf8'));
  const rules = panels
    .flatMap((panel) => panel.targets)
    .map(({ expr }, index) => ({ record: `query${index}`, expr: expr.replaceAll('$__rate_interval', '1m') }));
  const file = join(scratchFolder(context), 'queries.json');
  writeFileSync(file, JSON.stringify({ groups: [{ name: 'dashboard', rules }] }));
  promtool('check', 'rules', file);
});

scenario('a server by itself has every metric that is watched, other than those of a cluster', async (server) => {
  await server.join('alice');
  const missing = async () => missingMetrics(await (await server.get('/metrics')).text());
  await becomes(async () => (await missing()).filter((name) => !name.startsWith('orrery_cluster_')), []);
});

test('every variable in the manifests is a setting', async () => {
  const { output } = await new Program(['serve', '--help'], {}).ended();
  const settings = output.match(/^ {2}\w+\.\S+$/gm).map((key) => `ORRERY_${key.trim().replace(/\W/g, '_').toUpperCase()}`);
  for (const file of ['compose/compose.yaml', 'kubernetes/kustomization.yaml', 'kubernetes/nodes.yaml']) {
    for (const variable of readFileSync(`deploy/${file}`, 'utf8').match(/ORRERY_\w+/g)) {
      assert.ok(settings.includes(variable), `${variable} in ${file}`);
    }
  }
});

test('cluster init writes its files once', async (context) => {
  const folder = scratchFolder(context);
  const init = () => new Program(['cluster', 'init', folder], {}).ended();
  assert.equal((await init()).exit.code, 0);
  assert.deepEqual(readdirSync(folder).sort(), ['authority.key', 'authority.pem', 'node.key', 'node.pem']);
  const again = await init();
  assert.equal(again.exit.code, 1);
  assert.match(again.output, /node\.pem is already there/);
});
