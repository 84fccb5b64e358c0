#include "net/protocol/item_codec.hpp"

#include <algorithm>

#include "net/protocol/component_codec.hpp"
#include "net/protocol/component_ids.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/names.hpp"

namespace orrery::net {
namespace {

/// The game has about 110 component types, and its own codec stops here too.
constexpr std::int32_t max_components_per_stack = 256;
/// Every enchantment at once fits.
constexpr std::size_t max_shown_component_bytes = 256;
/// A head's skin, with its signature, fits too.
constexpr std::size_t max_shown_stack_bytes = 2048;
/// What a stack keeps of its components when the stack around it is too large.
constexpr std::size_t max_trimmed_inner_bytes = 512;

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

/// Adds the next component to `components` if it is sound and fits. Its length is known, so the rest is safe either
/// way.
bool read_untrusted_component(ByteReader& in, Item item, nbt::Compound& components, std::size_t& bytes_left) {
  const std::int32_t type = in.varint();
  PacketReader body(in.raw(static_cast<std::uint32_t>(in.varint())));
  if (body.remaining() > bytes_left) {
    return false;
  }
  // What is read and then refused counts too, so that one packet costs a bounded time.
  bytes_left -= body.remaining();
  try {
    const std::string name = with_namespace(component_name(type));
    nbt::Tag value = read_component(body, name);
    const auto canonical = canonical_components(item, nbt::Compound({{name, std::move(value)}}));
    if (!canonical || body.remaining() != 0 ||
        nbt::most_encoded_bytes(components) + nbt::most_encoded_bytes(*canonical) > max_component_bytes) {
      return false;
    }
    for (const nbt::Entry& entry : canonical->entries()) {
      components.set(entry.name, entry.tag);
    }
    return true;
  } catch (const MalformedData&) {
    return false;
  }
}

bool read_untrusted_removal(ByteReader& in, nbt::Compound& components) {
  const std::string_view name = name_of(ComponentType{in.varint()});
  const schema::Shape* shape = find_component_shape(name);
  if (shape == nullptr || shape->kind == schema::Shape::Kind::nothing) {
    return false;
  }
  components.erase(with_namespace(name));
  components.set('!' + with_namespace(name), {nbt::Compound()});
  return true;
}

nbt::Compound trimmed_inner_stack(const nbt::Compound& stack) {
  const auto* components = stack.get<nbt::Compound>("components");
  nbt::Compound small;
  for (std::size_t index = 0; components != nullptr && index < components->entries().size(); ++index) {
    const auto& [name, value] = components->entries()[index];
    if (nbt::most_encoded_bytes(small) + nbt::most_encoded_bytes(value) <= max_trimmed_inner_bytes) {
      small.set(name, value);
    }
  }
  nbt::Compound trimmed({{"components", {std::move(small)}}});
  for (const char* const name : {"id", "count"}) {
    if (const nbt::Tag* field = stack.find(name)) {
      trimmed.set(name, *field);
    }
  }
  return trimmed;
}

/// A container's or a bundle's stacks, each without its large components. Its tooltip then still says what it holds.
nbt::List trimmed_inner_stacks(const nbt::List& stacks) {
  nbt::List trimmed;
  for (const nbt::Tag& element : stacks) {
    const auto* fields = element.as<nbt::Compound>();
    const auto* placed = fields != nullptr ? fields->get<nbt::Compound>("item") : nullptr;
    if (placed != nullptr && fields->find("slot") != nullptr) {
      trimmed.push_back({nbt::Compound({{"item", {trimmed_inner_stack(*placed)}}, {"slot", *fields->find("slot")}})});
    } else if (fields != nullptr) {
      trimmed.push_back({trimmed_inner_stack(*fields)});
    }
  }
  return trimmed;
}

/// The type and the value. Empty for a component that is too large, or that a client would refuse.
Bytes encode_component(const nbt::Entry& component, std::size_t limit_bytes) {
  const auto& [name, value] = component;
  // NBT spells out the names that the wire gives as ids.
  constexpr std::size_t most_shrinking = 16;
  const std::size_t saved_bytes = nbt::most_encoded_bytes(value);
  const bool trims = saved_bytes > std::min(limit_bytes, max_component_bytes) && value.as<nbt::List>() != nullptr &&
                     (name == "minecraft:container" || name == "minecraft:bundle_contents");
  if (!trims && saved_bytes > limit_bytes * most_shrinking) {
    return {};
  }
  const auto canonical = trims ? canonical_component(name, {trimmed_inner_stacks(*value.as<nbt::List>())})
                               : canonical_component(name, value);
  Bytes encoded;
  if (canonical) {
    PacketWriter out(encoded);
    out.varint(component_type(name));
    write_component(out, name, *canonical);
  }
  return encoded.size() <= limit_bytes ? encoded : Bytes();
}

void write_limited_slot(ByteWriter& out, const ItemStack& stack, std::size_t limit_bytes, bool for_show) {
  out.varint(stack.count);
  if (stack.empty()) {
    return;
  }
  std::vector<Bytes> added;
  std::vector<std::int32_t> removed;
  for (const nbt::Entry& component :
       stack.components ? std::span(stack.components->entries()) : std::span<const nbt::Entry>()) {
    const bool may_be_large = !for_show || component.name == "minecraft:profile";
    if (!component.name.starts_with('!')) {
      added.push_back(encode_component(component, may_be_large ? limit_bytes : max_shown_component_bytes));
    } else if (find_component_shape(component.name.substr(1)) != nullptr) {
      removed.push_back(component_type(component.name.substr(1)));
    }
  }
  std::erase(added, Bytes());
  std::size_t bytes = 0;
  for (const Bytes& component : added) {
    bytes += component.size();
  }
  while (bytes > limit_bytes) {
    const auto largest = std::ranges::max_element(added, {}, &Bytes::size);
    bytes -= largest->size();
    added.erase(largest);
  }
  out.varint(static_cast<std::int32_t>(stack.item));
  out.varint(static_cast<std::int32_t>(added.size()));
  out.varint(static_cast<std::int32_t>(removed.size()));
  for (const Bytes& component : added) {
    out.raw(component);
  }
  for (const std::int32_t type : removed) {
    out.varint(type);
  }
}

}  // namespace

void write_slot(ByteWriter& out, const ItemStack& stack, std::size_t limit_bytes) {
  write_limited_slot(out, stack, limit_bytes, false);
}

void write_slot_for_show(ByteWriter& out, const ItemStack& stack) {
  write_limited_slot(out, stack, max_shown_stack_bytes, true);
}

void write_item_cost(ByteWriter& out, const ItemStack& cost) {
  std::vector<Bytes> required;
  if (cost.components) {
    for (const nbt::Entry& component : cost.components->entries()) {
      required.push_back(encode_component(component, max_shown_component_bytes));
    }
  }
  std::erase(required, Bytes());
  out.varint(static_cast<std::int32_t>(cost.item));
  out.varint(cost.count);
  out.varint(static_cast<std::int32_t>(required.size()));
  for (const Bytes& component : required) {
    out.raw(component);
  }
}

UntrustedSlot read_untrusted_slot(ByteReader& in) {
  const std::int32_t count = in.varint();
  if (count <= 0) {
    return {};
  }
  ItemStack stack{.item = read_item(in)};
  const std::int32_t added = read_component_count(in);
  const std::int32_t removed = read_component_count(in);
  nbt::Compound components;
  std::size_t bytes_left = max_component_bytes;
  bool whole = true;
  for (std::int32_t index = 0; index < added; ++index) {
    whole = read_untrusted_component(in, stack.item, components, bytes_left) && whole;
  }
  for (std::int32_t index = 0; index < removed; ++index) {
    whole = read_untrusted_removal(in, components) && whole;
  }
  if (!components.entries().empty()) {
    stack.components = std::make_shared<const nbt::Compound>(std::move(components));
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
  for (std::int32_t left = read_component_count(in); left > 0; --left) {
    in.varint();
  }
  return slot.item != Item::air && slot.count > 0 ? slot : HashedSlot{};
}

}  // namespace orrery::net
