// The client keeps its guess about a dig or a use until the sequence number is acknowledged.
import { need } from '../fault.js';

/** Starting, cancelling and finishing a dig; the packet's other statuses are about items. */
const lastDigStatus = 2;

export function sequences(view) {
  let pending = [];
  let highest = -1;

  function begin({ sequence = 0 }) {
    pending.push({ sequence, level: view.world });
    highest = Math.max(highest, sequence);
  }

  return {
    // Guesses go with the level that they were made in.
    owed: () => pending.filter(({ level }) => level === view.world).map(({ sequence }) => `sequence ${sequence}`),
    'sent.block_dig': (packet) => packet.status <= lastDigStatus && begin(packet),
    'sent.block_place': begin,
    'sent.use_item': begin,
    acknowledge_player_digging({ sequenceId }) {
      need(sequenceId <= highest, `sequence ${sequenceId} was never sent`);
      pending = pending.filter(({ sequence }) => sequence > sequenceId);
    },
  };
}
