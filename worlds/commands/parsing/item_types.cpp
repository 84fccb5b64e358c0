#include "worlds/commands/parsing/item_types.hpp"

#include "worlds/commands/filters.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::commands {
namespace {

using Components = std::shared_ptr<const nbt::Compound>;

/// `item` is none for a filter, which keeps values that equal a default.
Result<Components, Text> make_components(std::optional<Item> item, const std::vector<nbt::Entry>& written) {
  nbt::Compound components;
  for (const nbt::Entry& entry : written) {
    const bool removes = entry.name.starts_with('!');
    const std::string name = with_namespace(std::string_view(entry.name).substr(removes ? 1 : 0));
    if (components.find(name) != nullptr || components.find('!' + name) != nullptr) {
      return translate("arguments.item.component.repeated", {literal(name)});
    }
    components.set(removes ? '!' + name : name, entry.tag);
  }
  const auto malformed = [](std::string why) {
    return translate("arguments.item.malformed", {literal(std::move(why))});
  };
  if (!item) {
    const auto canonical = canonical_components(item, components);
    if (!canonical) {
      return malformed(canonical.error().message);
    }
    return written.empty() ? Components{} : std::make_shared<const nbt::Compound>(*canonical);
  }
  const auto stack = make_stack(*item, 1, components);
  if (!stack) {
    return malformed(stack.error().message);
  }
  if (max_damage_of(*stack) > 0 && max_stack_size_of(*stack) > 1) {
    return malformed("an item cannot both wear out and stack");
  }
  return stack->components;
}

Components read_components(Reader& reader, std::optional<Item> item) {
  if (!reader.skip('[')) {
    return nullptr;
  }
  reader.skip_spaces();
  const std::size_t start = reader.position();
  std::vector<nbt::Entry> written;
  while (!reader.at_end() && reader.peek() != ']') {
    if (reader.skip('!')) {
      written.push_back({'!' + std::string(reader.id()), {nbt::Compound()}});
    } else {
      std::string name(reader.id());
      reader.skip_spaces();
      reader.expect('=');
      reader.skip_spaces();
      written.push_back({std::move(name), read_snbt(reader)});
    }
    if (!reader.skip_padded(',')) {
      break;
    }
  }
  reader.expect(']');
  const auto components = make_components(item, written);
  if (!components) {
    reader.fail(components.error(), start);
    return nullptr;
  }
  return *components;
}

Item read_item(Reader& reader) {
  const std::size_t start = reader.position();
  if (reader.peek() == '#') {
    reader.fail("argument.item.tag.disallowed", start);
  }
  const std::string_view id = reader.id();
  const auto item = data::find_item(id);
  if (!item) {
    reader.fail("argument.item.id.invalid", start, {with_namespace(id)});
  }
  return item.value_or(Item::air);
}

ItemFilter read_item_filter(Reader& reader) {
  const std::size_t start = reader.position();
  ItemFilter filter;
  if (reader.skip('#')) {
    const std::string_view id = reader.id();
    if (const auto tag = data::find_tag("item", id)) {
      filter.any_of = members_of<Item>(tag->members);
    } else {
      reader.fail("arguments.item.tag.unknown", start, {with_namespace(id)});
    }
  } else if (!reader.skip('*')) {
    filter.any_of = {read_item(reader)};
  }
  filter.components = read_components(reader, std::nullopt);
  return filter;
}

}  // namespace

ArgumentType item_type() {
  return {{"minecraft:item_stack"},
          [](Reader& reader) {
            const Item item = read_item(reader);
            return ItemStack{item, 1, read_components(reader, item)};
          },
          entries_of("item")};
}

ArgumentType item_filter_type() {
  return {{"minecraft:item_predicate"}, read_item_filter, entries_of("item")};
}

Result<ItemStack, Text> stack_from_argument(const nbt::Compound& tags) {
  ItemStack stack;
  double count = 1;
  std::vector<nbt::Entry> components;
  for (const auto& [name, tag] : tags.entries()) {
    if (const auto* id = tag.as<std::string>(); id != nullptr && name == "id") {
      stack.item = data::find_item(*id).value_or(Item::air);
      if (stack.item == Item::air) {
        return translate("argument.item.id.invalid", {literal(with_namespace(*id))});
      }
    } else if (const auto amount = nbt::number(tag); amount >= 1 && name == "count") {
      count = *amount;
    } else if (const auto* written = tag.as<nbt::Compound>(); written != nullptr && name == "components") {
      components = written->entries();
    } else {
      return translate("arguments.item.malformed", {literal(name + " is not a valid id, count or components")});
    }
  }
  if (stack.item == Item::air) {
    return translate("arguments.item.malformed", {literal("it has no id")});
  }
  const auto made = make_components(stack.item, components);
  if (!made) {
    return made.error();
  }
  stack.components = *made;
  if (const int most = max_stack_size_of(stack); count > most) {
    return translate("arguments.item.overstacked",
                     {translate(data::translation_key(stack.item)), literal(std::to_string(most))});
  }
  return stack.with_count(static_cast<std::int32_t>(count));
}

}  // namespace orrery::commands
