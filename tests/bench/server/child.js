import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';

const patienceMs = 180_000;
const keptLines = 6;
const clockTickMs = 10;

/** The developer's own settings must not reach a server, nor a proxy stand between it and loopback. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^ORRERY_|_proxy$/i.test(name)));
const running = new Set();
process.on('exit', () => running.forEach((child) => child.signal('SIGKILL')));

/** A program that is measured or that makes load. Unlike the tests' `Program` it never polls, so waits can be timed. */
export class Child {
  /** Settles with the exit status. */
  ended;
  #process;
  #lines = new EventEmitter();
  #lastLines = [];

  constructor(path, args, cwd) {
    this.name = basename(path);
    this.#process = spawn(path, args, { cwd, env });
    running.add(this);
    this.#lines.on('line', (line) => this.#keep(line));
    for (const input of [this.#process.stdout, this.#process.stderr]) {
      createInterface({ input }).on('line', (line) => this.#lines.emit('line', line));
    }
    for (const source of [this.#process, this.#process.stdin]) source.on('error', ({ message }) => this.#keep(message));
    this.ended = new Promise((resolve) => this.#process.on('close', resolve)).finally(() => running.delete(this));
  }

  get pid() {
    return this.#process.pid;
  }

  get lastWords() {
    return this.#lastLines.join(' / ');
  }

  signal(name) {
    this.#process.kill(name);
  }

  async kill() {
    this.signal('SIGKILL');
    await this.ended;
  }

  type(lines) {
    this.#process.stdin.write(`${lines.join('\n')}\n`);
  }

  /** Gives `accept` each line of output or error from now on, until it returns something true or throws. */
  read(accept, what) {
    let listener, timer;
    return new Promise((resolve, reject) => {
      const fail = (cause) => reject(new Error(`${this.name} ${cause} ${what}: ${this.lastWords}`));
      listener = (line) => {
        try {
          const value = accept(line);
          if (value) resolve(value);
        } catch (error) {
          reject(error);
        }
      };
      this.#lines.on('line', listener);
      timer = setTimeout(fail, patienceMs, `took over ${patienceMs / 1000} s for`);
      this.ended.then(() => fail('ended before'));
    }).finally(() => {
      clearTimeout(timer);
      this.#lines.off('line', listener);
    });
  }

  prints(pattern) {
    return this.read((line) => pattern.exec(line), pattern);
  }

  residentMib() {
    return Number(/VmRSS:\s+(\d+)/.exec(this.#status('status'))[1]) / 1024;
  }

  /** The user and system time, and the time by the clock, that pass during `work`. */
  async cost(work) {
    const [processMs, threadsMs, startedMs] = [this.#processMs(), this.#threadsMs(), performance.now()];
    await work();
    const wallMs = performance.now() - startedMs;
    // The threads' figures are exact, but miss threads that have ended. The process's are two rounded counts.
    const exactMs = [...this.#threadsMs()].reduce((sum, [id, ms]) => sum + ms - (threadsMs.get(id) ?? 0), 0);
    const cpuMs = Math.max(exactMs, this.#processMs() - processMs - 2 * clockTickMs);
    return { cpuMs, wallMs, cpuMsPerS: (cpuMs / wallMs) * 1000 };
  }

  #processMs() {
    const [user, system] = this.#status('stat').split(') ')[1].split(' ').slice(11);
    return (Number(user) + Number(system)) * clockTickMs;
  }

  #threadsMs() {
    const times = new Map();
    for (const id of readdirSync(`/proc/${this.pid}/task`)) {
      try {
        times.set(id, parseInt(this.#status(`task/${id}/schedstat`)) / 1e6);
      } catch {
        // The thread has ended since the listing.
      }
    }
    return times;
  }

  #status(file) {
    return readFileSync(`/proc/${this.pid}/${file}`, 'utf8');
  }

  #keep(line) {
    this.#lastLines = [...this.#lastLines.slice(1 - keptLines), line];
  }
}
