#include "worlds/commands/parsing/item_types.hpp"

#include "worlds/commands/filters.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/item_components.hpp"

namespace orrery::commands {
namespace {

using Components = std::shared_ptr<const nbt::Compound>;

Result<Components, Text> make_components(const std::vector<nbt::Entry>& written) {
  nbt::Compound components;
  for (const nbt::Entry& entry : written) {
    const std::string name = with_namespace(entry.name);
    if (components.find(name) != nullptr) {
      return translate("arguments.item.component.repeated", {literal(name)});
    }
    components.set(name, entry.tag);
  }
  if (const auto error = check_components(components)) {
    return translate("arguments.item.malformed", {literal(error->message)});
  }
  return written.empty() ? Components{} : std::make_shared<const nbt::Compound>(std::move(components));
}

Components read_components(Reader& reader) {
  if (!reader.skip('[')) {
    return nullptr;
  }
  reader.skip_spaces();
  const std::size_t start = reader.position();
  std::vector<nbt::Entry> written;
  while (!reader.at_end() && reader.peek() != ']') {
    const std::size_t entry_start = reader.position();
    std::string name(reader.peek() == '!' ? "" : reader.id());
    if (!reader.skip_padded('=')) {
      reader.fail(literal("Only components of the form name=value are supported"), entry_start);
    }
    written.push_back({std::move(name), read_snbt(reader)});
    if (!reader.skip_padded(',')) {
      break;
    }
  }
  reader.expect(']');
  const auto components = make_components(written);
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
  filter.components = read_components(reader);
  return filter;
}

}  // namespace

ArgumentType item_type() {
  return {{"minecraft:item_stack"},
          [](Reader& reader) { return ItemStack{read_item(reader), 1, read_components(reader)}; },
          entries_of("item")};
}

ArgumentType item_filter_type() {
  return {{"minecraft:item_predicate"}, read_item_filter, entries_of("item")};
}

Result<ItemStack, Text> stack_from_argument(const nbt::Compound& tags) {
  ItemStack stack;
  double count = 1;
  for (const auto& [name, tag] : tags.entries()) {
    if (const auto* id = tag.as<std::string>(); id != nullptr && name == "id") {
      stack.item = data::find_item(*id).value_or(Item::air);
      if (stack.item == Item::air) {
        return translate("argument.item.id.invalid", {literal(with_namespace(*id))});
      }
    } else if (const auto amount = number_in(tag); amount >= 1 && name == "count") {
      count = *amount;
    } else if (const auto* written = tag.as<nbt::Compound>(); written != nullptr && name == "components") {
      const auto components = make_components(written->entries());
      if (!components) {
        return components.error();
      }
      stack.components = *components;
    } else {
      return translate("arguments.item.malformed", {literal(name + " is not a valid id, count or components")});
    }
  }
  if (stack.item == Item::air) {
    return translate("arguments.item.malformed", {literal("it has no id")});
  }
  if (const int most = data::max_stack_size(stack.item); count > most) {
    return translate("arguments.item.overstacked",
                     {translate(data::translation_key(stack.item)), literal(std::to_string(most))});
  }
  return stack.with_count(static_cast<std::int32_t>(count));
}

}  // namespace orrery::commands
