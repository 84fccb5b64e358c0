import { game, plain } from './game.js';

export const inventorySize = 46;
export const chunkKey = (x, z) => `${x},${z}`;

/** A slot as tests write it: "3 stone", or null if it is empty. */
export const describeStack = (stack) =>
  stack?.itemCount ? `${stack.itemCount} ${game.items[stack.itemId]?.name}` : null;

/** What the official client would believe by now. The rules keep it; tests read it. */
export class View {
  /** Lists of `{name, value}` by registry, and sets of names by tag by registry. */
  registries = new Map();
  tags = new Map();
  /** `{name, properties, gameMode, listed}` by UUID. */
  players = new Map();
  /** `{id, uuid, kind, position, metadata, equipment, vehicle, passengers}` by id, without the client's own player. */
  entities = new Map();
  chunks = new Map();
  /** `{text, keys, component}`, oldest first. */
  messages = [];
  self = { id: undefined, uuid: undefined, kind: 'player', position: undefined, metadata: {}, equipment: [] };
  /** `{name, type, minY, height, hasSky}`. */
  world;
  viewDistance;
  gameMode;
  health;
  food;
  level;
  /** Amplifiers by name. */
  effects = new Map();
  permissionLevel = 0;
  timeOfDay;
  /** The names of the commands on offer. */
  commands = [];
  inventory = Array(inventorySize).fill(null);
  cursor = null;
  selected = 0;
  /** `{id, slots, properties, hint}`: the open menu's own slots, and the result of the recipe that it shows faintly. */
  window;
  /** The result of each recipe in the book, by its id. */
  recipes = new Map();
  /** `{title, scores}`, with the scores by holder. */
  sidebar;
  /** `{title, prefix, suffix, members}` by name, and `{title, progress}` by UUID. */
  teams = new Map();
  bossBars = new Map();
  title;
  /** Why the server ended the connection, as a message. */
  farewell;

  entry(registry, id) {
    return this.registries.get(registry)?.[id];
  }

  tagged(registry, tag) {
    return this.tags.get(registry)?.get(plain(tag));
  }

  columnAt({ x, z }) {
    return this.chunks.get(chunkKey(Math.floor(x) >> 4, Math.floor(z) >> 4));
  }

  stateAt(at) {
    return this.columnAt(at)?.stateAt(at.x, at.y - this.world.minY, at.z);
  }

  blockAt(at) {
    return this.stateAt(at)?.name;
  }

  lightAt(kind, at) {
    return this.columnAt(at)?.lightAt(kind, at.x, at.y - this.world.minY, at.z);
  }

  all(kind) {
    return [...this.entities.values()].filter((entity) => entity.kind === kind);
  }

  listed(name) {
    return [...this.players.values()].find((player) => player.name === name && player.listed);
  }

  playerEntity(name) {
    return this.all('player').find(({ uuid }) => this.players.get(uuid)?.name === name);
  }

  /** The stacks that lie in the world, sorted. */
  get drops() {
    const stacks = this.all('item').map(({ metadata }) => describeStack(metadata.item));
    return stacks.sort();
  }

  /** The stacks in the inventory, in the order of its slots. */
  get carried() {
    return this.inventory.filter(Boolean);
  }
}
