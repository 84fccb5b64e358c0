#include "worlds/model/item_data.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/default_components.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/names.hpp"

namespace orrery {
namespace {

int number_or(const ItemStack& stack, std::string_view name, int fallback) {
  const nbt::Tag* tag = component(stack, name);
  return tag != nullptr ? static_cast<int>(nbt::whole_number(*tag).value_or(fallback)) : fallback;
}

template <class T>
const T* component_as(const ItemStack& stack, std::string_view name) {
  const nbt::Tag* tag = component(stack, name);
  return tag != nullptr ? tag->as<T>() : nullptr;
}

std::optional<Text> text_in(const nbt::Tag* tag) {
  if (tag == nullptr) {
    return std::nullopt;
  }
  auto text = text_from_nbt(*tag);
  return text ? std::optional(std::move(*text)) : std::nullopt;
}

std::string_view enchantments_name(const ItemStack& stack) {
  return stack.item == items::enchanted_book ? "stored_enchantments" : "enchantments";
}

ItemStack with_components(ItemStack stack, nbt::Compound components) {
  const bool none = stack.empty() || components.entries().empty();
  stack.components = none ? nullptr : std::make_shared<const nbt::Compound>(std::move(components));
  return stack;
}

nbt::Compound components_but(const ItemStack& stack, std::string_view name) {
  nbt::Compound components = stack.components ? *stack.components : nbt::Compound();
  components.erase(with_namespace(name));
  components.erase('!' + with_namespace(name));
  return components;
}

/// Of a stack that was checked when it was put inside another.
ItemStack inner_stack(const nbt::Compound* fields) {
  const auto* id = fields != nullptr ? fields->get<std::string>("id") : nullptr;
  if (id == nullptr) {
    return {};
  }
  const auto* count = fields->get<std::int32_t>("count");
  const auto* components = fields->get<nbt::Compound>("components");
  const ItemStack stack = ItemStack{data::find_item(*id).value_or(Item::air)}.with_count(count != nullptr ? *count : 1);
  return components != nullptr ? with_components(stack, *components) : stack;
}

}  // namespace

const nbt::Tag* component(const ItemStack& stack, std::string_view name) {
  return stack.components ? find_named(*stack.components, name) : nullptr;
}

bool is_removed(const ItemStack& stack, std::string_view name) {
  return stack.components && std::ranges::any_of(stack.components->entries(), [&](const nbt::Entry& entry) {
           return entry.name.starts_with('!') &&
                  without_namespace(std::string_view(entry.name).substr(1)) == without_namespace(name);
         });
}

ItemStack with_component(ItemStack stack, std::string_view name, const nbt::Tag& value) {
  auto canonical = canonical_component(name, value);
  if (!canonical) {
    throw std::invalid_argument(canonical.error().message);
  }
  nbt::Compound components = components_but(stack, name);
  if (*canonical != default_component(stack.item, name)) {
    components.set(with_namespace(name), std::move(*canonical));
  }
  return with_components(std::move(stack), std::move(components));
}

ItemStack without_component(ItemStack stack, std::string_view name) {
  nbt::Compound components = components_but(stack, name);
  return with_components(std::move(stack), std::move(components));
}

int max_stack_size_of(const ItemStack& stack) {
  return is_removed(stack, "max_stack_size") ? 1 : number_or(stack, "max_stack_size", data::max_stack_size(stack.item));
}

int max_damage_of(const ItemStack& stack) {
  return is_removed(stack, "max_damage") ? 0 : number_or(stack, "max_damage", data::max_durability(stack.item));
}

int damage_of(const ItemStack& stack) {
  return std::max(std::min(number_or(stack, "damage", 0), max_damage_of(stack)), 0);
}

ItemStack with_damage(ItemStack stack, int damage) {
  const int most = max_damage_of(stack);
  return most > 0 ? with_component(std::move(stack), "damage", {std::clamp(damage, 0, most)}) : stack;
}

bool is_unbreakable(const ItemStack& stack) {
  return component(stack, "unbreakable") != nullptr;
}

bool is_damageable(const ItemStack& stack) {
  return max_damage_of(stack) > 0 && !is_unbreakable(stack) && !is_removed(stack, "damage");
}

int repair_cost_of(const ItemStack& stack) {
  return number_or(stack, "repair_cost", 0);
}

ItemStack with_repair_cost(ItemStack stack, int cost) {
  return with_component(std::move(stack), "repair_cost", {std::max(cost, 0)});
}

int enchantment_level(const ItemStack& stack, std::string_view name) {
  const auto* levels = component_as<nbt::Compound>(stack, "enchantments");
  const nbt::Tag* level = levels != nullptr ? find_named(*levels, name) : nullptr;
  return level != nullptr ? static_cast<int>(nbt::whole_number(*level).value_or(0)) : 0;
}

Enchantments enchantments_of(const ItemStack& stack) {
  Enchantments found;
  if (const auto* levels = component_as<nbt::Compound>(stack, enchantments_name(stack))) {
    for (const auto& [name, level] : levels->entries()) {
      found.emplace(without_namespace(name), nbt::whole_number(level).value_or(0));
    }
  }
  return found;
}

ItemStack with_enchantments(ItemStack stack, const Enchantments& levels) {
  nbt::Compound saved;
  for (const auto& [name, level] : levels) {
    if (level > 0) {
      saved.set(with_namespace(name), {std::min(level, max_enchantment_level)});
    }
  }
  const std::string_view name = enchantments_name(stack);
  return with_component(std::move(stack), name, {std::move(saved)});
}

std::optional<Text> custom_name_of(const ItemStack& stack) {
  return text_in(component(stack, "custom_name"));
}

ItemStack with_custom_name(ItemStack stack, const Text& name) {
  return with_component(std::move(stack), "custom_name", to_nbt(name));
}

Text shown_name_of(const ItemStack& stack) {
  if (auto name = custom_name_of(stack)) {
    return std::move(*name);
  }
  const auto* book = component_as<nbt::Compound>(stack, "written_book_content");
  const auto* title = book != nullptr ? book->get<nbt::Compound>("title") : nullptr;
  if (const auto* raw = title != nullptr ? title->get<std::string>("raw") : nullptr; raw != nullptr && !raw->empty()) {
    return literal(*raw);
  }
  return text_in(component(stack, "item_name")).value_or(translate(data::translation_key(stack.item)));
}

Text display_name_of(const ItemStack& stack) {
  Text name = shown_name_of(stack);
  if (component(stack, "custom_name") != nullptr) {
    name.italic = name.italic.value_or(true);
  }
  Text shown = translate("chat.square_brackets", {std::move(name)});
  if (stack.empty()) {
    return shown;
  }
  const bool fits_chat = !stack.components || nbt::most_encoded_bytes(*stack.components) <= max_hovered_component_bytes;
  nbt::Compound hover = to_nbt(fits_chat ? stack.with_count(1) : ItemStack{stack.item, 1});
  hover.set("action", {"show_item"});
  return with_details(std::move(shown), {.hover_subject = std::make_shared<const nbt::Compound>(std::move(hover))});
}

std::optional<std::string_view> potion_of(const ItemStack& stack) {
  const auto* contents = component_as<nbt::Compound>(stack, "potion_contents");
  const auto* potion = contents != nullptr ? contents->get<std::string>("potion") : nullptr;
  return potion != nullptr ? std::optional(without_namespace(*potion)) : std::nullopt;
}

ItemStack with_potion(ItemStack stack, std::string_view potion) {
  return with_component(std::move(stack), "potion_contents", {nbt::Compound({{"potion", {with_namespace(potion)}}})});
}

std::vector<ItemStack> contents_of(const ItemStack& stack, std::size_t slot_count) {
  std::vector<ItemStack> contents(slot_count);
  const auto* held = component_as<nbt::List>(stack, "container");
  for (std::size_t index = 0; held != nullptr && index < held->size(); ++index) {
    const auto* fields = (*held)[index].as<nbt::Compound>();
    const auto* slot = fields != nullptr ? fields->get<std::int32_t>("slot") : nullptr;
    if (slot != nullptr && *slot >= 0 && *slot < max_container_slots) {
      contents.resize(std::max<std::size_t>(contents.size(), *slot + 1));
      contents[*slot] = inner_stack(fields->get<nbt::Compound>("item"));
    }
  }
  return contents;
}

ItemStack with_contents(ItemStack stack, std::span<const ItemStack> contents) {
  nbt::List held;
  for (std::int32_t slot = 0; slot < std::ssize(contents); ++slot) {
    if (!contents[slot].empty()) {
      held.push_back({nbt::Compound({{"item", {to_nbt(contents[slot])}}, {"slot", {slot}}})});
    }
  }
  nbt::Compound components = components_but(stack, "container");
  if (!held.empty()) {
    components.set(with_namespace("container"), {std::move(held)});
  }
  return with_components(std::move(stack), std::move(components));
}

Result<ItemStack> make_stack(Item item, int count, const nbt::Compound& components) {
  auto canonical = canonical_components(item, components);
  if (!canonical) {
    return canonical.error();
  }
  if (nbt::most_encoded_bytes(*canonical) > max_component_bytes) {
    return Error{fmt::format("an item's components may take at most {} KiB", max_component_bytes / 1024)};
  }
  return with_components(ItemStack{item}.with_count(count), std::move(*canonical));
}

nbt::Compound to_nbt(const ItemStack& stack) {
  nbt::Compound fields({{"count", {stack.count}}, {"id", {with_namespace(data::name_of(stack.item))}}});
  if (stack.components) {
    fields.set("components", {*stack.components});
  }
  return fields;
}

Result<ItemStack> stack_from_nbt(const nbt::Tag& tag) {
  const auto canonical = canonical_stack(tag);
  return canonical ? Result<ItemStack>(inner_stack(canonical->as<nbt::Compound>())) : canonical.error();
}

}  // namespace orrery
