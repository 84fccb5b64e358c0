// Which chunks may be sent, and how fast.
import { need, needWithin } from '../fault.js';
import { chunkKey } from '../view.js';

const maxUnansweredBatches = 10;
const maxBatchSize = 64;
/** Beyond the view distance: the game sends one more ring of chunks, and its client has room for three. */
const sentMargin = 1;
const keptMargin = 3;

export function chunkFlow(view) {
  let centre;
  /** The number of chunks in the open batch. */
  let batchSize;
  let unanswered = 0;
  let allowed = 1;

  const distanceTo = (x, z) => Math.max(Math.abs(x - centre.chunkX), Math.abs(z - centre.chunkZ));

  return {
    owed() {
      const isFar = (key) => distanceTo(...key.split(',')) > view.viewDistance + keptMargin;
      const unloads = [...view.chunks.keys()].filter(isFar).map((key) => `the unloading of chunk ${key}`);
      return batchSize === undefined ? unloads : ['the end of a batch', ...unloads];
    },
    update_view_position(packet) {
      centre = packet;
    },
    update_view_distance({ viewDistance }) {
      view.viewDistance = viewDistance;
    },
    chunk_batch_start() {
      const wasOpen = batchSize !== undefined;
      batchSize = 0;
      need(!wasOpen, 'a batch starts inside another');
      need(++unanswered <= allowed, `${unanswered} batches are unanswered`);
    },
    map_chunk({ x, z }) {
      if (batchSize !== undefined) batchSize++;
      need(centre && distanceTo(x, z) <= view.viewDistance + sentMargin, `chunk ${x},${z} is out of view`);
      need(batchSize !== undefined || view.chunks.has(chunkKey(x, z)), 'a new chunk comes outside a batch');
    },
    chunk_batch_finished(packet) {
      const counted = batchSize;
      batchSize = undefined;
      need(packet.batchSize === counted, `a batch of ${counted} chunks claims ${packet.batchSize}`);
      needWithin(counted, 1, maxBatchSize, 'the size of a batch');
    },
    'sent.chunk_batch_received'() {
      unanswered--;
      allowed = maxUnansweredBatches;
    },
  };
}
