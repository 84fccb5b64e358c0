#include "worlds/commands/parsing/selector.hpp"

#include <algorithm>

#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/selector_options.hpp"

namespace orrery::commands {
namespace {

constexpr std::size_t longest_name = 16;
constexpr std::string_view selector_letters = "aenprs";

Selector read_name_or_uuid(Reader& reader) {
  const std::size_t start = reader.position();
  const std::string name = reader.string();
  if (const auto uuid = parse_uuid(name)) {
    return {.filter = {.uuid = uuid}, .limit = 1};
  }
  if (name.empty() || name.size() > longest_name) {
    reader.fail("argument.entity.invalid", start);
  }
  return {.player_name = name, .filter = {.players_only = true}, .limit = 1};
}

Selector selector_for(char letter) {
  switch (letter) {
    case 'a':
      return {.filter = {.players_only = true}};
    case 'e':
      return {.filter = {.alive_only = true}};
    case 'n':
      return {.filter = {.alive_only = true}, .sort = EntitySort::nearest, .limit = 1};
    case 'p':
      return {.filter = {.players_only = true}, .sort = EntitySort::nearest, .limit = 1};
    case 'r':
      return {.filter = {.players_only = true}, .sort = EntitySort::random, .limit = 1};
    default:
      return self_selector();
  }
}

bool at_selector(const Reader& reader) {
  return reader.peek() == '@' && selector_letters.find(reader.peek(1)) != std::string_view::npos;
}

Selector read_limited(Reader& reader, properties::EntityLimits limits) {
  const std::size_t start = reader.position();
  Selector selector = read_selector(reader);
  if (limits.single && selector.limit != 1) {
    reader.fail(limits.players_only ? "argument.player.toomany" : "argument.entity.toomany", start);
  }
  if (limits.players_only && !selector.filter.players_only && !selector.self && !selector.filter.uuid) {
    reader.fail("argument.player.entities", start);
  }
  selector.filter.players_only |= limits.players_only;
  return selector;
}

std::vector<std::string> suggest_targets(const KnownNames& names) {
  std::vector<std::string> targets(names.players.begin(), names.players.end());
  for (const char letter : selector_letters) {
    targets.push_back({'@', letter});
  }
  return targets;
}

ArgumentType selector_type(properties::EntityLimits limits) {
  return {{"minecraft:entity", limits}, [=](Reader& reader) { return read_limited(reader, limits); }, suggest_targets};
}

Selector read_profiles(Reader& reader) {
  if (reader.peek() == '@') {
    return read_limited(reader, {.players_only = true});
  }
  const std::size_t start = reader.position();
  const std::string_view name = reader.token();
  if (name.empty() || name.size() > longest_name ||
      std::any_of(name.begin(), name.end(), [](char letter) { return letter <= ' ' || letter > '~'; })) {
    reader.fail("argument.player.unknown", start);
  }
  return {.player_name = std::string(name)};
}

Message read_message(Reader& reader) {
  const std::string_view text = reader.rest();
  const auto length = text.size() - std::count_if(text.begin(), text.end(), continues_character);
  if (length > limits::message_characters) {
    reader.fail("argument.message.too_long", reader.position(),
                {std::to_string(length), std::to_string(limits::message_characters)});
  }
  Message message;
  while (!reader.at_end()) {
    if (reader.allows_selectors() && at_selector(reader)) {
      message.parts.emplace_back(read_selector(reader));
    } else {
      message.parts.emplace_back(std::string(reader.take(reader.rest().find('@', 1))));
    }
  }
  return message;
}

}  // namespace

Selector read_selector(Reader& reader) {
  if (reader.peek() != '@') {
    return read_name_or_uuid(reader);
  }
  if (!reader.allows_selectors()) {
    reader.fail("argument.entity.selector.not_allowed", reader.position());
  }
  if (!at_selector(reader)) {
    const std::size_t start = reader.position();
    const std::string_view written = reader.token();
    reader.fail(written.size() > 1 ? "argument.entity.selector.unknown" : "argument.entity.selector.missing", start,
                {written});
    return {};
  }
  Selector selector = selector_for(reader.take(2).back());
  if (reader.skip('[')) {
    read_selector_options(reader, selector);
  }
  return selector;
}

ArgumentType entities_type() {
  return selector_type({});
}

ArgumentType entity_type() {
  return selector_type({.single = true});
}

ArgumentType players_type() {
  return selector_type({.players_only = true});
}

ArgumentType player_type() {
  return selector_type({.single = true, .players_only = true});
}

ArgumentType profiles_type() {
  return {{"minecraft:game_profile"}, read_profiles, suggest_targets};
}

ArgumentType message_type() {
  return {{"minecraft:message"}, read_message};
}

}  // namespace orrery::commands
