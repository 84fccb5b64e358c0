import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Postgres } from '../../e2e/harness/postgres.js';
import { Child } from './child.js';
import { Clients } from './clients.js';
import { Orrery, program } from './orrery.js';

const telemetryWindowS = 5;
const longestStayS = 3600;

/** One run of one workload on one server: its sizes, and all that it starts. */
export class Trial {
  /** Reasons why this run's figures may mislead. */
  doubts = [];
  #scale;
  #peers;
  #servers = [];
  #clients = [];
  #postgres;

  /** With `peers`, the trial is of Minestom. */
  constructor({ seconds, scale, seed, accounts, peers }) {
    Object.assign(this, { seconds, seed, accounts, isPeer: Boolean(peers) });
    this.#scale = scale;
    this.#peers = peers;
  }

  sized(count, least = 1) {
    return Math.max(least, Math.round(count * this.#scale));
  }

  /** A new Orrery, or a warm Minestom. */
  async server({ encrypted = false, moveInterval = 2, apart = false, settings } = {}) {
    const server = this.isPeer ? await this.#peers.warm(encrypted) : new Orrery();
    this.#servers.push(server);
    if (this.isPeer) {
      await server.resume({ moveInterval, apart });
    } else {
      const accounts = encrypted ? this.accounts : undefined;
      await server.start({ settings: { 'server.move-interval': moveInterval, ...settings }, accounts });
    }
    return server;
  }

  /** New nodes with these names, on a new PostgreSQL that waits for its disk. The first keeps the directory. */
  async cluster(...names) {
    this.#postgres = await Postgres.start({ fsync: 'on' });
    const nodes = names.map((name) => Object.assign(new Orrery(), { name }));
    this.#servers.push(...nodes);
    const certs = join(nodes[0].data, 'certs');
    await new Child(program, ['cluster', 'init', certs]).ended;
    const shared = { 'storage.url': await this.#postgres.createDatabase(), 'cluster.certs': certs, 'cluster.port': 0 };
    for (const node of nodes) await node.start({ settings: { ...shared, 'cluster.node': node.name } });
    return nodes;
  }

  /** Runs a scenario, and gives its report. Of Orrery it has `readings` too: what telemetry said during the hold. */
  async play(server, scenario, count, seconds = this.seconds) {
    const clients = this.#connect(server, scenario, count, seconds);
    const readings = [];
    if (!this.isPeer && seconds > 2) {
      await clients.holding();
      // A second has passed, and another is left so that the last reading comes before the clients go.
      for (let left = seconds - 2; left > 0; left -= telemetryWindowS) {
        await sleep(Math.min(left, telemetryWindowS) * 1000);
        readings.push(await server.awakeWorlds());
      }
    }
    return { ...this.#noted(await clients.report()), readings };
  }

  /** Runs `work` while players stand in the world, or play a scenario. Gives its figures, and the players' `report`. */
  async watched(server, work, { scenario = 'watcher', count = 1 } = {}) {
    const watcher = this.#connect(server, scenario, count, longestStayS);
    await watcher.holding();
    const figures = await work();
    return { ...figures, report: this.#noted(await watcher.leave()) };
  }

  async end() {
    for (const clients of this.#clients) await clients.child.kill();
    for (const server of this.#servers) await server.release();
    await this.#postgres?.dispose();
  }

  #connect(server, scenario, clients, seconds) {
    this.#clients.push(new Clients(server, scenario, { clients, seconds, seed: this.seed }));
    return this.#clients.at(-1);
  }

  #noted(report) {
    this.doubts.push(...report.doubts);
    return report;
  }
}
