#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "worlds/model/nbt.hpp"

/// Describes the values that items and texts hold. One description serves to check a value, to bring it into its one
/// canonical form, and to send and receive it.
namespace orrery::schema {

struct Field;

inline constexpr double any_int = std::numeric_limits<std::int32_t>::max();
inline constexpr double any_float = std::numeric_limits<float>::max();

struct Shape {
  enum class Kind : std::uint8_t {
    nothing,         ///< No value fits.
    flag,            ///< A byte, 0 or 1.
    byte,            ///< Unsigned, in the range.
    number,          ///< An int in the range.
    color,           ///< Any int.
    seed,            ///< Any long.
    real,            ///< A float in the range.
    wide_real,       ///< A finite double.
    integers,        ///< An int array whose length is in the range.
    position,        ///< An int array of three.
    string,          ///< At most `max` characters.
    identifier,      ///< With its namespace.
    choice,          ///< The name of one of the fields.
    entry,           ///< A name in the registry.
    holder,          ///< A name in the registry, or a definition of the one field's shape.
    entry_set,       ///< A name in the registry, a list of them, or a #tag.
    component_name,  ///< With its namespace.
    text,
    data,        ///< Any compound.
    typed_data,  ///< Any compound whose `id` is in the registry.
    opaque,      ///< Of the one field's shape, which only its saved form has.
    list,        ///< At most `max` of the one field.
    map,         ///< A compound whose names are of the first field's shape, and whose values of the second's.
    either,      ///< A string of the first field's shape, or else a value of the second's.
    record,      ///< A compound of the fields.
    profile,     ///< A record that starts with a name, an id and properties.
    variant,     ///< A record of the field that its entry called `key` names.
    components,  ///< What a stack changes of its item's defaults.
    stack,       ///< `{id, count, components}`.
    slots,       ///< A list of `{slot, item}`, ascending.
  };

  Kind kind = Kind::nothing;
  double min = 0;
  double max = 0;
  /// A registry's name, or a variant's key.
  std::string_view key;
  std::vector<Field> fields;
  /// Turns the other spellings that the game takes into the usual one, before any check.
  nbt::Tag (*respell)(const nbt::Tag&) = nullptr;
  /// A last check of the canonical value, and what it asks for.
  bool (*test)(const nbt::Tag&) = nullptr;
  std::string_view tested_for;
};

struct Field {
  std::string_view name;
  Shape shape;
  /// It may be absent, and then has no value.
  bool optional = false;
  /// The value that it has when absent, and which is therefore never stored.
  std::optional<nbt::Tag> fallback;
  /// A choice's number, where that is not its place.
  std::optional<std::int32_t> number;
};

/// What is wrong, as the end of a sentence that starts with the value's name.
struct Misfit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws Misfit. The caller has bounded how deeply `value` nests.
nbt::Tag canonical(const Shape& shape, const nbt::Tag& value);

/// The field of a choice or variant that `name` stands for, with or without the game's namespace. Null for none.
const Field* find_field(const Shape& shape, std::string_view name);

}  // namespace orrery::schema
