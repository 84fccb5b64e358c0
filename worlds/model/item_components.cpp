#include "worlds/model/item_components.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "worlds/data/items.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/default_components.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/schema/builders.hpp"
#include "worlds/model/schema/component_shapes.hpp"

namespace orrery {
namespace {

Error unknown_component(std::string_view name) {
  return {fmt::format("there is no item component '{}'", printable(name.substr(0, 64)))};
}

/// An item's name stands for one of it.
nbt::Tag stack_from_name(const nbt::Tag& value) {
  return value.as<std::string>() != nullptr ? nbt::Tag{nbt::Compound({{"id", value}})} : value;
}

}  // namespace

std::span<const schema::Field> component_shapes() {
  static const auto shapes = [] {
    std::vector<schema::Field> all;
    for (const auto group : {schema::behaviour_components, schema::content_components, schema::variant_components}) {
      std::ranges::move(group(), std::back_inserter(all));
    }
    std::ranges::sort(all, {}, &schema::Field::name);
    return all;
  }();
  return shapes;
}

const schema::Shape* find_component_shape(std::string_view name) {
  name = without_namespace(name);
  const auto shapes = component_shapes();
  const auto found = std::ranges::lower_bound(shapes, name, {}, &schema::Field::name);
  return found != shapes.end() && found->name == name ? &found->shape : nullptr;
}

const nbt::Tag* find_named(const nbt::Compound& compound, std::string_view name) {
  const auto short_name = [](const nbt::Entry& entry) { return without_namespace(entry.name); };
  const auto found = std::ranges::find(compound.entries(), without_namespace(name), short_name);
  return found != compound.entries().end() ? &found->tag : nullptr;
}

Result<nbt::Tag> canonical_component(std::string_view name, const nbt::Tag& value) {
  const schema::Shape* shape = find_component_shape(name);
  if (shape == nullptr) {
    return unknown_component(name);
  }
  try {
    // The canonical form may lie deeper than the spelling that was given.
    if (nbt::nests_within(value, max_component_depth)) {
      if (nbt::Tag canonical = schema::canonical(*shape, value); nbt::nests_within(canonical, max_component_depth)) {
        return canonical;
      }
    }
    return Error{fmt::format("{} is nested more than {} deep", without_namespace(name), max_component_depth)};
  } catch (const schema::Misfit& misfit) {
    return Error{std::string(without_namespace(name)) + misfit.what()};
  }
}

Result<nbt::Compound> canonical_components(std::optional<Item> item, const nbt::Compound& components) {
  nbt::Compound kept;
  for (const auto& [written, value] : components.entries()) {
    const bool removes = written.starts_with('!');
    const std::string name = with_namespace(std::string_view(written).substr(removes ? 1 : 0));
    const schema::Shape* shape = find_component_shape(name);
    if (shape == nullptr || shape->kind == schema::Kind::nothing) {
      return unknown_component(name);
    }
    if (kept.find(name) != nullptr || kept.find('!' + name) != nullptr) {
      return Error{fmt::format("{} is given twice", without_namespace(name))};
    }
    if (removes) {
      kept.set('!' + name, {nbt::Compound()});
      continue;
    }
    auto canonical = canonical_component(name, value);
    if (!canonical) {
      return canonical.error();
    }
    if (!item || *canonical != default_component(*item, name)) {
      kept.set(name, std::move(*canonical));
    }
  }
  return kept;
}

Result<nbt::Tag> canonical_stack(const nbt::Tag& tag) {
  using namespace schema;
  static const Shape outline = respelt(
      record({required("id", entry("item")), defaulted("count", whole(1, largest_stack_size), {1})}), stack_from_name);
  try {
    const auto fields = std::get<nbt::Compound>(canonical(outline, tag).value);
    const auto* count = fields.get<std::int32_t>("count");
    const nbt::Tag none{nbt::Compound()};
    const nbt::Tag* given = tag.as<nbt::Compound>() != nullptr ? tag.as<nbt::Compound>()->find("components") : nullptr;
    const auto* components = (given != nullptr ? *given : none).as<nbt::Compound>();
    if (components == nullptr) {
      return Error{"a stack's components must be a compound"};
    }
    const Item item = data::find_item(*fields.get<std::string>("id")).value_or(Item::air);
    const auto stack = make_stack(item, count != nullptr ? *count : 1, *components);
    if (!stack) {
      return stack.error();
    }
    if (stack->empty() || stack->count > max_stack_size_of(*stack)) {
      return Error{fmt::format("{} does not make a stack of that size", data::name_of(item))};
    }
    return nbt::Tag{to_nbt(*stack)};
  } catch (const Misfit& misfit) {
    return Error{fmt::format("a stack{}", misfit.what())};
  }
}

}  // namespace orrery
