#pragma once

#include <initializer_list>
#include <utility>

#include "worlds/model/schema/shape.hpp"

// The words in which shapes are written.
namespace orrery::schema {

using Kind = Shape::Kind;

/// Where the game sets no limit on a list. Clients allocate for each element, however few bytes it takes.
inline constexpr int most_elements = 1024;
inline constexpr int most_characters = 32'767;

inline Field required(std::string_view name, Shape shape) {
  return {name, std::move(shape)};
}
inline Field maybe(std::string_view name, Shape shape) {
  return {name, std::move(shape), true};
}
inline Field defaulted(std::string_view name, Shape shape, const nbt::Tag& fallback) {
  nbt::Tag value = canonical(shape, fallback);
  return {name, std::move(shape), false, std::move(value)};
}

inline Shape plain(Kind kind) {
  return {kind};
}
inline Shape whole(double min = -any_int - 1, double max = any_int) {
  return {Kind::number, min, max};
}
inline Shape real(double min = -any_float, double max = any_float) {
  return {Kind::real, min, max};
}
inline Shape string(int max = most_characters) {
  return {Kind::string, 0, static_cast<double>(max)};
}
inline Shape entry(std::string_view registry) {
  return {.kind = Kind::entry, .key = registry};
}
inline Shape entry_set(std::string_view registry) {
  return {.kind = Kind::entry_set, .key = registry};
}
inline Shape typed_data(std::string_view registry) {
  return {.kind = Kind::typed_data, .key = registry};
}
inline Shape holder(std::string_view registry, Shape definition = {}) {
  return {.kind = Kind::holder, .key = registry, .fields = {required("", std::move(definition))}};
}
inline Shape opaque(Shape inner) {
  return {.kind = Kind::opaque, .fields = {required("", std::move(inner))}};
}
inline Shape list(Shape element, int max = most_elements) {
  return {.kind = Kind::list, .max = static_cast<double>(max), .fields = {required("", std::move(element))}};
}
inline Shape pair_of(Kind kind, Shape first, Shape second) {
  return {.kind = kind, .fields = {required("", std::move(first)), required("", std::move(second))}};
}
inline Shape map(Shape key, Shape value) {
  return pair_of(Kind::map, std::move(key), std::move(value));
}
inline Shape record(std::vector<Field> fields = {}) {
  return {.kind = Kind::record, .fields = std::move(fields)};
}
inline Shape variant(std::string_view key, std::vector<Field> cases) {
  return {.kind = Kind::variant, .key = key, .fields = std::move(cases)};
}
/// The names are separated by spaces. One that is followed by "=N" has that number.
Shape choice(std::string_view names);

inline Shape respelt(Shape shape, nbt::Tag (*respell)(const nbt::Tag&)) {
  shape.respell = respell;
  return shape;
}
inline Shape tested(Shape shape, bool (*test)(const nbt::Tag&), std::string_view tested_for) {
  shape.test = test;
  shape.tested_for = tested_for;
  return shape;
}

inline Field flag_field(std::string_view name, bool fallback) {
  return defaulted(name, plain(Kind::flag), {static_cast<std::int8_t>(fallback)});
}
inline Field list_field(std::string_view name, Shape element, int max = most_elements) {
  return defaulted(name, list(std::move(element), max), {nbt::List()});
}

// What several components, or texts too, are made of.

Shape sound();
Shape dye();
/// A number, or a list of red, green and blue, and perhaps alpha, from 0 to 1.
Shape packed_color();
Shape uuid();
Shape profile();

}  // namespace orrery::schema
