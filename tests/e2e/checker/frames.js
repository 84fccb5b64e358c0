import { inflateSync } from 'node:zlib';
import { Fault, need, needWithin } from './fault.js';
import { Reader } from './reader.js';

const maxLengthBytes = 3;
const maxInflatedBytes = 8 * 1024 * 1024;

/** Cuts the decrypted stream into frames. */
export class Splitter {
  #pending = Buffer.alloc(0);

  /** Yields the frames that `bytes` complete. */
  *split(bytes) {
    this.#pending = Buffer.concat([this.#pending, bytes]);
    for (;;) {
      if (!this.#pending.subarray(0, maxLengthBytes).some((byte) => byte < 0x80)) {
        need(this.#pending.length < maxLengthBytes, 'a frame is longer than 2,097,151 bytes');
        return;
      }
      const reader = new Reader(this.#pending);
      const length = reader.varint();
      need(length > 0, 'a frame is empty');
      if (length > reader.left) return;
      const frame = reader.take(length);
      this.#pending = reader.rest();
      yield frame;
    }
  }
}

/** The packet in a frame. A negative threshold means that compression is off. */
export function unpack(frame, threshold) {
  if (threshold < 0) return frame;
  const reader = new Reader(frame);
  const size = reader.varint();
  const body = reader.rest();
  if (size === 0) {
    need(body.length <= threshold, `${body.length} bytes are not compressed, above the threshold of ${threshold}`);
    return body;
  }
  needWithin(size, threshold, maxInflatedBytes, 'the size of a compressed packet');
  const { buffer, engine } = inflate(body);
  need(buffer.length === size, `a packet inflates to ${buffer.length} bytes, not the stated ${size}`);
  need(engine.bytesWritten === body.length, 'bytes left over after the compressed stream');
  return buffer;
}

function inflate(body) {
  try {
    return inflateSync(body, { info: true, maxOutputLength: maxInflatedBytes });
  } catch (error) {
    throw new Fault(`a packet does not inflate: ${error.message}`);
  }
}
