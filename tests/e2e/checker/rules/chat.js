// Messages from players and from the server.
import { need, needWithin } from '../fault.js';
import { checkText, messageOf } from '../text.js';

const maxMessageLength = 256;

export function chat(view) {
  let nextIndex = 0;
  let mustBeSigned = false;

  function show(component) {
    view.messages.push(messageOf(component));
    checkText(component);
  }

  function showDecorated(type, parts) {
    const decoration = view.entry('chat_type', type.id)?.value.chat;
    need(decoration, `unknown chat type ${type.id}`);
    show({ translate: decoration.translation_key, with: decoration.parameters.map((name) => parts[name]) });
  }

  return {
    login({ enforcesSecureChat }) {
      mustBeSigned = enforcesSecureChat;
    },
    player_chat({ globalIndex, senderUuid, signature, plainMessage, type, ...packet }) {
      const expected = nextIndex++;
      need(globalIndex === expected, `the chat index is ${globalIndex}, not ${expected}`);
      need(view.players.has(senderUuid), `the sender ${senderUuid} has no info entry`);
      need(signature || !mustBeSigned, 'a message is unsigned, though the login promised secure chat');
      needWithin(plainMessage.length, 0, maxMessageLength, 'the length of a message');
      const content = packet.unsignedChatContent ?? plainMessage;
      showDecorated(type, { sender: packet.networkName, target: packet.networkTargetName, content });
    },
    profileless_chat: ({ message, type, name, target }) =>
      showDecorated(type, { sender: name, target, content: message }),
    system_chat: ({ content }) => show(content),
    action_bar: ({ text }) => show(text),
    death_combat_event: ({ message }) => checkText(message),
    server_data: ({ motd }) => checkText(motd),
    playerlist_header: ({ header, footer }) => [header, footer].forEach(checkText),
  };
}
