import { parseArgs } from 'node:util';

const numbers = {
  runs: { fallback: 3, least: 1, meaning: 'alternating runs, of which the median is shown' },
  seconds: { fallback: 20, least: 3, meaning: 'the length of a hold' },
  'warm-up': { fallback: 60, least: 1, meaning: "the seconds of Minestom's warm-up" },
  seed: { fallback: 1, least: 0, meaning: "the first run's seed, for terrain, mobs and clients" },
  scale: { fallback: 1, least: 0.001, isFraction: true, meaning: 'multiplies every size; goals are judged only at 1' },
};

function usage(names) {
  return [
    'usage: ./dev bench [PATTERN] [OPTION]...',
    ...Object.entries(numbers).map(
      ([name, { fallback, meaning }]) => `  ${`--${name} ${fallback}`.padEnd(17)}${meaning}`,
    ),
    '  --no-peer        leaves Minestom out',
    '  --cases PROGRAM  a Google Benchmark program, whose matching cases run last',
    'PATTERN is a regular expression. The workloads are:',
    `  ${names.join(' ')}`,
  ].join('\n');
}

function numberIn(values, name) {
  const { fallback, least, isFraction } = numbers[name];
  const value = Number(values[name] ?? fallback);
  if (value >= least && (isFraction ? Number.isFinite(value) : Number.isInteger(value))) return value;
  throw new Error(`--${name} takes a ${isFraction ? '' : 'whole '}number from ${least}`);
}

/** Exits on a mistake, or after the help. */
export function readOptions(workloadNames) {
  const texts = Object.fromEntries([...Object.keys(numbers), 'cases'].map((name) => [name, { type: 'string' }]));
  const options = { ...texts, 'no-peer': { type: 'boolean' }, help: { type: 'boolean' } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (values.help) {
      console.log(usage(workloadNames));
      process.exit(0);
    }
    if (positionals.length > 1) throw new Error("there can be only one pattern; join several as in 'join|fill'");
    const sizes = Object.fromEntries(Object.keys(numbers).map((name) => [name, numberIn(values, name)]));
    const pattern = new RegExp(positionals[0] ?? '.');
    return { ...values, ...sizes, pattern };
  } catch (error) {
    console.error(`bench: ${error.message}\n${usage(workloadNames)}`);
    return process.exit(2);
  }
}
