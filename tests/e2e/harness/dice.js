export const seed = Number(process.env.E2E_SEED ?? 1);

/** The Park-Miller generator. */
export function dice(state) {
  const below = (count) => (state = (state * 48271) % 0x7fffffff) % count;
  return { below, around: (radius) => below(2 * radius + 1) - radius, pick: (list) => list[below(list.length)] };
}
