import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { TcpProxy } from './tcp_proxy.js';
import { until } from './wait.js';

const script = fileURLToPath(new URL('../../postgres', import.meta.url));
/** The developer's own settings must not lead a test to another database. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('PG')));
const runScript = (...args) => promisify(execFile)(script, args, { env });
/** Below those that the system hands out, so that nothing takes the port during a restart. */
const ports = [20_000, 30_000];

/** A throwaway PostgreSQL on loopback. Starting one takes seconds, so share it, and give each test a database. */
export class Postgres {
  password = randomUUID();
  port;
  log = '';
  #folder = mkdtempSync(join(tmpdir(), 'orrery-postgres-'));
  #options;
  #child;
  #databases = 0;
  #proxies = [];

  /** `settings` are PostgreSQL's own, such as `{ fsync: 'on' }`. */
  static async start(settings = {}) {
    const postgres = new Postgres();
    postgres.#options = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
    for (;;) {
      postgres.port = randomInt(...ports);
      if (await postgres.#launch()) return postgres;
      assert.match(postgres.log, /Address already in use/);
    }
  }

  /** Makes an empty database, and gives its URL. */
  async createDatabase() {
    const name = `store${++this.#databases}`;
    await this.sql(this.#urlOf('postgres'), `CREATE DATABASE ${name}`);
    return this.#urlOf(name);
  }

  /** The rows, one a line, with `|` between columns. */
  async sql(url, statement) {
    return (await runScript('psql', '--dbname', url, '--command', statement)).stdout.trim();
  }

  /** A way of its own to that database, for one node: `{ proxy, url }`. */
  async proxied(url) {
    const proxy = await TcpProxy.start(this.port);
    this.#proxies.push(proxy);
    return { proxy, url: url.replace(`:${this.port}/`, `:${proxy.port}/`) };
  }

  /** With `crash`, it writes nothing more, and has to recover when it starts again. */
  async stop({ crash = false } = {}) {
    if (!this.#child) return;
    await this.thaw();
    this.#child.kill(crash ? 'SIGQUIT' : 'SIGINT');
    await until(() => !this.#child, 'PostgreSQL to end');
  }

  /** Stops it if it runs, and starts it on the same port. */
  async restart(options) {
    await this.stop(options);
    assert.ok(await this.#launch(), this.log);
  }

  async freeze() {
    await runScript('signal', String(this.#child.pid), 'STOP');
  }

  async thaw() {
    await runScript('signal', String(this.#child.pid), 'CONT');
  }

  async dispose() {
    for (const proxy of this.#proxies) proxy.close();
    await this.stop({ crash: true });
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #urlOf(database) {
    return `postgresql://orrery:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  async #launch() {
    this.log = '';
    const args = ['run', this.#folder, String(this.port), this.password, ...this.#options];
    this.#child = spawn(script, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#child.stderr.setEncoding('utf8').on('data', (text) => (this.log += text));
    this.#child.on('close', () => (this.#child = undefined));
    await until(() => !this.#child || this.log.includes('ready to accept connections'), 'PostgreSQL to start');
    return Boolean(this.#child);
  }
}
