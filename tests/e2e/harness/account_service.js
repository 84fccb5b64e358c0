import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** A stand-in for the game's session server, on loopback. */
export class AccountService {
  /** While true, it answers the game server with an error. */
  down = false;
  /** While true, it vouches for any name, as the clients of `orrery load` need. */
  trusting = false;
  #profiles = new Map();
  /** The hash that each profile last joined with. */
  #joins = new Map();
  #http = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const service = new AccountService();
    await once(service.#http.listen(0, '127.0.0.1'), 'listening');
    service.url = `http://127.0.0.1:${service.#http.address().port}`;
    return service;
  }

  close() {
    this.#http.closeAllConnections();
    this.#http.close();
  }

  /** Returns the new account's profile, which has a signed skin. */
  register(name) {
    const id = String(this.#profiles.size + 1).padStart(32, 'a');
    const value = Buffer.from(JSON.stringify({ profileName: name, textures: {} })).toString('base64');
    const signature = Buffer.alloc(512, name).toString('base64');
    this.#profiles.set(name, { id, name, properties: [{ name: 'textures', value, signature }] });
    return this.#profiles.get(name);
  }

  /** minecraft-protocol's options for logging in to that account. */
  credentials(name) {
    const auth = (client, options) => {
      Object.assign(client, { username: name, session: { selectedProfile: this.#profiles.get(name) } });
      options.connect(client);
    };
    return { auth, haveCredentials: true, accessToken: 'token', sessionServer: this.url };
  }

  async #answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    if (pathname === '/session/minecraft/join') {
      const { selectedProfile, serverId } = await json(request);
      this.#joins.set(selectedProfile, serverId);
      return response.writeHead(204).end();
    }
    if (pathname !== '/session/minecraft/hasJoined') return response.writeHead(404).end();
    if (this.down) return response.writeHead(503).end();
    const name = searchParams.get('username');
    if (this.trusting && !this.#profiles.has(name)) this.register(name);
    const profile = this.#profiles.get(name);
    const hasJoined = this.trusting || this.#joins.get(profile?.id) === searchParams.get('serverId');
    if (!hasJoined) return response.writeHead(204).end();
    return response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(profile));
  }
}
