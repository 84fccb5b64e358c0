import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { Postgres } from './postgres.js';
import { Server } from './server.js';
import { until } from './wait.js';

const logLinesShown = 30;

/** Nodes that share one database. Each is a `Server` with a `name`, and its own way to the database in `toDatabase`. */
export class Cluster {
  nodes = [];
  /** Patterns of the errors that any node may log. */
  expectedErrors = [];
  url;
  certs;
  postgres;
  #settings;

  constructor(postgres, settings) {
    this.postgres = postgres;
    this.#settings = settings;
  }

  /** A node that has not started yet. */
  async prepare(name, settings = {}) {
    this.url ??= await this.postgres.createDatabase();
    const { proxy, url } = await this.postgres.proxied(this.url);
    const certs = this.certs ?? 'certs';
    const own = { 'storage.url': url, 'cluster.node': name, 'cluster.certs': certs, 'cluster.port': 0 };
    const node = Object.assign(new Server({ ...this.#settings, ...own, ...settings }), { name, toDatabase: proxy });
    node.expectedErrors = this.expectedErrors;
    this.nodes.push(node);
    if (!this.certs) {
      assert.equal((await node.launch(['cluster', 'init', certs]).ended()).exit.code, 0);
      this.certs = join(node.folder, certs);
    }
    return node;
  }

  /** Starts these nodes, one after another, so the first keeps the directory. */
  async add(...names) {
    const added = [];
    for (const name of names) {
      added.push(await this.prepare(name));
      await added.at(-1).start();
    }
    return added;
  }

  get running() {
    return this.nodes.filter(({ program }) => program && !program.exit);
  }

  /** The node that runs this world, as `asked` sees it. It waits until the world is awake. */
  async ownerOf(world, asked = this.running[0]) {
    const { node } = await until(async () => {
      const status = await asked.world(world);
      return status?.state !== 'asleep' && status;
    }, `${world} to be awake`);
    return this.nodes.findLast(({ name }) => name === node);
  }

  /** The node that keeps the directory, as the database has it. */
  async seat() {
    const name = await until(() =>
      this.postgres.sql(this.url, 'SELECT name FROM orrery.members JOIN orrery.leases ON holder = tenure WHERE id = 0'),
    );
    return this.nodes.findLast((node) => node.name === name);
  }

  /** Stops all the nodes at once. */
  async stop() {
    await Promise.all(this.running.map((node) => node.stop()));
  }
}

/**
 * Gives a `scenario(name, [settings,] body)` whose body gets a Cluster with no nodes yet. The file's tests share one
 * PostgreSQL. The same is required of every node as `runScenario` requires of a server.
 */
export function clusterScenarios(postgresSettings) {
  let postgres;
  before(async () => (postgres = await Postgres.start(postgresSettings)));
  after(() => postgres.dispose());
  return (name, ...rest) => {
    const body = rest.pop();
    const { skip, ...settings } = rest[0] ?? {};
    test(name, { skip }, async (context) => {
      const cluster = new Cluster(postgres, settings);
      const problems = [];
      try {
        await body(cluster, context);
        await cluster.stop();
      } catch (error) {
        problems.push(error.stack);
      }
      problems.push(...cluster.nodes.flatMap((node) => node.problems()));
      const logs = cluster.nodes.flatMap((node) => [
        `The log of ${node.name} ends:`,
        ...(node.program?.lines.slice(-logLinesShown) ?? []),
      ]);
      await Promise.all(cluster.nodes.map((node) => node.dispose()));
      if (problems.length > 0) throw new Error([...problems, ...logs].join('\n'));
    });
  };
}
