const patienceMs = 6000;

/** The server answered, but not with what was asked for. */
export class Refusal extends Error {
  /** @param {number} status @param {string} reason */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

export class Silence extends Error {}

/** It lasts as long as the tab. @param {string} token */
export const keepToken = (token) => sessionStorage.setItem('token', token);
export const hasToken = () => sessionStorage.getItem('token') !== null;

/**
 * @param {string} path
 * @param {Record<string, string | number>} [query]
 * @returns {Promise<any>}
 */
export async function get(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  // No real token has other characters, and they would make `fetch` throw.
  const token = sessionStorage.getItem('token')?.replace(/[^!-~]/g, '?');
  const silence = () => Promise.reject(new Silence());
  const response = await fetch(`api/${path}?${search}`, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(patienceMs),
  }).catch(silence);
  const text = await response.text().catch(silence);
  if (!response.ok) throw new Refusal(response.status, text.trim());
  return JSON.parse(text);
}

/** @param {string} name @param {string} [part] */
export const worldPath = (name, part) => `worlds/${encodeURIComponent(name)}${part ? `/${part}` : ''}`;

/**
 * Runs `work` again and again while the page is in view, never twice at once.
 * @param {number} pauseMs
 * @param {() => Promise<void>} work
 * @returns {() => void} Cuts the pause short.
 */
export function repeat(pauseMs, work) {
  let timer = 0;
  let busy = false;
  let hurried = false;
  async function run() {
    hurried = busy;
    if (busy) return;
    clearTimeout(timer);
    busy = true;
    try {
      if (!document.hidden) await work();
    } finally {
      busy = false;
      timer = setTimeout(run, hurried ? 0 : pauseMs);
    }
  }
  timer = setTimeout(run);
  return run;
}
