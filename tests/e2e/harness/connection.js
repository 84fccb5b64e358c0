import assert from 'node:assert/strict';
import { Checker } from '../checker/checker.js';
import { becomes, until } from './wait.js';

/** One connection to the server, with the checker attached. */
export class Connection {
  checker = new Checker();
  view = this.checker.view;
  closed = false;
  /** What the client library complained of. */
  errors = [];

  constructor(name) {
    this.name = name;
  }

  /** The fields of each packet of this name so far. */
  received(name) {
    return this.checker.packets.filter((packet) => packet.name === name).map(({ fields }) => fields);
  }

  /** Like `until`, but fails at once if the connection ends. */
  until(read, what = String(read)) {
    return until(() => {
      const value = read();
      assert.ok(value || !this.closed, `${this.name} was disconnected (${this.view.farewell?.text}) before ${what}`);
      return value;
    }, `${this.name}: ${what}`);
  }

  /** Waits until the server owes this connection nothing. */
  settled() {
    return becomes(() => (this.closed ? [] : this.checker.owed()), []);
  }

  /** Waits for the server to end the connection, and returns the reason that it gave. */
  async disconnected() {
    await until(() => this.closed, `the server to disconnect ${this.name}`);
    return this.view.farewell;
  }

  problems() {
    const faults = this.checker.faults.map(({ rule, message }) => `[${rule}] ${message}`);
    return [...new Set([...faults, ...this.errors])].map((problem) => `${this.name}: ${problem}`);
  }
}
