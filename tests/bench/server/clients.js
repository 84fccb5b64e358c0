import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child } from './child.js';
import { program } from './orrery.js';
import { scratch } from './scratch.js';

const leastToolTps = 19;
const reportPath = join(scratch, 'load');

/** One run of `orrery load`, with a file of scenarios/, against a server that the benchmark started. */
export class Clients {
  child;

  constructor(server, scenario, { clients, seconds, seed }) {
    const file = fileURLToPath(new URL(`scenarios/${scenario}.toml`, import.meta.url));
    const target = ['--port', server.port, '--pid', server.child.pid, ...(server.data ? ['--data', server.data] : [])];
    const size = ['--clients', clients, '--duration', `${seconds}s`, '--seed', seed];
    rmSync(`${reportPath}.json`, { force: true });
    this.child = new Child(program, ['load', file, ...target, ...size, '--report', reportPath].map(String), scratch);
  }

  /** Waits until the hold is a second old. */
  holding() {
    return this.child.prints(/^ *\d+ s +hold /);
  }

  /** Waits for the end. Gives the report, with `doubts`: the reasons why its figures may mislead. */
  async report() {
    await this.child.ended;
    if (!existsSync(`${reportPath}.json`)) throw new Error(`the clients gave no report: ${this.child.lastWords}`);
    const report = JSON.parse(readFileSync(`${reportPath}.json`, 'utf8'));
    if (report.error) throw new Error(report.error);
    const doubts = ['refused', 'disconnects', 'commands_failed']
      .filter((count) => report.total[count] > 0)
      .map((count) => `${count} ${report.total[count]}`);
    const toolTps = report.hold.tool_tps ?? 0;
    if (toolTps < leastToolTps) doubts.push(`the clients ran at ${toolTps.toFixed(1)} TPS`);
    return { ...report, doubts };
  }

  /** Ends the hold early. */
  leave() {
    this.child.signal('SIGINT');
    return this.report();
  }
}
