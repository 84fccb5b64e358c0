// What follows each login and respawn, until the client can leave its loading screen.
import { need, needIdentifier, needWithin } from '../fault.js';
import { plain } from '../game.js';

const steps = [
  'abilities',
  'spawn_position',
  'position',
  'level_chunks_load_start',
  'update_view_position',
  'map_chunk',
];
/** The client makes a new player each time, and knows none of this until it is told. */
const forgotten = ['update_health', 'window_items'];
export const gameModes = ['survival', 'creative', 'adventure', 'spectator'];

export function entering(view) {
  let awaited = [];
  const unsent = new Set();

  function reach(step) {
    const index = awaited.indexOf(step);
    if (index < 0) return;
    const [skipped] = awaited.splice(0, index + 1);
    need(index === 0, `${step} comes before ${skipped}`);
  }

  function enter({ dimension, name, gamemode }) {
    const type = view.entry('dimension_type', dimension);
    need(type, `unknown dimension type ${dimension}`);
    const { min_y: minY, height, has_skylight: hasSky } = type.value;
    // The client keeps its level, with the chunks and entities in it, unless the name changes.
    const sameLevel = view.world?.name === plain(name);
    if (!sameLevel) {
      view.world = { name: plain(name), type: type.name, minY, height, hasSky: Boolean(hasSky) };
      view.chunks.clear();
      view.entities.clear();
    }
    Object.assign(view, { gameMode: gamemode, health: undefined, permissionLevel: 0 });
    view.self.position = undefined;
    awaited = steps.slice(0, sameLevel ? -1 : undefined);
    forgotten.forEach((packet) => unsent.add(packet));
    needIdentifier(name);
    need(view.world.type === type.name, `${name} changes its dimension type`);
  }

  return {
    any(key) {
      unsent.delete(key);
      need(view.world || key.includes('.') || ['login', 'keep_alive', 'kick_disconnect'].includes(key), 'no login yet');
      reach(key);
    },
    owed() {
      const groundless = view.self.position && !view.columnAt(view.self.position);
      return [...awaited, ...unsent, ...(groundless ? ["the player's own chunk"] : [])];
    },
    login({ entityId, worldNames, viewDistance, worldState }) {
      need(!view.world, 'a second login');
      view.self.id = entityId;
      view.viewDistance = viewDistance;
      unsent.add('update_time').add('declare_commands');
      enter(worldState);
      worldNames.forEach(needIdentifier);
      needWithin(viewDistance, 2, 32, 'the view distance');
    },
    respawn: ({ worldState }) => enter(worldState),
    spawn_position: ({ globalPos }) => needIdentifier(globalPos.dimensionName),
    position(packet) {
      const along = (axis) => packet[axis] + (packet.flags[axis] ? view.self.position[axis] : 0);
      view.self.position = { x: along('x'), y: along('y'), z: along('z') };
    },
    'sent.position': ({ x, y, z }) => Object.assign(view.self.position ?? {}, { x, y, z }),
    'sent.position_look': ({ x, y, z }) => Object.assign(view.self.position ?? {}, { x, y, z }),
    game_state_change({ reason, gameMode }) {
      reach(reason);
      if (reason !== 'change_game_mode') return;
      need(gameMode in gameModes, `unknown game mode ${gameMode}`);
      view.gameMode = gameModes[gameMode];
    },
    update_health({ health }) {
      view.health = health;
    },
  };
}
