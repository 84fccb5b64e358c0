import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Child } from './child.js';
import { scratch } from './scratch.js';

export const program = resolve(process.env.E2E_SERVER ?? 'build/orrery');

const listening = /Listening on 127\.0\.0\.1:(\d+), telemetry on 127\.0\.0\.1:(\d+)/;
const logLine = /^\[\d{4}-/;
const defaults = { 'worlds.overworld.generator': 'flat', 'server.max-players': 100_000 };

/** A server on loopback, with a new data folder, a flat overworld and otherwise the settings that users get. */
export class Orrery {
  data = mkdtempSync(join(scratch, 'data-'));
  child;
  port;
  #telemetryPort;

  async start({ settings, accounts } = {}) {
    const reach = accounts ? { 'server.bind': '127.0.0.1', 'server.account-service': accounts.url } : {};
    const sets = Object.entries({ ...defaults, ...settings, ...reach }).map(([key, value]) => `--set=${key}=${value}`);
    const place = ['--port', '0', '--telemetry-port', '0', '--data', this.data, ...(accounts ? [] : ['--local'])];
    this.child = new Child(program, ['serve', ...place, ...sets], scratch);
    [, this.port, this.#telemetryPort] = await this.child.prints(listening);
  }

  async stop() {
    this.child.signal('SIGTERM');
    if ((await this.child.ended) !== 0) throw new Error(`the server did not stop cleanly: ${this.child.lastWords}`);
  }

  async release() {
    await this.child?.kill();
    rmSync(this.data, { recursive: true });
  }

  /** Types a command, or many at once, into the console. Each must be answered with one line that matches `reply`. */
  async run(commands, reply) {
    const lines = [commands].flat();
    let answered = 0;
    this.child.type(lines);
    await this.child.read(
      (line) => {
        if (logLine.test(line)) return false;
        if (!reply.test(line)) throw new Error(`"${lines[answered]}" gave: ${line}`);
        answered += 1;
        return answered === lines.length;
      },
      `the reply to "${lines.at(-1)}"`,
    );
  }

  async save() {
    this.child.type(['save-all']);
    await this.child.prints(/^Saved the game/);
  }

  /** Fills a box, and saves it. */
  async fill(from, to, block) {
    await this.run(`fill ${from.join(' ')} ${to.join(' ')} ${block}`, /^Successfully filled/);
    await this.save();
  }

  /** Of a server that has stopped, and so has no write-ahead log. */
  storeKib() {
    return statSync(join(this.data, 'orrery.db')).size / 1024;
  }

  async get(path) {
    const response = await fetch(`http://127.0.0.1:${this.#telemetryPort}${path}`);
    if (!response.ok) throw new Error(`${path} gave ${response.status}`);
    return response.text();
  }

  async awakeWorlds() {
    return JSON.parse(await this.get('/api/worlds')).filter(({ state }) => state !== 'asleep');
  }
}
