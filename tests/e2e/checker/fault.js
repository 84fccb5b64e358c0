/** Something that the server sent and that the official client would not take. */
export class Fault extends Error {}

export function need(condition, message) {
  if (!condition) throw new Fault(message);
}

export function needWithin(value, least, most, what) {
  need(value >= least && value <= most, `${what} is ${value}, outside ${least} to ${most}`);
}

export function needDistinct(values, what) {
  const seen = new Set();
  for (const value of values) {
    need(!seen.has(value), `${what} ${value} comes twice`);
    seen.add(value);
  }
}

export function needIdentifier(name) {
  need(/^([a-z0-9_.-]+:)?[a-z0-9_./-]+$/.test(name), `"${name}" is not an identifier`);
}
