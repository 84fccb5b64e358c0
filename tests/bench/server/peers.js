import { Clients } from './clients.js';
import { Minestom } from './minestom.js';

/** Keeps one warmed-up Minestom that encrypts and one that does not, each from when it is first needed. */
export class Peers {
  #servers = new Map();
  #options;

  constructor(options) {
    this.#options = options;
  }

  async warm(encrypted) {
    if (!this.#servers.has(encrypted)) this.#servers.set(encrypted, await this.#start(encrypted));
    return this.#servers.get(encrypted);
  }

  /** After a failure, they may be in any state. */
  async discard() {
    for (const server of this.#servers.values()) await server.child.kill();
    this.#servers.clear();
  }

  async #start(encrypted) {
    const { java, accounts, warmUpS, scale } = this.#options;
    console.error(`Warming Minestom up for ${warmUpS} s`);
    const server = new Minestom();
    try {
      await server.start(java, encrypted ? accounts : undefined);
      await server.resume({});
      const clients = Math.max(5, Math.round(100 * Math.min(scale, 1)));
      await new Clients(server, 'warm-up', { clients, seconds: warmUpS, seed: 0 }).report();
      await server.release();
    } catch (error) {
      await server.child.kill();
      throw error;
    }
    return server;
  }
}
