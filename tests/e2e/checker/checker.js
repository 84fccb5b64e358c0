import { decodePacket } from './decoder.js';
import { Fault } from './fault.js';
import { Splitter, unpack } from './frames.js';
import { bundles } from './rules/bundles.js';
import { chat } from './rules/chat.js';
import { chunkFlow } from './rules/chunk_flow.js';
import { chunks } from './rules/chunks.js';
import { commands } from './rules/commands.js';
import { configuration } from './rules/configuration.js';
import { connection } from './rules/connection.js';
import { entering } from './rules/entering.js';
import { entities } from './rules/entities.js';
import { ids } from './rules/ids.js';
import { metadata } from './rules/metadata.js';
import { recipes } from './rules/recipes.js';
import { riding } from './rules/riding.js';
import { scoreboard } from './rules/scoreboard.js';
import { sequences } from './rules/sequences.js';
import { tabList } from './rules/tab_list.js';
import { tags } from './rules/tags.js';
import { vitals } from './rules/vitals.js';
import { windows } from './rules/windows.js';
import { View } from './view.js';

/**
 * A rule takes the view and a clock, and returns handlers that throw a Fault. A handler has its packet's name, after
 * "STATE." outside play, and after "sent." if the client sent it. `any` sees every packet from the server, and `owed`
 * lists what the server has yet to send. Each packet goes to the rules in this order.
 */
export const rules = {
  ...{ connection, bundles, configuration, tags, entering, chunkFlow, chunks, tabList },
  ...{ entities, riding, metadata, vitals, windows, recipes, sequences, chat, commands, scoreboard, ids },
};

const keyOf = (state, name) => (state === 'play' ? name : `${state}.${name}`);
const stateAfter = { 'login.success': 'configuration', 'configuration.finish_configuration': 'play' };

/** Holds one connection to what the official client needs. */
export class Checker {
  view = new View();
  /** `{rule, message}` for each breach so far. */
  faults = [];
  /** `{name, fields}` for each packet from the server but the chunks, with names as handlers have them. */
  packets = [];
  /** Each is called with the name of every packet, and so sees what lasts less than one read of the socket. */
  watchers = [];
  #rules;
  #splitter = new Splitter();
  #state = 'login';
  #threshold = -1;

  constructor(nowMs = () => performance.now()) {
    this.#rules = Object.entries(rules).map(([name, rule]) => [name, rule(this.view, nowMs)]);
  }

  /** Takes the server's bytes, after decryption. */
  received(bytes) {
    this.#attempt('frames', `in ${this.#state}`, () => {
      for (const frame of this.#splitter.split(bytes)) {
        const packet = unpack(frame, this.#threshold);
        const label = `${this.#state} packet 0x${packet.toString('hex', 0, 1)}`;
        this.#attempt('layout', label, () => this.#handle(decodePacket(this.#state, packet)));
      }
    });
  }

  sent(state, name, fields) {
    if (name === 'set_protocol' && fields.nextState === 1) this.#state = 'status';
    this.#dispatch(`sent.${keyOf(state, name)}`, fields);
  }

  /** `{rule, message}` for each thing that the client still waits for. A connection that goes on must get them all. */
  owed() {
    return this.#rules.flatMap(([rule, handlers]) => (handlers.owed?.() ?? []).map((message) => ({ rule, message })));
  }

  #handle({ name, fields, stacks }) {
    const key = keyOf(this.#state, name);
    for (const [rule, handlers] of this.#rules) this.#attempt(rule, key, () => handlers.any?.(key, stacks));
    this.#dispatch(key, fields);
    if (key !== 'map_chunk') this.packets.push({ name: key, fields });
    for (const watch of this.watchers) watch(key);
    if (key === 'login.compress') this.#threshold = fields.threshold;
    this.#state = stateAfter[key] ?? this.#state;
  }

  #dispatch(key, fields) {
    for (const [rule, handlers] of this.#rules) this.#attempt(rule, key, () => handlers[key]?.(fields));
  }

  #attempt(rule, where, check) {
    try {
      check();
    } catch (error) {
      this.faults.push({ rule, message: `${where}: ${error instanceof Fault ? error.message : error.stack}` });
    }
  }
}
