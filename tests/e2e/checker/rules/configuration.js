// The order of the configuration, and the registries.
import { need, needDistinct, needIdentifier } from '../fault.js';
import { corePack, plain } from '../game.js';
import { Reader } from '../reader.js';

const steps = [
  'sent.login.login_acknowledged',
  'configuration.custom_payload',
  'configuration.select_known_packs',
  'sent.configuration.select_known_packs',
  'configuration.feature_flags',
  'configuration.registry_data',
  'configuration.tags',
  'configuration.finish_configuration',
  'sent.configuration.finish_configuration',
  'login',
];
const releases = ['26.1', '26.1.1', '26.1.2'];

const isCore = ({ namespace, id, version }) => namespace === 'minecraft' && id === 'core' && releases.includes(version);

function checkEntry(registry, { key, value }, packIsShared) {
  needIdentifier(key);
  const original = corePack.get(registry).get(plain(key));
  if (value === undefined) {
    need(packIsShared && original, `${key} has no NBT, and the client has no pack with it`);
    return { name: plain(key), value: original };
  }
  const missing = Object.keys(original ?? {}).filter((field) => !(field in value));
  need(missing.length === 0, `${key} lacks ${missing}`);
  return { name: plain(key), value };
}

export function configuration(view) {
  let last = -1;
  let offered = [];
  let packIsShared = false;

  const checks = {
    'configuration.custom_payload'({ channel, data }) {
      need(channel === 'minecraft:brand', `${channel} stands in place of the brand`);
      const reader = new Reader(data);
      reader.string();
      reader.finish('the brand');
    },
    'configuration.select_known_packs'({ packs }) {
      offered = packs.filter(isCore).map(({ version }) => version);
    },
    'sent.configuration.select_known_packs'({ packs }) {
      packIsShared = packs.some((pack) => isCore(pack) && offered.includes(pack.version));
    },
    'configuration.feature_flags': ({ features }) =>
      need(features.map(plain).includes('vanilla'), 'the vanilla feature is off'),
    'configuration.registry_data'({ id, entries }) {
      const registry = plain(id);
      need(corePack.has(registry), `unknown registry ${id}`);
      need(!view.registries.has(registry), `registry ${id} comes twice`);
      const checked = entries.map((entry) => checkEntry(registry, entry, packIsShared));
      view.registries.set(registry, checked);
      const names = checked.map(({ name }) => name);
      needDistinct(names, 'entry');
      // The client looks many entries up by name, for instance to give items their default components.
      for (const name of corePack.get(registry).keys()) need(names.includes(name), `${id} lacks ${name}`);
    },
    'configuration.finish_configuration'() {
      for (const registry of corePack.keys()) need(view.registries.has(registry), `registry ${registry} is missing`);
    },
  };

  const inTurn = (step, index) => (fields) => {
    const previous = last;
    last = index;
    checks[step]?.(fields);
    const repeats = index === previous && step === 'configuration.registry_data';
    need(repeats || index === previous + 1 || step.startsWith('sent.'), `out of order: ${steps[previous + 1]} is next`);
  };

  return Object.fromEntries(steps.map((step, index) => [step, inTurn(step, index)]));
}
