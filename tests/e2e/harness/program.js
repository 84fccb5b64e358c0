import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { until } from './wait.js';

const path = resolve(process.env.E2E_SERVER ?? 'build/orrery');
const sanitizerReport = /Sanitizer|runtime error:/;

/** The developer's own settings must not reach a test, nor a proxy stand between it and loopback. */
const environment = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^ORRERY_|_proxy$/i.test(name)));

/** One run of `orrery`. */
export class Program {
  /** Standard output and standard error, as they came. */
  output = '';
  /** `{code, signal}`, once it has ended. */
  exit;
  #child;

  constructor(args, { cwd, env }) {
    this.#child = spawn(path, args, { cwd, env: { ...environment, ...env } });
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    }
    this.#child.on('error', (error) => (this.output += `${error.message}\n`));
    this.#child.on('close', (code, signal) => (this.exit = { code, signal }));
  }

  get input() {
    return this.#child.stdin;
  }

  get pid() {
    return this.#child.pid;
  }

  get lines() {
    return this.output.split('\n').filter(Boolean);
  }

  signal(name) {
    this.#child.kill(name);
  }

  /** Waits for a match in the output. */
  prints(pattern) {
    return until(() => {
      const match = pattern.exec(this.output);
      assert.ok(match || !this.exit, `the program ended without printing ${pattern}:\n${this.output}`);
      return match;
    }, `${pattern} in the output`);
  }

  /** Waits for the end, which must be clear of sanitizer reports. */
  async ended() {
    try {
      await until(() => this.exit, 'the program to end');
    } finally {
      this.signal('SIGKILL');
    }
    assert.doesNotMatch(this.output, sanitizerReport, `a sanitizer spoke:\n${this.output}`);
    return this;
  }
}
