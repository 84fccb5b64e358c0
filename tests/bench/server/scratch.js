import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Holds the data folders and reports of this run, and goes with it. */
export const scratch = mkdtempSync(join(tmpdir(), 'orrery-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
