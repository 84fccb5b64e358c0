// The name patterns that rule files are written in. See docs/game-data.md.

/** @param {string} text */
export const words = (text) => text.split(/\s+/).filter(Boolean);

/** "{a,b}_c" gives "a_c" and "b_c". Braces may nest. @param {string} pattern @returns {string[]} */
export function expand(pattern) {
  const innermost = /\{([^{}]*)\}/.exec(pattern);
  if (!innermost) return [pattern];
  const [before, after] = [pattern.slice(0, innermost.index), pattern.slice(innermost.index + innermost[0].length)];
  return [...new Set(innermost[1].split(',').flatMap((choice) => expand(before + choice + after)))];
}

/** @param {string[]} names @param {string} pattern */
function matching(names, pattern) {
  return expand(pattern).flatMap((glob) => {
    const expression = new RegExp(`^${glob.replaceAll('*', '.*')}$`);
    const found = glob.includes('*')
      ? names.filter((name) => expression.test(name))
      : names.filter((name) => name === glob);
    if (found.length === 0) throw new Error(`"${glob}" matches nothing`);
    return found;
  });
}

/**
 * The names that a rule selects, in the order that it selects them.
 * @param {string[]} names
 * @param {string} rule
 * @param {(tag: string) => string[]} [membersOf]
 */
export function select(names, rule, membersOf) {
  /** @type {Set<string>} */
  const selected = new Set();
  for (const word of words(rule)) {
    const pattern = word.replace(/^-/, '');
    const found =
      membersOf && pattern.startsWith('#') ? expand(pattern.slice(1)).flatMap(membersOf) : matching(names, pattern);
    for (const name of found) {
      if (pattern === word) selected.add(name);
      else selected.delete(name);
    }
  }
  return selected;
}

/**
 * Gives each name the value of the last rule that selects it.
 * @template T
 * @param {string[]} names
 * @param {[string, T][]} rules
 * @returns {Map<string, T>}
 */
export function assign(names, rules) {
  return new Map(rules.flatMap(([rule, value]) => [...select(names, rule)].map((name) => [name, value])));
}

/** A look-up of ids that fails on an unknown name. @param {string[]} names */
export function idsOf(names) {
  const ids = new Map(names.map((name, id) => [name, id]));
  return (/** @type {string} */ name) => {
    const id = ids.get(name);
    if (id === undefined) throw new Error(`"${name}" names nothing`);
    return id;
  };
}
