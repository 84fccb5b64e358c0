import assert from 'node:assert/strict';
import { Connection } from './connection.js';
import { until } from './wait.js';

/** A connection through minecraft-protocol, with what bots and raw players have in common. */
export class Client extends Connection {
  #sequence = 0;

  /** `rewrite(name, fields, state)` gives the fields to send in place of the library's, or null to hold a packet back. */
  constructor(client, rewrite = (_, fields) => fields) {
    super(client.username);
    this.client = client;

    // The splitter's input is the decrypted stream, before the library has parsed or forgiven anything.
    const split = client.splitter._transform.bind(client.splitter);
    client.splitter._transform = (data, ...rest) => {
      this.checker.received(data);
      split(data, ...rest);
    };
    const write = client.write.bind(client);
    client.write = (name, original) => {
      const fields = rewrite(name, original, client.state);
      if (fields === null) return;
      this.checker.sent(client.state, name, fields);
      write(name, fields);
    };
    client.on('error', (error) => {
      if (!['ECONNRESET', 'EPIPE'].includes(error.code)) this.errors.push(error.stack);
    });
    client.on('end', () => (this.closed = true));
  }

  send(name, fields = {}) {
    this.client.write(name, fields);
  }

  /** Sends a packet that has a sequence number, and waits for its acknowledgement. */
  async sendSequenced(name, fields) {
    const sequence = ++this.#sequence;
    const respawns = this.received('respawn').length;
    this.send(name, { ...fields, sequence });
    // A new world's first packets may overtake the old one's last, which are then dropped.
    await this.until(
      () =>
        this.received('acknowledge_player_digging').at(-1)?.sequenceId >= sequence ||
        this.received('respawn').length > respawns,
      `${name}'s turn`,
    );
  }

  /** Waits for at least this many ticks of the player's world, by using the empty off hand once in each. */
  async ticks(count) {
    for (let tick = 0; tick < count; tick++) {
      await this.sendSequenced('use_item', { hand: 'off_hand', rotation: { x: 0, y: 0 } });
    }
  }

  /** Waits until all that was sent has been handled, and all of that tick's packets have come. */
  sync() {
    return this.ticks(2);
  }

  /** Waits until the player stands in that world. */
  async arrives(world = this.view.world?.name) {
    const isThere = () => this.view.world && this.view.world.name === (world ?? this.view.world.name);
    await this.until(isThere, `entering ${world ?? 'a world'}`);
    await this.settled();
    await this.sync();
  }

  /** Waits for a message, after the first `from`, with this translation key or matching this pattern. */
  hears(expected, from = 0) {
    const matches = ({ keys, text }) => (typeof expected === 'string' ? keys.includes(expected) : expected.test(text));
    return this.until(() => this.view.messages.slice(from).find(matches), `hearing ${expected}`).catch((error) => {
      const heard = this.view.messages.slice(from).map(({ keys, text }) => `${text} (${keys})`);
      assert.fail([`${error.message}; heard:`, ...heard].join('\n'));
    });
  }

  /** Runs a command, and waits for the reply that `hears` would accept. */
  command(command, expected) {
    const from = this.view.messages.length;
    this.send('chat_command', { command });
    return this.hears(expected, from);
  }

  async quit() {
    await this.settled();
    this.client.end();
    await until(() => this.closed, `${this.name} to leave`);
  }

  destroy() {
    this.client.socket?.destroy();
    clearTimeout(this.client.closeTimer);
  }
}
