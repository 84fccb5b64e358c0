import { clickModes } from './player.js';
import { at } from './scenario.js';

const things = ['stone', 'glass', 'glowstone', 'chest', 'oak_slab', 'torch', 'oak_door', 'iron_helmet'];

/** What a player may do in one turn. None waits for an effect, so that the effects overlap. */
export function movesOf({ below, around, pick }, names, worlds) {
  const near = ({ view: { self } }) => at(Math.floor(self.position.x) + around(3), below(3) - 1, around(3));
  const order = (command) => (player) => player.send('chat_command', { command: command() });
  const spot = () => `${around(3)} -60 ${around(3)}`;
  return [
    (player) => player.moveTo({ ...player.view.self.position, x: player.view.self.position.x + around(20) / 7 }),
    (player) => player.sneak(below(2) === 1),
    (player) => player.select(below(3)),
    (player) => player.say('hello'),
    (player) => player.conjure(36 + below(3), pick(things), 1),
    (player) => player.useOn(near(player)),
    (player) => player.useOn(near(player)),
    (player) => player.dig('start', near(player).offset(0, 1, 0)),
    (player) => player.handle(pick(['dropOne', 'dropStack'])),
    (player) => player.sendClick(below(45), { mode: pick(Object.keys(clickModes)), button: below(2) }),
    (player) => player.closeWindow(),
    order(() => `world tp ${pick(names)} ${pick(worlds)}`),
    order(() => `tp ${pick(names)} ${around(60)} -60 0`),
    order(() => `tp ${pick(names)} ${pick(names)}`),
    order(() => `gamemode ${pick(['creative', 'creative', 'survival', 'spectator'])} ${pick(names)}`),
    order(() => `fill ${spot()} ${spot()} ${pick(['air', 'glowstone', 'chest'])}`),
    order(() => `summon pig ${spot()}`),
    order(() => `execute in ${pick(worlds)} run tp @e[type=!player,limit=2] ${spot()}`),
    order(() => `kill @e[limit=1,sort=random]`),
  ];
}

export async function revive(player) {
  if (player.view.health === 0) player.send('client_command', { actionId: 'perform_respawn' });
  await player.until(() => player.view.self.position);
}
