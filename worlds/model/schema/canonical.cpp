#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/format/utf8.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/names.hpp"
#include "worlds/model/schema/builders.hpp"

namespace orrery::schema {
namespace {

[[noreturn]] void must_be(std::string_view expected) {
  throw Misfit(fmt::format(" must be {}", expected));
}

template <class T>
const T& expect(const nbt::Tag& value, std::string_view expected) {
  const T* found = value.as<T>();
  if (found == nullptr) {
    must_be(expected);
  }
  return *found;
}

template <class T>
T or_misfit(Result<T> result) {
  if (!result) {
    throw Misfit(": " + result.error().message);
  }
  return std::move(*result);
}

nbt::Tag canonical_member(std::string_view name, const Shape& shape, const nbt::Tag& value) {
  try {
    return canonical(shape, value);
  } catch (const Misfit& misfit) {
    throw Misfit(fmt::format(".{}{}", printable(name.substr(0, 64)), misfit.what()));
  }
}

std::int32_t whole_within(const nbt::Tag& value, double min, double max) {
  const auto number = nbt::whole_number(value);
  if (!number || static_cast<double>(*number) < min || static_cast<double>(*number) > max) {
    must_be(fmt::format("a whole number from {:.0f} to {:.0f}", min, max));
  }
  return static_cast<std::int32_t>(*number);
}

std::int8_t unsigned_byte(const Shape& shape, const nbt::Tag& value) {
  const auto* byte = value.as<std::int8_t>();
  const nbt::Tag widened = byte != nullptr ? nbt::Tag{std::int32_t{static_cast<std::uint8_t>(*byte)}} : value;
  return static_cast<std::int8_t>(whole_within(widened, shape.min, shape.max));
}

double real_within(const nbt::Tag& value, double min, double max) {
  const auto number = nbt::number(value);
  if (!number || std::isnan(*number) || *number < min || *number > max) {
    must_be(fmt::format("a number from {:g} to {:g}", min, max));
  }
  return *number;
}

/// Arrays count as lists.
nbt::List elements_of(const nbt::Tag& value) {
  nbt::List elements;
  const auto append = [&](const auto* numbers) {
    for (std::size_t index = 0; numbers != nullptr && index < numbers->size(); ++index) {
      elements.push_back({(*numbers)[index]});
    }
    return numbers != nullptr;
  };
  return append(value.as<nbt::IntArray>()) || append(value.as<nbt::ByteArray>()) ? elements
                                                                                 : expect<nbt::List>(value, "a list");
}

nbt::IntArray integers(const nbt::Tag& value, double min_length, double max_length) {
  nbt::IntArray numbers;
  for (const nbt::Tag& element : elements_of(value)) {
    numbers.push_back(whole_within(element, -any_int - 1, any_int));
  }
  if (const auto length = static_cast<double>(numbers.size()); length < min_length || length > max_length) {
    must_be(fmt::format("from {} to {} whole numbers", min_length, max_length));
  }
  return numbers;
}

const std::string& short_string(const nbt::Tag& value, double max) {
  const auto& text = expect<std::string>(value, "a string");
  const auto units = utf16_length(text);
  if (!units || static_cast<double>(*units) > max || text.size() > nbt::always_fitting_string_bytes) {
    must_be(fmt::format("at most {} characters and {} bytes of UTF-8", max, nbt::always_fitting_string_bytes));
  }
  return text;
}

std::string identifier(const nbt::Tag& value) {
  const std::string& name = short_string(value, most_characters);
  if (!is_identifier(name)) {
    must_be("a name such as minecraft:stone");
  }
  return with_namespace(name.starts_with(':') ? name.substr(1) : name);
}

const Field& chosen(const Shape& shape, const nbt::Tag* value) {
  const auto* name = value != nullptr ? value->as<std::string>() : nullptr;
  const Field* field = name != nullptr ? find_field(shape, *name) : nullptr;
  if (field == nullptr) {
    const std::string example = fmt::format("a name such as {}", shape.fields.front().name);
    must_be(shape.key.empty() ? example : fmt::format("a compound whose {} is {}", shape.key, example));
  }
  return *field;
}

std::string entry_name(std::string_view registry, const nbt::Tag* value) {
  const auto* name = value != nullptr ? value->as<std::string>() : nullptr;
  if (name == nullptr || !data::registry_id(registry, *name)) {
    must_be(fmt::format("a known {}", registry));
  }
  return with_namespace(*name);
}

nbt::Tag set_of_entries(std::string_view registry, const nbt::Tag& value) {
  const auto* name = value.as<std::string>();
  if (name != nullptr && name->starts_with('#')) {
    if (!data::find_tag(registry, name->substr(1))) {
      must_be(fmt::format("a known {} tag", registry));
    }
    return {'#' + with_namespace(name->substr(1))};
  }
  if (name != nullptr) {
    return {entry_name(registry, &value)};
  }
  nbt::Tag names = canonical(list(entry(registry), INT16_MAX), value);
  return names.as<nbt::List>()->size() == 1 ? names.as<nbt::List>()->front() : names;
}

/// For a value that a client reads as one tag.
nbt::Tag sendable(nbt::Tag value) {
  if (!nbt::is_sendable(value)) {
    must_be("small enough for a client to read, and hold no NaN");
  }
  return value;
}

nbt::Tag data_with_id(std::string_view registry, const nbt::Tag& value) {
  nbt::Compound fields = expect<nbt::Compound>(value, "a compound");
  const nbt::Tag* id = fields.find("id");
  fields.set("id", canonical_member("id", entry(registry), id != nullptr ? *id : nbt::Tag()));
  return sendable({std::move(fields)});
}

nbt::List list_of(const Shape& shape, const nbt::Tag& value) {
  nbt::List elements = elements_of(value);
  if (static_cast<double>(elements.size()) > shape.max) {
    must_be(shape.max > 0 ? fmt::format("a list of at most {}", shape.max) : "empty: it is not supported");
  }
  for (nbt::Tag& element : elements) {
    element = canonical(shape.fields[0].shape, element);
  }
  return elements;
}

nbt::Compound map_of(const Shape& shape, const nbt::Tag& value) {
  std::vector<nbt::Entry> entries;
  for (const auto& [name, member] : expect<nbt::Compound>(value, "a compound").entries()) {
    entries.push_back({std::get<std::string>(canonical_member(name, shape.fields[0].shape, {name}).value),
                       canonical_member(name, shape.fields[1].shape, member)});
  }
  return entries;
}

/// Like the game, it passes over fields that it does not know.
nbt::Compound record_of(const Shape& shape, const nbt::Tag& value) {
  const auto& given = expect<nbt::Compound>(value, "a compound");
  nbt::Compound kept;
  for (const Field& field : shape.fields) {
    if (const nbt::Tag* member = given.find(field.name)) {
      if (nbt::Tag checked = canonical_member(field.name, field.shape, *member); checked != field.fallback) {
        kept.set(std::string(field.name), std::move(checked));
      }
    } else if (!field.optional && !field.fallback) {
      throw Misfit(fmt::format(" lacks {}", field.name));
    }
  }
  return kept;
}

nbt::Compound variant_of(const Shape& shape, const nbt::Tag& value) {
  const Field& which = chosen(shape, expect<nbt::Compound>(value, "a compound").find(shape.key));
  auto fields = std::get<nbt::Compound>(canonical(which.shape, value).value);
  fields.set(std::string(shape.key), {std::string(which.name)});
  return fields;
}

nbt::List slots_of(const nbt::Tag& value) {
  static const Shape placed =
      list(record({required("slot", whole(0, max_container_slots - 1)), required("item", plain(Kind::stack))}),
           max_container_slots);
  std::map<std::int32_t, nbt::Tag> by_slot;
  for (nbt::Tag& element : list_of(placed, value)) {
    const std::int32_t slot = *element.as<nbt::Compound>()->get<std::int32_t>("slot");
    by_slot[slot] = std::move(element);
  }
  nbt::List ascending;
  for (auto& [slot, element] : by_slot) {
    ascending.push_back(std::move(element));
  }
  return ascending;
}

std::optional<nbt::Tag> canonical_number(const Shape& shape, const nbt::Tag& value) {
  constexpr double any_double = std::numeric_limits<double>::max();
  switch (shape.kind) {
    case Kind::flag:
      return {{static_cast<std::int8_t>(whole_within(value, 0, 1))}};
    case Kind::byte:
      return {{unsigned_byte(shape, value)}};
    case Kind::number:
      return {{whole_within(value, shape.min, shape.max)}};
    case Kind::color:
      return {{whole_within(value, -any_int - 1, any_int)}};
    case Kind::seed:
      return {{value.as<std::int64_t>() != nullptr ? *value.as<std::int64_t>()
                                                   : std::int64_t{whole_within(value, -any_int - 1, any_int)}}};
    // Adding zero turns -0 into 0.
    case Kind::real:
      return {{static_cast<float>(real_within(value, shape.min, shape.max)) + 0.0F}};
    case Kind::wide_real:
      return {{real_within(value, -any_double, any_double) + 0.0}};
    case Kind::integers:
      return {{integers(value, shape.min, shape.max)}};
    case Kind::position:
      return {{integers(value, 3, 3)}};
    default:
      return std::nullopt;
  }
}

nbt::Tag canonical_by_kind(const Shape& shape, const nbt::Tag& value) {
  const bool is_string = value.as<std::string>() != nullptr;
  switch (shape.kind) {
    case Kind::string:
      return {short_string(value, shape.max)};
    case Kind::identifier:
      return {identifier(value)};
    case Kind::choice:
      return {std::string(chosen(shape, &value).name)};
    case Kind::entry:
      return {entry_name(shape.key, &value)};
    case Kind::holder:
      return is_string ? nbt::Tag{entry_name(shape.key, &value)} : canonical(shape.fields[0].shape, value);
    case Kind::entry_set:
      return set_of_entries(shape.key, value);
    case Kind::component_name:
      if (find_component_shape(expect<std::string>(value, "a name")) == nullptr) {
        must_be("the name of an item component");
      }
      return {identifier(value)};
    case Kind::text:
      return sendable(to_nbt(or_misfit(text_from_nbt(value))));
    case Kind::data:
      return sendable({expect<nbt::Compound>(value, "a compound")});
    case Kind::typed_data:
      return data_with_id(shape.key, value);
    case Kind::opaque:
      return sendable(canonical(shape.fields[0].shape, value));
    case Kind::list:
      return {list_of(shape, value)};
    case Kind::map:
      return {map_of(shape, value)};
    case Kind::either:
      return canonical(shape.fields[is_string ? 0 : 1].shape, value);
    case Kind::record:
    case Kind::profile:
      return {record_of(shape, value)};
    case Kind::variant:
      return {variant_of(shape, value)};
    case Kind::components:
      return {or_misfit(canonical_components(std::nullopt, expect<nbt::Compound>(value, "a compound")))};
    case Kind::stack:
      return or_misfit(canonical_stack(value));
    case Kind::slots:
      return {slots_of(value)};
    default:
      if (auto number = canonical_number(shape, value)) {
        return std::move(*number);
      }
      throw Misfit(" has a form that is not supported");
  }
}

}  // namespace

nbt::Tag canonical(const Shape& shape, const nbt::Tag& value) {
  nbt::Tag result =
      shape.respell != nullptr ? canonical_by_kind(shape, shape.respell(value)) : canonical_by_kind(shape, value);
  if (shape.test != nullptr && !shape.test(result)) {
    must_be(shape.tested_for);
  }
  return result;
}

const Field* find_field(const Shape& shape, std::string_view name) {
  const auto short_name = [](const Field& field) { return without_namespace(field.name); };
  const auto found = std::ranges::find(shape.fields, without_namespace(name), short_name);
  return found != shape.fields.end() ? &*found : nullptr;
}

}  // namespace orrery::schema
