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
 * A test with a server of its own. Beyond what `body` asserts, every connection must satisfy the checker, no unit of
 * work may fail, nothing may be logged as an error, and the server must stop cleanly.
 */
export function scenario(name, ...rest) {
  const body = rest.pop();
  const { checkAccounts, skip, ...settings } = rest[0] ?? {};
  test(name, { skip }, async () => {
    const server = new Server(settings);
    const problems = [];
    try {
      await server.start({ checkAccounts });
      await body(server);
      if (!server.program.exit) await server.stop();
      await server.ended();
    } catch (error) {
      problems.push(error.stack);
    }
    problems.push(...server.problems());
    const log = server.program?.lines.slice(-logLinesShown) ?? [];
    await server.dispose();
    if (problems.length > 0) throw new Error([...problems, "The server's log ends:", ...log].join('\n'));
  });
}
