/** A world that keeps time may still show a little under 20. */
export const fullRate = { label: 'TPS', atLeast: 19.5 };

/** The worst that any world showed in any of a report's telemetry readings. */
export function worstTicks({ readings }) {
  const worlds = readings.flat();
  if (worlds.length === 0) return {};
  return {
    tps: worlds.reduce((least, world) => Math.min(least, world.tps), Infinity),
    tickP99Ms: worlds.reduce((most, world) => Math.max(most, world.tick_ms.p99), 0),
  };
}
