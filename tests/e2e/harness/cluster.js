import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { Postgres } from './postgres.js';
import { Server } from './server.js';
import { TcpProxy } from './tcp_proxy.js';
import { until } from './wait.js';

const logLinesShown = 30;

/** A server of a cluster. A test can break its way to the database, and the way by which newer nodes reach it. */
class Node extends Server {
  constructor(name, settings, toDatabase, fromPeers) {
    super({ 'cluster.node': name, 'cluster.port': 0, 'cluster.address': `127.0.0.1:${fromPeers.port}`, ...settings });
    Object.assign(this, { name, toDatabase, fromPeers });
  }

  async start(options) {
    const started = super.start(options);
    this.fromPeers.targetPort = Number((await this.program.prints(/with links on 127\.0\.0\.1:(\d+)/))[1]);
    await started;
  }

  /** On a busy machine, the database may be late with any heartbeat. */
  problems() {
    return super.problems().filter((problem) => !/cannot renew its lease.*has not answered/.test(problem));
  }

  async dispose() {
    await super.dispose();
    this.fromPeers.close();
  }
}

/** Nodes that share one database. */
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
    const own = { 'storage.url': `${url}?application_name=${name}`, 'cluster.certs': certs };
    const node = new Node(name, { ...this.#settings, ...own, ...settings }, proxy, await TcpProxy.start());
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

  /** The node that holds this lease, once one does. The seat's is 0, and worlds count from 1 as they are created. */
  async holderOf(lease) {
    const holder = `SELECT name FROM orrery.members JOIN orrery.leases ON holder = tenure WHERE id = ${lease}`;
    const name = await until(() => this.postgres.sql(this.url, holder), `a holder of lease ${lease}`);
    return this.nodes.findLast((node) => node.name === name);
  }

  /** Waits until every running node is a member that a player could join. */
  async whole() {
    for (const node of this.running) await until(async () => (await node.get('/readyz')).ok, `${node.name} to be ready`);
    const count = this.running.length;
    const lists = async () => (await this.running[0].tryCtl('cluster list')).output;
    const all = new RegExp(`are ${count} node\\(s\\):(\n\\w+: serving.*){${count}}`);
    await until(async () => all.test(await lists()), `${count} nodes to serve`);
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
