import { test } from 'node:test';
import vec3 from 'vec3';
import { Server } from './server.js';

export { becomes, until } from './wait.js';

const logLinesShown = 40;

/** A position, counting y from the first air above a flat world's grass. */
export const at = (x, y, z) => vec3(x, y - 60, z);
/** A position as commands spell it. */
export const words = ({ x, y, z }) => `${x} ${y} ${z}`;
export const distance = (from, to) => Math.hypot(from.x - to.x, from.y - to.y, from.z - to.z);

export const creative = { 'server.game-mode': 'creative' };

/**
 * Runs `body` with a server of its own. Beyond what `body` asserts, every connection must satisfy the checker, no unit
 * of work may fail, nothing may be logged as an error, and the server must stop cleanly.
 */
export async function runScenario({ checkAccounts, ...settings }, body) {
  const server = new Server(settings);
  const problems = [];
  try {
    await server.start({ checkAccounts });
    await body(server);
    await (server.program.exit ? server.ended() : server.stop());
  } catch (error) {
    problems.push(error.stack);
  }
  problems.push(...server.problems());
  const log = server.program?.lines.slice(-logLinesShown) ?? [];
  await server.dispose();
  if (problems.length > 0) throw new Error([...problems, "The server's log ends:", ...log].join('\n'));
}

/** Declares a test: `scenario(name, [settings,] body)`. Among the settings may be `checkAccounts` and `skip`. */
export function scenario(name, ...rest) {
  const body = rest.pop();
  const { skip, ...settings } = rest[0] ?? {};
  test(name, { skip }, () => runScenario(settings, body));
}
