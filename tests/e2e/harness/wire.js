import { connect } from 'node:net';
import { game } from '../checker/game.js';
import { Connection } from './connection.js';

export function varint(value) {
  const low = value & 0x7f;
  return value >>> 7 ? Buffer.from([low | 0x80, ...varint(value >>> 7)]) : Buffer.from([low]);
}

/** Joins buffers and lists of bytes. */
export const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
export const frame = (...parts) => bytes(varint(bytes(...parts).length), ...parts);
export const string = frame;

export const intents = { status: 1, login: 2, transfer: 3 };

/** A bare socket, for what no client library would send. */
export class Wire extends Connection {
  constructor(port, name) {
    super(name);
    this.socket = connect(port, '127.0.0.1');
    this.socket.on('data', (data) => this.checker.received(data));
    // A server that hangs up on unread input resets the connection.
    this.socket.on('error', () => {});
    this.socket.on('close', () => (this.closed = true));
  }

  write(...parts) {
    this.socket.write(bytes(...parts));
    return this;
  }

  handshake(intent, protocol = game.version.version) {
    this.checker.sent('handshaking', 'set_protocol', { nextState: intent });
    return this.write(frame([0], varint(protocol), string('localhost'), [0, 0], varint(intent)));
  }

  startLogin(name) {
    return this.write(frame([0], string(name), Buffer.alloc(16)));
  }

  /** The server list's exchange. Returns the status. */
  async ping(protocol) {
    const time = 0x0102030405060708n;
    this.handshake(intents.status, protocol).write(frame([0]));
    const { response } = await this.until(() => this.received('status.server_info')[0]);
    this.checker.sent('status', 'ping', { time });
    this.write(frame([1], [1, 2, 3, 4, 5, 6, 7, 8]));
    await this.until(() => this.received('status.ping')[0]);
    return JSON.parse(response);
  }

  destroy() {
    this.socket.destroy();
  }
}
