#include "net/protocol/command_packets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "net/protocol/command_parser_ids.hpp"
#include "net/protocol/effect_packets.hpp"
#include "net/protocol/frame_writer.hpp"
#include "net/protocol/packet_ids.hpp"
#include "net/protocol/packet_reader.hpp"
#include "runtime/base/overloaded.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::net {
namespace {

namespace properties = commands::properties;
using commands::TreeNode;

/// The entity events from this one up stand for the levels from 0 up.
constexpr int level_zero_event = 24;

/// The first of `flags` is the lowest bit.
std::uint8_t bits_of(std::initializer_list<bool> flags) {
  unsigned bits = 0;
  unsigned place = 0;
  for (const bool flag : flags) {
    bits |= static_cast<unsigned>(flag) << place++;
  }
  return static_cast<std::uint8_t>(bits);
}

std::int32_t parser_id(std::string_view name) {
  constexpr std::string_view prefix = "minecraft:";
  if (name.starts_with(prefix)) {
    name.remove_prefix(prefix.size());
  }
  // The one parser that the generated table does not call by the game's name.
  if (name == "nbt_compound_tag") {
    return static_cast<std::int32_t>(CommandParser::nbt);
  }
  for (std::int32_t id = 0;; ++id) {
    const std::string_view known = name_of(static_cast<CommandParser>(id));
    if (known.empty()) {
      throw std::logic_error(std::string("the protocol has no command parser named ").append(name));
    }
    if (known == name) {
      return id;
    }
  }
}

template <class Number>
void write_bounds(PacketWriter& packet, std::optional<Number> min, std::optional<Number> max) {
  packet.put<std::uint8_t>(bits_of({min.has_value(), max.has_value()}));
  for (const auto& bound : {min, max}) {
    if (bound) {
      packet.put<Number>(*bound);
    }
  }
}

void write_parser(PacketWriter& packet, const commands::ParserSpec& parser) {
  packet.varint(parser_id(parser.name));
  const Overloaded write_properties{
      [](std::monostate) {},
      [&](const properties::IntegerBounds& bounds) { write_bounds(packet, bounds.min, bounds.max); },
      [&](const properties::FloatBounds& bounds) { write_bounds(packet, bounds.min, bounds.max); },
      [&](properties::HolderLimits limits) { packet.put<std::uint8_t>(bits_of({limits.multiple})); },
      [&](properties::NoBounds) { packet.put<std::uint8_t>(0); },
      [&](properties::StringKind kind) { packet.varint(static_cast<std::int32_t>(kind)); },
      [&](properties::EntityLimits limits) { packet.put<std::uint8_t>(bits_of({limits.single, limits.players_only})); },
      [&](properties::MinimumTicks ticks) { packet.put<std::int32_t>(ticks.min); },
      [&](const properties::Registry& registry) { packet.identifier(registry.name); },
  };
  std::visit(write_properties, parser.properties);
}

void write_node(PacketWriter& packet, const TreeNode& node) {
  const bool is_argument = node.kind == TreeNode::Kind::argument;
  const bool asks_server = is_argument && node.asks_server;
  packet.put<std::uint8_t>(bits_of({node.kind == TreeNode::Kind::literal, is_argument, node.executable,
                                    node.redirect.has_value(), asks_server, node.restricted}));
  packet.count(node.children.size());
  for (const std::int32_t child : node.children) {
    packet.varint(child);
  }
  if (node.redirect) {
    packet.varint(*node.redirect);
  }
  if (node.kind != TreeNode::Kind::root) {
    packet.string(node.name);
  }
  if (is_argument) {
    write_parser(packet, node.parser);
  }
  if (asks_server) {
    packet.identifier("ask_server");
  }
}

}  // namespace

void write_permission_level(Bytes& out, std::int32_t wire_id, int level) {
  write_status(out, wire_id,
               static_cast<EntityStatus>(level_zero_event + std::clamp(level, 0, highest_permission_level)));
}

void write_command_tree(Bytes& out, const std::vector<TreeNode>& tree) {
  write_frame(out, PlayToClient::declare_commands, [&tree](PacketWriter& packet) {
    packet.count(tree.size());
    for (const TreeNode& node : tree) {
      write_node(packet, node);
    }
    packet.varint(0);  // The root's place.
  });
}

void write_completions(Bytes& out, const from_client::CompletionRequest& request,
                       const commands::Completions& completions) {
  write_frame(out, PlayToClient::tab_complete, [&](PacketWriter& packet) {
    packet.varint(request.id);
    packet.count(utf16_length(request.line.substr(0, completions.start)).value_or(0));
    packet.count(utf16_length(request.line.substr(completions.start, completions.length)).value_or(0));
    packet.count(completions.matches.size());
    for (const std::string& match : completions.matches) {
      packet.string(match);
      packet.boolean(false);  // No tooltip.
    }
  });
}

}  // namespace orrery::net
