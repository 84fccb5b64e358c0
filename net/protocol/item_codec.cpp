#include "net/protocol/item_codec.hpp"

#include "net/protocol/component_codec.hpp"
#include "worlds/data/counts.hpp"

namespace orrery::net {
namespace {

/// The game has about 110 component types, and its own codec stops here too.
constexpr std::int32_t max_components_per_stack = 256;
/// Every enchantment at once fits.
constexpr std::size_t max_shown_component_bytes = 256;

Item read_item(ByteReader& in) {
  const auto id = static_cast<std::uint32_t>(in.varint());
  if (id >= data::item_count) {
    throw MalformedData("a stack holds an unknown item");
  }
  return static_cast<Item>(id);
}

std::int32_t read_component_count(ByteReader& in) {
  const std::int32_t count = in.varint();
  if (count < 0 || count > max_components_per_stack) {
    throw MalformedData("a stack has too many components");
  }
  return count;
}

void skip_removed_components(ByteReader& in, std::int32_t count) {
  for (; count > 0; --count) {
    in.varint();
  }
}

/// Adds the next component to `components` if Orrery can read it. Its length is known, so the rest is safe either way.
void read_untrusted_component(ByteReader& in, nbt::Compound& components) {
  const ComponentRule* rule = rule_of_component_type(in.varint());
  ByteReader body(in.raw(static_cast<std::uint32_t>(in.varint())));
  if (rule == nullptr || body.remaining() > max_component_bytes) {
    return;
  }
  try {
    nbt::Tag value = read_component(body, *rule);
    if (body.remaining() == 0) {
      components.set(std::string(rule->name), std::move(value));
    }
  } catch (const MalformedData&) {
    components.erase(rule->name);
  }
}

std::vector<ValidComponent> components_of(const ItemStack& stack) {
  return stack.components ? valid_components(*stack.components) : std::vector<ValidComponent>();
}

void write_slot_with(ByteWriter& out, const ItemStack& stack, const std::vector<ValidComponent>& components) {
  out.varint(stack.count);
  if (stack.empty()) {
    return;
  }
  out.varint(static_cast<std::int32_t>(stack.item));
  out.varint(static_cast<std::int32_t>(components.size()));
  out.varint(0);  // None is removed.
  for (const ValidComponent& component : components) {
    write_component(out, component);
  }
}

}  // namespace

void write_slot(ByteWriter& out, const ItemStack& stack) {
  write_slot_with(out, stack, components_of(stack));
}

void write_slot_for_show(ByteWriter& out, const ItemStack& stack) {
  std::vector<ValidComponent> components = components_of(stack);
  std::erase_if(components, [](const ValidComponent& component) {
    Bytes encoded;
    ByteWriter writer(encoded);
    write_component(writer, component);
    return encoded.size() > max_shown_component_bytes;
  });
  write_slot_with(out, stack, components);
}

UntrustedSlot read_untrusted_slot(ByteReader& in) {
  const std::int32_t count = in.varint();
  if (count <= 0) {
    return {};
  }
  ItemStack stack{.item = read_item(in)};
  const std::int32_t added = read_component_count(in);
  const std::int32_t removed = read_component_count(in);
  nbt::Compound received;
  for (std::int32_t index = 0; index < added; ++index) {
    read_untrusted_component(in, received);
  }
  skip_removed_components(in, removed);

  nbt::Compound kept;
  for (const ValidComponent& component : valid_components(received)) {
    kept.set(std::string(component.rule->name), *component.value);
  }
  const bool whole = removed == 0 && std::ssize(kept.entries()) == added;
  if (!kept.entries().empty()) {
    stack.components = std::make_shared<const nbt::Compound>(std::move(kept));
  }
  return {stack.with_count(count), whole};
}

HashedSlot read_hashed_slot(ByteReader& in) {
  if (!in.get<bool>()) {
    return {};
  }
  const HashedSlot slot{.item = read_item(in), .count = in.varint()};
  for (std::int32_t left = read_component_count(in); left > 0; --left) {
    in.varint();
    in.get<std::int32_t>();
  }
  skip_removed_components(in, read_component_count(in));
  return slot.item != Item::air && slot.count > 0 ? slot : HashedSlot{};
}

}  // namespace orrery::net
