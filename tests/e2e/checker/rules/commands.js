// The command tree and completions.
import { need, needDistinct, needWithin } from '../fault.js';
import { builtIn, plain } from '../game.js';

const [rootNode, literalNode, argumentNode] = [0, 1, 2];
const suggestionSources = ['ask_server', 'available_sounds', 'summonable_entities'];

/** The client builds a node only after those that it leads to, and disconnects if that cannot be done. */
function needNoCycle(nodes, successorsOf, what) {
  const done = new Set();
  const visit = (index, path) => {
    need(!path.includes(index), `the ${what} form a cycle`);
    if (done.has(index)) return;
    successorsOf(nodes[index]).forEach((next) => visit(next, [...path, index]));
    done.add(index);
  };
  nodes.forEach((_, index) => visit(index, []));
}

const redirectsOf = ({ redirectNode }) => (redirectNode === undefined ? [] : [redirectNode]);

export function commands(view) {
  /** The text of each unanswered request, by its id. */
  const asked = new Map();

  function checkArgument({ name, parser, properties, suggestionType = 'ask_server' }) {
    need(suggestionSources.includes(plain(suggestionType)), `${name} has unknown suggestions ${suggestionType}`);
    // The client never looks up the registry of a bare key.
    const registry = !parser.endsWith('_key') && properties?.registry && plain(properties.registry);
    need(!registry || builtIn.has(registry) || view.registries.has(registry), `unknown registry ${registry}`);
  }

  function checkNode({ flags, children, extraNodeData: data }, nodes) {
    const names = children.map((child) => nodes[child].extraNodeData?.name);
    need(!names.includes(undefined), 'a root is the child of a node');
    needDistinct(names, 'the child');
    needWithin(flags.command_node_type, rootNode, argumentNode, 'the type of a node');
    if (flags.command_node_type === rootNode) return;
    need(flags.has_command || flags.has_redirect_node || children.length > 0, `${data.name} leads nowhere`);
    need(!flags.has_redirect_node || children.length === 0, `${data.name} has both a redirect and children`);
    if (flags.command_node_type === literalNode) need(/^\S+$/.test(data.name), `"${data.name}" cannot be typed`);
    else checkArgument(data);
  }

  return {
    declare_commands({ nodes, rootIndex }) {
      const indexes = [rootIndex, ...nodes.flatMap((node) => [...node.children, ...redirectsOf(node)])];
      indexes.forEach((index) => needWithin(index, 0, nodes.length - 1, 'the index of a node'));
      need(nodes[rootIndex].flags.command_node_type === rootNode, 'the root is not of the root type');
      needNoCycle(nodes, ({ children }) => children, 'children');
      needNoCycle(nodes, redirectsOf, 'redirects');
      nodes.forEach((node) => checkNode(node, nodes));
      view.commands = nodes[rootIndex].children.map((child) => nodes[child].extraNodeData.name).sort();
    },
    'sent.tab_complete': ({ transactionId = 0, text }) => asked.set(transactionId, text),
    tab_complete({ transactionId, start, length }) {
      const text = asked.get(transactionId);
      need(asked.delete(transactionId), `completion ${transactionId} was not asked for`);
      need(start >= 0 && length >= 0 && start + length <= text.length, 'a completion lies outside the typed text');
    },
  };
}
