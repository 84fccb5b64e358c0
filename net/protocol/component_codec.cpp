#include "net/protocol/component_codec.hpp"

#include <algorithm>

#include "net/protocol/component_ids.hpp"
#include "net/protocol/frame_writer.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::net {
namespace {

constexpr std::string_view game_namespace = "minecraft:";

/// By the component type's id.
const std::vector<const ComponentRule*>& rules_by_type() {
  static const auto table = [] {
    std::vector<const ComponentRule*> rules;
    for (std::int32_t type = 0; !name_of(ComponentType{type}).empty(); ++type) {
      const auto name = std::string(game_namespace).append(name_of(ComponentType{type}));
      const auto rule = std::ranges::find(component_rules(), name, &ComponentRule::name);
      rules.push_back(rule != component_rules().end() ? &*rule : nullptr);
    }
    return rules;
  }();
  return table;
}

std::int32_t number_in(const nbt::Tag& tag) {
  return static_cast<std::int32_t>(whole_number(tag).value());
}

std::int32_t id_in(const ComponentRule& rule, std::string_view name) {
  return data::registry_id(rule.registry, name).value();
}

std::string name_in(const ComponentRule& rule, std::int64_t id) {
  const data::Registry& registry = *data::find_registry(rule.registry);
  if (id < 0 || static_cast<std::size_t>(id) >= registry.size()) {
    throw MalformedData("an item component names an unknown id");
  }
  return std::string(game_namespace).append(registry.name_of(static_cast<std::size_t>(id)));
}

void write_lines(PacketWriter& out, const nbt::List& lines) {
  out.count(lines.size());
  for (const nbt::Tag& line : lines) {
    nbt::write(out, line);
  }
}

void write_enchantments(PacketWriter& out, const ComponentRule& rule, const nbt::Compound& levels) {
  out.count(levels.entries().size());
  for (const nbt::Entry& level : levels.entries()) {
    out.varint(id_in(rule, level.name));
    out.varint(number_in(level.tag));
  }
}

void write_potion(PacketWriter& out, const ComponentRule& rule, const nbt::Tag& value) {
  const auto* contents = value.as<nbt::Compound>();
  const auto* potion = contents != nullptr ? contents->get<std::string>("potion") : value.as<std::string>();
  out.boolean(potion != nullptr);
  if (potion != nullptr) {
    out.varint(id_in(rule, *potion));
  }
  out.boolean(false);  // No colour,
  out.count(0);        // effects
  out.boolean(false);  // or name of its own.
}

void write_fireworks(PacketWriter& out, const nbt::Compound& fireworks) {
  const nbt::Tag* duration = fireworks.find("flight_duration");
  out.varint(duration != nullptr ? number_in(*duration) : 0);
  out.count(0);  // No explosions.
}

void expect_absent(ByteReader& in) {
  if (in.get<std::uint8_t>() != 0) {
    throw MalformedData("an item component has a part that is not supported");
  }
}

std::string read_choice(ByteReader& in, const ComponentRule& rule) {
  const auto id = static_cast<std::size_t>(in.varint());
  if (id >= rule.choices.size()) {
    throw MalformedData("an item component names an unknown choice");
  }
  return std::string(rule.choices[id]);
}

nbt::List read_lines(ByteReader& in) {
  nbt::List lines;
  for (std::int32_t left = in.varint(); left > 0; --left) {
    lines.push_back(nbt::read(in));
  }
  return lines;
}

nbt::Compound read_enchantments(ByteReader& in, const ComponentRule& rule) {
  nbt::Compound levels;
  for (std::int32_t left = in.varint(); left > 0; --left) {
    std::string name = name_in(rule, in.varint());
    levels.set(std::move(name), {in.varint()});
  }
  return levels;
}

nbt::Compound read_potion(ByteReader& in, const ComponentRule& rule) {
  nbt::Compound contents;
  if (in.get<bool>()) {
    contents.set("potion", {name_in(rule, in.varint())});
  }
  expect_absent(in);  // Colour.
  expect_absent(in);  // Effects.
  expect_absent(in);  // Name.
  return contents;
}

nbt::Compound read_fireworks(ByteReader& in) {
  nbt::Compound fireworks;
  if (const std::int32_t duration = in.varint(); duration != 0) {
    fireworks.set("flight_duration", {static_cast<std::int8_t>(duration)});
  }
  expect_absent(in);  // Explosions.
  return fireworks;
}

}  // namespace

const ComponentRule* rule_of_component_type(std::int32_t type) {
  return type >= 0 && type < std::ssize(rules_by_type()) ? rules_by_type()[type] : nullptr;
}

void write_component(ByteWriter& out, ValidComponent component) {
  const ComponentRule& rule = *component.rule;
  const nbt::Tag& value = *component.value;
  PacketWriter packet(out.buffer());
  packet.count(std::ranges::find(rules_by_type(), &rule) - rules_by_type().begin());
  switch (rule.form) {
    case ComponentForm::marker:
      return;
    case ComponentForm::flag:
    case ComponentForm::number:
      return packet.varint(number_in(value));
    case ComponentForm::color:
      return packet.put<std::int32_t>(number_in(value));
    case ComponentForm::choice:
      return packet.count(std::ranges::find(rule.choices, *value.as<std::string>()) - rule.choices.begin());
    case ComponentForm::data:
    case ComponentForm::text:
      return nbt::write(packet, value);
    case ComponentForm::lines:
      return write_lines(packet, *value.as<nbt::List>());
    case ComponentForm::enchantments:
      return write_enchantments(packet, rule, *value.as<nbt::Compound>());
    case ComponentForm::potion:
      return write_potion(packet, rule, value);
    case ComponentForm::fireworks:
      return write_fireworks(packet, *value.as<nbt::Compound>());
    case ComponentForm::variant:
      // Zero would announce an entry spelt out in place.
      return packet.varint(id_in(rule, *value.as<std::string>()) + 1);
  }
}

nbt::Tag read_component(ByteReader& in, const ComponentRule& rule) {
  switch (rule.form) {
    case ComponentForm::marker:
      break;
    case ComponentForm::flag:
      return {static_cast<std::int8_t>(in.get<bool>())};
    case ComponentForm::number:
      return {in.varint()};
    case ComponentForm::color:
      return {in.get<std::int32_t>()};
    case ComponentForm::choice:
      return {read_choice(in, rule)};
    case ComponentForm::data:
    case ComponentForm::text:
      return nbt::read(in);
    case ComponentForm::lines:
      return {read_lines(in)};
    case ComponentForm::enchantments:
      return {read_enchantments(in, rule)};
    case ComponentForm::potion:
      return {read_potion(in, rule)};
    case ComponentForm::fireworks:
      return {read_fireworks(in)};
    case ComponentForm::variant:
      return {name_in(rule, std::int64_t{in.varint()} - 1)};
  }
  return {nbt::Compound()};
}

}  // namespace orrery::net
