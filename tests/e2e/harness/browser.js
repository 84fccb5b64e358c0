import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { patienceMs } from './wait.js';

/** Looks on the PATH, and where `./dev test` unpacks tools. */
export function findProgram(name) {
  const folders = [...process.env.PATH.split(delimiter), 'build/tools'];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  assert.ok(found, `${name} is missing: ./dev test sets it up`);
  return found;
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server'],
    timeout: patienceMs,
  });

/**
 * Opens a server's dashboard for `body`. The page may not throw, break its security policy, or ask anything of another
 * address.
 */
export async function withDashboard(browser, server, options, body) {
  const address = `http://127.0.0.1:${server.telemetryPort}/`;
  const page = await browser.newPage(options);
  const problems = [];
  page.setDefaultTimeout(patienceMs);
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('request', (request) => request.url().startsWith(address) || problems.push(request.url()));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load')) problems.push(message.text());
  });
  try {
    await page.goto(address);
    await body(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}
