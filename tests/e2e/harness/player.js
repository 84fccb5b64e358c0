import protocol from 'minecraft-protocol';
import { game } from '../checker/game.js';
import { Client } from './client.js';

export const faces = { down: 0, up: 1, north: 2, south: 3, west: 4, east: 5 };
export const digStatus = { start: 0, cancel: 1, finish: 2, dropStack: 3, dropOne: 4, swapHands: 6 };
export const clickModes = { pickUp: 0, quickMove: 1, swap: 2, clone: 3, drop: 4, drag: 5, pickUpAll: 6 };
export const outsideWindow = -999;

const corePack = { namespace: 'minecraft', id: 'core', version: '26.1.2' };

/** The official client names back the pack of its own release, and so gets registries without NBT. */
function answerAsOfficial(player, name, fields) {
  if (name !== 'select_known_packs') return fields;
  const [{ packs }] = player.received('configuration.select_known_packs');
  return { packs: packs.filter(({ id, version }) => id === corePack.id && version === corePack.version) };
}

/** A client with no physics and no guesses: it does just what the test says, and its view is the server's word. */
export class Player extends Client {
  /** The last state id that came with a window's slots. */
  #stateId = 0;

  constructor({ rewrite = (_, fields) => fields, ...options }) {
    super(protocol.createClient(options), (name, fields, state) =>
      rewrite(name, answerAsOfficial(this, name, fields), state),
    );
    let loading = false;
    const { client } = this;
    for (const name of ['login', 'respawn']) client.on(name, () => (loading = true));
    for (const name of ['window_items', 'set_slot']) client.on(name, ({ stateId }) => (this.#stateId = stateId));
    client.on('chunk_batch_finished', () => this.send('chunk_batch_received', { chunksPerTick: 64 }));
    client.on('position', ({ teleportId, ...position }) => {
      this.send('teleport_confirm', { teleportId });
      this.moveTo(position);
      if (loading) this.send('player_loaded');
      loading = false;
    });
  }

  moveTo({ x, y, z }, onGround = true) {
    this.send('position', { x, y, z, flags: { onGround } });
  }

  say(message) {
    const unsigned = { timestamp: BigInt(Date.now()), salt: 0n, offset: 0, acknowledged: Buffer.alloc(3), checksum: 0 };
    this.send('chat_message', { message, ...unsigned });
  }

  sneak(shift) {
    this.send('player_input', { inputs: { shift } });
  }

  select(slotId) {
    this.send('held_item_slot', { slotId });
  }

  dig(status, location) {
    return this.sendSequenced('block_dig', { status: digStatus[status], location, face: faces.up });
  }

  /** Drops from the hand or swaps the hands. */
  handle(status) {
    this.send('block_dig', { status: digStatus[status], location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 });
    return this.sync();
  }

  useOn(location, face = 'up') {
    const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.5, insideBlock: false, worldBorderHit: false };
    return this.sendSequenced('block_place', { hand: 'main_hand', location, direction: faces[face], ...cursor });
  }

  async open(location) {
    await this.useOn(location);
    return this.until(() => this.view.window?.filled && this.view.window, 'a window');
  }

  closeWindow() {
    this.send('close_window', { windowId: this.view.window?.id ?? 0 });
    return this.sync();
  }

  /** Claims no change and an empty cursor, so the server must send every slot that differs. */
  sendClick(slot, { mode = 'pickUp', button = 0, window = this.view.window?.id ?? 0, claims = [] } = {}) {
    const click = { windowId: window, stateId: this.#stateId, slot, mouseButton: button, mode: clickModes[mode] };
    this.send('window_click', { ...click, changedSlots: claims, cursorItem: undefined });
  }

  click(slot, options) {
    this.sendClick(slot, options);
    return this.sync();
  }

  /** Takes a stack from the creative inventory. */
  conjure(slot, name, itemCount) {
    const bare = { addedComponentCount: 0, removedComponentCount: 0, components: [], removeComponents: [] };
    this.send('set_creative_slot', { slot, item: { itemCount, itemId: game.itemsByName[name].id, ...bare } });
    return this.sync();
  }

  /** What the server offers for the last word of a command. */
  async complete(text) {
    const transactionId = this.received('tab_complete').length;
    this.send('tab_complete', { transactionId, text });
    const { matches } = await this.until(() => this.received('tab_complete')[transactionId]);
    return matches.map(({ match }) => match);
  }
}
