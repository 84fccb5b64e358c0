// The numbers of the wire format, as header-only enums.
import { header, identifier } from './cpp.js';
import { entities, read, withoutNamespace } from './source.js';

/** @typedef {Record<string, string>} Mappings Names by number. */

/** The first mapper in a type of the protocol's description. @param {any} type @returns {Mappings} */
function mappingsIn(type) {
  const found = /"mappings":(\{[^}]*\})/.exec(JSON.stringify(type));
  if (!found) throw new Error(`no mapper in ${JSON.stringify(type).slice(0, 80)}`);
  return JSON.parse(found[1]);
}

/** An enum, and `name_of` for it, which is empty for an unknown id. @param {string} type @param {Mappings} mappings */
function namedEnum(type, mappings) {
  const entries = Object.entries(mappings).map(([id, name]) => ({ id: Number(id), name: withoutNamespace(name) }));
  return [
    `enum class ${type} : std::int32_t {`,
    ...entries.map(({ id, name }) => `  ${identifier(name)} = ${id},`),
    '};',
    `constexpr std::string_view name_of(${type} id) {  // NOLINT(readability-function-size)`,
    '  switch (id) {',
    ...entries.map(({ name }) => `    case ${type}::${identifier(name)}: return "${name}";`),
    '  }',
    '  return {};',
    '}',
  ].join('\n');
}

/** @param {any} protocol */
function packetEnums(protocol) {
  const phases = {
    Handshake: 'handshaking',
    Status: 'status',
    Login: 'login',
    Configuration: 'configuration',
    Play: 'play',
  };
  return Object.entries(phases).flatMap(([phase, key]) => [
    namedEnum(`${phase}ToServer`, mappingsIn(protocol[key].toServer.types.packet)),
    ...(phase === 'Handshake' ? [] : [namedEnum(`${phase}ToClient`, mappingsIn(protocol[key].toClient.types.packet))]),
  ]);
}

function metadataIndexes() {
  return entities.map(({ name, metadataKeys }) => {
    const indexes = metadataKeys.map((key, index) => `${key} = ${index}`);
    return `namespace metadata_index::${name} {\ninline constexpr std::uint8_t ${indexes.join(', ')};\n}`;
  });
}

export function protocolFiles() {
  const protocol = read('protocol');
  const version = read('version');
  const protocolHeader = (/** @type {string[]} */ ...parts) =>
    header(['<cstdint>', '<string_view>'], 'orrery::net', parts);
  return {
    'net/protocol/command_parser_ids.hpp': protocolHeader(
      namedEnum('CommandParser', mappingsIn(protocol.types.command_node)),
    ),
    'net/protocol/component_ids.hpp': protocolHeader(
      namedEnum('ComponentType', mappingsIn(protocol.types.SlotComponentType)),
    ),
    'net/protocol/metadata_ids.hpp': protocolHeader(
      namedEnum('MetadataType', mappingsIn(protocol.types.entityMetadataEntry)),
      ...metadataIndexes(),
    ),
    'net/protocol/packet_ids.hpp': protocolHeader(
      `inline constexpr std::int32_t protocol_number = ${version.version};`,
      `inline constexpr std::string_view version_name = "${version.minecraftVersion}";`,
      ...packetEnums(protocol),
    ),
  };
}
