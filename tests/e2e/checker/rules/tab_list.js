// The players' info entries.
import { need, needWithin } from '../fault.js';
import { checkText } from '../text.js';
import { gameModes } from './entering.js';

export function tabList(view) {
  function known(uuid) {
    need(view.players.has(uuid), `no info entry for ${uuid}`);
    return view.players.get(uuid);
  }

  function add(uuid, { name, properties }) {
    // The client would keep the old entry, with its old skin.
    need(!view.players.has(uuid), `a second info entry for ${name}`);
    view.players.set(uuid, { name, properties, gameMode: 'survival', listed: false });
    needWithin(name.length, 1, 16, 'the length of a name');
    needWithin(properties.length, 0, 16, "the number of a profile's properties");
  }

  function update({ uuid, player, gamemode, listed, displayName }) {
    if (player) add(uuid, player);
    const entry = known(uuid);
    if (listed !== undefined) entry.listed = listed === 1;
    if (displayName !== undefined) checkText(displayName);
    if (gamemode === undefined) return;
    need(gamemode in gameModes, `unknown game mode ${gamemode}`);
    entry.gameMode = gameModes[gamemode];
  }

  return {
    // The client asks its own entry whether it is a spectator.
    owed: () =>
      view.players.get(view.self.uuid)?.gameMode === view.gameMode ? [] : [`its own info entry, in ${view.gameMode}`],
    player_info: ({ data }) => data.forEach(update),
    player_remove({ players }) {
      for (const uuid of players) {
        known(uuid);
        view.players.delete(uuid);
      }
    },
  };
}
