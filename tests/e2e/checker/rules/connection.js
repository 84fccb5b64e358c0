// The status exchange, the login, keep-alives and the end of a connection.
import { createPublicKey } from 'node:crypto';
import { Fault, need, needWithin } from '../fault.js';
import { game } from '../game.js';
import { checkText, messageOf } from '../text.js';

/** They are due every 15 s and the client gives up after 30 s. The rest is for a busy machine. */
const maxKeepAliveGapMs = 25_000;

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Fault(`not JSON: ${text}`);
  }
}

function checkStatus({ response }) {
  const { version, players, description } = parseJson(response);
  need(version?.protocol === game.version.version && version.name, 'the status lacks the version');
  need(Number.isInteger(players?.max) && Number.isInteger(players.online), 'the status lacks the player counts');
  checkText(description);
}

function checkEncryptionRequest({ serverId, publicKey }) {
  needWithin(serverId.length, 0, 20, 'the length of the server id');
  try {
    createPublicKey({ key: publicKey, format: 'der', type: 'spki' });
  } catch {
    throw new Fault('the public key is not in X.509 form');
  }
}

export function connection(view, nowMs) {
  let lastKeepAliveMs;
  let pingTime;

  const keptAlive = () => {
    lastKeepAliveMs = nowMs();
  };
  const overdue = () => nowMs() - lastKeepAliveMs > maxKeepAliveGapMs;
  const end = (reason) => {
    view.farewell = messageOf(reason);
    checkText(reason);
  };

  return {
    any(key) {
      need(!view.farewell, 'a packet follows the disconnection');
      if (!overdue()) return;
      keptAlive();
      need(false, `no keep-alive for ${maxKeepAliveGapMs} ms before this ${key}`);
    },
    owed: () => (overdue() ? ['a keep-alive'] : []),
    'status.server_info': checkStatus,
    'sent.status.ping'({ time }) {
      pingTime = time;
    },
    'status.ping': ({ time }) => need(time === pingTime, 'the pong does not echo the ping'),
    'login.encryption_begin': checkEncryptionRequest,
    'login.success'({ uuid, username }) {
      view.self.uuid = uuid;
      keptAlive();
      needWithin(username.length, 1, 16, 'the length of a name');
    },
    'configuration.keep_alive': keptAlive,
    keep_alive: keptAlive,
    'login.disconnect': ({ reason }) => end(parseJson(reason)),
    'configuration.disconnect': ({ reason }) => end(reason),
    kick_disconnect: ({ reason }) => end(reason),
  };
}
