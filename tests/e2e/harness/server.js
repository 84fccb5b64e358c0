import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { version } from '../checker/game.js';
import { AccountService } from './account_service.js';
import { Player } from './player.js';
import { Program } from './program.js';
import { patienceMs } from './wait.js';
import { Wire } from './wire.js';

const listening = /Listening on 127\.0\.0\.1:(\d+), telemetry on 127\.0\.0\.1:(\d+)/;
const loggedError = /^\[[^\]]*\] \[(error|critical)\]/;
const defaults = {
  'server.view-distance': 2,
  'server.simulation-distance': 2,
  'worlds.overworld.generator': 'flat',
  'worlds.the_nether.seed': 1,
  'worlds.the_end.seed': 1,
};

/** A server with a folder of its own, and everything that a test connects to it. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), 'orrery-e2e-'));
  data = join(this.folder, 'data');
  /** The latest run of `orrery serve`. */
  program;
  accounts;
  /** For tests that inject faults: patterns of the errors that may be logged. With any, units of work may fail. */
  expectedErrors = [];
  #settings;
  #programs = [];
  #connections = [];

  constructor(settings) {
    this.#settings = { ...defaults, ...settings };
  }

  /** Starts `orrery` with these arguments, in the test's folder. */
  launch(args, env) {
    this.#programs.push(new Program(args, { cwd: this.folder, env }));
    return this.#programs.at(-1);
  }

  /** The arguments of `orrery serve`. Whatever the settings, it stays on loopback and asks no real account service. */
  serveArguments({ data = this.data, port = 0, settings = {} } = {}) {
    const reach = this.accounts
      ? ['--set', 'server.bind=127.0.0.1', '--set', `server.account-service=${this.accounts.url}`]
      : ['--local'];
    const sets = Object.entries({ ...this.#settings, ...settings }).flatMap(([key, value]) => [
      '--set',
      `${key}=${value}`,
    ]);
    return ['serve', ...reach, '--port', String(port), '--telemetry-port', '0', '--data', data, ...sets];
  }

  /** The arguments with which another subcommand finds the store. */
  storeArguments(data = this.data) {
    const url = this.#settings['storage.url'];
    return ['--data', data, ...(url ? ['--set', `storage.url=${url}`] : [])];
  }

  async start({ checkAccounts = false, env } = {}) {
    if (checkAccounts) this.accounts = await AccountService.start();
    this.program = this.launch(this.serveArguments(), env);
    [this.port, this.telemetryPort] = (await this.program.prints(listening)).slice(1).map(Number);
  }

  /** Waits for the server to end by itself, and cleanly. */
  async ended() {
    await this.program.ended();
    assert.deepEqual(this.program.exit, { code: 0, signal: null });
  }

  async stop() {
    for (const connection of this.#connections) await connection.settled();
    const failing = (await this.api('worlds')).filter(({ failures }) => failures > 0).map(({ name }) => name);
    if (this.expectedErrors.length === 0) assert.deepEqual(failing, [], `work failed in ${failing}`);
    this.program.signal('SIGTERM');
    await this.ended();
  }

  async restart() {
    await this.stop();
    await this.start();
  }

  async crash() {
    this.program.signal('SIGKILL');
    await this.program.ended();
  }

  /** Runs `orrery ctl`, whatever comes of it. */
  tryCtl(command) {
    return this.launch(['ctl', '--data', this.data, command]).ended();
  }

  /** For a test that counts entities in the nether or the end, where monsters spawn by themselves. */
  keepMobsOut() {
    return this.ctl(...['the_nether', 'the_end'].map((world) => `execute in ${world} run gamerule spawn_mobs false`));
  }

  /** Runs commands that must succeed, one after another, and returns the last reply. */
  async ctl(...commands) {
    let reply;
    for (const command of commands) {
      const { exit, output } = await this.tryCtl(command);
      assert.equal(exit.code, 0, `"${command}" failed: ${output}`);
      reply = output.trim();
    }
    return reply;
  }

  /** Types many commands into the console, which is quicker than `ctl` but does not check them. */
  async script(commands) {
    const mark = `script ${randomUUID()} has run`;
    this.program.input.write([...commands, `say ${mark}`, ''].join('\n'));
    await this.program.prints(new RegExp(mark));
  }

  get(path, options) {
    const token = this.#settings['telemetry.token'];
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const ask = () => fetch(`http://127.0.0.1:${this.telemetryPort}${path}`, { headers, ...options });
    // The server may just have closed the quiet connection that is used again.
    return ask().catch(ask);
  }

  async api(name) {
    return (await this.get(`/api/${name}`)).json();
  }

  async world(name) {
    return (await this.api('worlds')).find((world) => world.name === name);
  }

  wire(name = 'a socket') {
    return this.#track(new Wire(this.port, name));
  }

  /** Starts to log a raw player in. */
  connect(name, options) {
    return this.#track(new Player(this.#clientOptions(name, options)));
  }

  /** Logs a raw player in, and waits until they stand in a world. */
  async join(name, options) {
    const player = this.connect(name, options);
    await player.arrives();
    return player;
  }

  /** Joins, and moves the player to the middle of a block. */
  async joinAt(name, { x, y, z }) {
    const player = await this.join(name);
    await this.ctl(`tp ${name} ${x} ${y} ${z}`);
    await player.sync();
    return player;
  }

  async joinAsOperator(name) {
    const player = await this.join(name);
    await this.ctl(`op ${name}`);
    await player.until(() => player.view.permissionLevel === 4);
    return player;
  }

  /** Logs a mineflayer bot in. The library is loaded on demand, because that takes a second. */
  async bot(name, options) {
    const { Bot } = await import('./bot.js');
    const bot = this.#track(new Bot(this.#clientOptions(name, options)));
    await bot.arrives();
    return bot;
  }

  /** What the checker, the client libraries and the logs have to say against the server. */
  problems() {
    const isProblem = (line) => loggedError.test(line) && !this.expectedErrors.some((pattern) => pattern.test(line));
    return [...this.#connections.flatMap((connection) => connection.problems()), ...this.allLines.filter(isProblem)];
  }

  /** Of every program that has been launched. */
  get allLines() {
    return this.#programs.flatMap(({ lines }) => lines);
  }

  /** For long tests: requires that there is no problem so far, and lets go of the connections that have ended. */
  forgetClosed() {
    assert.deepEqual(this.problems(), []);
    this.#connections = this.#connections.filter(({ closed }) => !closed);
  }

  async dispose() {
    for (const connection of this.#connections) connection.destroy();
    for (const program of this.#programs) program.signal('SIGKILL');
    await Promise.allSettled(this.#programs.map((program) => program.ended()));
    this.accounts?.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  #clientOptions(username, options) {
    const address = { host: '127.0.0.1', port: this.port };
    return {
      ...address,
      username,
      version,
      auth: 'offline',
      hideErrors: true,
      checkTimeoutInterval: patienceMs,
      ...options,
    };
  }

  #track(connection) {
    this.#connections.push(connection);
    return connection;
  }
}
