import { setTimeout as sleep } from 'node:timers/promises';
import { inspect, isDeepStrictEqual } from 'node:util';

/** Long enough for a sanitized server on a busy machine. Only a failing test waits this long. */
export const patienceMs = Number(process.env.E2E_PATIENCE_MS ?? 180_000);
const pollMs = 10;

async function poll(read, accept, complain) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await read();
    if (accept(value)) return value;
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${complain(value)}`);
    await sleep(pollMs);
  }
}

/** Waits until `read` gives something true, and returns that. */
export const until = (read, what = String(read)) => poll(read, Boolean, () => what);

/** Waits until `read` gives the expected value. */
export const becomes = (read, expected) =>
  poll(
    read,
    (value) => isDeepStrictEqual(value, expected),
    (value) => `${read} to be ${inspect(expected)}; it is ${inspect(value)}`,
  );
