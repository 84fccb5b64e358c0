// Text components, as decoded from NBT or JSON.
import { need } from './fault.js';
import { game } from './game.js';

const colors = new Set(
  `black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green aqua red light_purple yellow
  white`.split(/\s+/),
);
const contents = ['text', 'translate', 'keybind', 'score', 'selector', 'nbt', 'object'];
const clickFields = {
  open_url: 'url',
  run_command: 'command',
  suggest_command: 'command',
  change_page: 'page',
  copy_to_clipboard: 'value',
};
const hoverFields = { show_text: 'value', show_item: 'id', show_entity: 'uuid' };
const placeholder = /%(?:(\d+)\$)?([s%])/g;

const isString = (value) => typeof value === 'string';
const isFlag = (value) => [0, 1, false, true].includes(value);
/** The client's chat box takes no section sign and no control character. */
const isTypable = (text) => [...text].every((character) => character >= ' ' && !'\u007f§'.includes(character));

const fieldChecks = {
  ...Object.fromEntries(contents.map((name) => [name, () => true])),
  ...Object.fromEntries(['text', 'translate', 'fallback', 'insertion', 'font', 'type'].map((name) => [name, isString])),
  ...Object.fromEntries(['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated'].map((name) => [name, isFlag])),
  color: (color) => colors.has(color) || /^#[0-9a-fA-F]{6}$/.test(color),
  with: Array.isArray,
  extra: (extra) => Array.isArray(extra) && extra.length > 0,
  click_event: (event) => clickFields[event.action] in event && isTypable(event.command ?? ''),
  hover_event: (event) => hoverFields[event.action] in event,
};

function format(key, argumentAt) {
  let next = 0;
  const fill = (_, position, kind) => (kind === '%' ? '%' : argumentAt(position ? position - 1 : next++));
  return game.language[key].replace(placeholder, fill);
}

export function checkText(text) {
  if (isString(text)) return;
  need(typeof text === 'object', `${text} is not a text component`);
  if (Array.isArray(text)) {
    need(text.length > 0, 'a text component is an empty list');
    text.forEach(checkText);
    return;
  }
  const hasContent = contents.some((name) => name in text);
  need(hasContent, 'a text component has no content');
  for (const [name, value] of Object.entries(text)) {
    need(fieldChecks[name]?.(value), `a text component has a bad field "${name}"`);
  }
  if ('translate' in text && !('fallback' in text)) {
    need(text.translate in game.language, `unknown translation key ${text.translate}`);
    format(text.translate, (index) => need(text.with?.[index] !== undefined, `${text.translate} lacks an argument`));
  }
  const nested = [text.with ?? [], text.extra ?? [], text.hover_event?.value ?? [], text.hover_event?.name ?? []];
  const components = nested.flat().filter((part) => typeof part === 'object');
  components.forEach(checkText);
}

/** What an English client shows. */
function render(text) {
  if (typeof text !== 'object') return String(text);
  if (Array.isArray(text)) return text.map(render).join('');
  const translated = text.translate in game.language && format(text.translate, (index) => render(text.with?.[index]));
  return (text.text ?? (translated || text.fallback || text.translate)) + render(text.extra ?? []);
}

/** Every translation key in a component, outermost first. */
function keysOf(text) {
  if (typeof text !== 'object') return [];
  if (Array.isArray(text)) return text.flatMap(keysOf);
  return [text.translate ?? [], keysOf(text.with ?? []), keysOf(text.extra ?? [])].flat();
}

export const messageOf = (component) => ({ text: render(component), keys: keysOf(component), component });
