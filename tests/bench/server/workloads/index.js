import { cluster } from './cluster.js';
import { edits } from './edits.js';
import { mobs, overheads } from './mobs.js';
import { moving } from './moving.js';
import { players } from './players.js';
import { plugins } from './plugins.js';
import { worlds } from './worlds.js';

/**
 * A workload has a `name`, a `title`, `beside` if Minestom runs it too, and `measure(trial)`, which gives numbers.
 * Its `figures` make rows of the table. Each has a `label`, and may have Cuberite's stated figure as `cuberite`, a
 * target as `atMost` or `atLeast`, and an `aim`, which is only tuned towards.
 * Its `checks` show what service was given. Each has a `label`, and may have the value that is `expected`.
 */
export const workloads = [...players, ...mobs, ...worlds, ...edits, ...moving, ...overheads, ...plugins, ...cluster];
