#include <algorithm>

#include "net/protocol/component_codec.hpp"
#include "net/protocol/component_ids.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/names.hpp"

namespace orrery::net {
namespace {

/// Only stacks within stacks let the input choose how deep this goes. Each lies at least two tags below the last.
constexpr int max_nested_stacks = max_component_depth / 2;

class ShapeReader {
 public:
  explicit ShapeReader(PacketReader& in, int stacks_around = 0) : in_(&in), stacks_around_(stacks_around) {}

  nbt::Tag read(const schema::Shape& shape) const {
    switch (shape.kind) {
      case Kind::holder: {
        const std::int32_t id = in_->natural();
        return id > 0 ? name_in(shape.key, id - 1) : read(shape.fields[0].shape);
      }
      case Kind::entry_set:
        return entry_set(shape);
      case Kind::text:
      case Kind::data:
      case Kind::opaque:
        return nbt::read(*in_);
      case Kind::typed_data:
        return typed_data(shape);
      case Kind::list:
        return {list(shape)};
      case Kind::map:
        return {map(shape)};
      case Kind::either:
        return read(shape.fields[in_->boolean() ? 0 : 1].shape);
      case Kind::profile:
        return {profile(shape)};
      case Kind::record:
        return {record(shape.fields)};
      case Kind::variant: {
        const schema::Field& which = choice(shape);
        return {record(which.shape.fields, nbt::Compound({{std::string(shape.key), {std::string(which.name)}}}))};
      }
      case Kind::stack:
        return {stack()};
      case Kind::slots:
        return {slots()};
      default:
        return scalar(shape);
    }
  }

 private:
  using Kind = schema::Shape::Kind;

  static nbt::Tag name_in(std::string_view registry, std::size_t id) {
    const data::Registry& entries = *data::find_registry(registry);
    if (id >= entries.size()) {
      throw MalformedData("an item component names an unknown id");
    }
    return {with_namespace(entries.name_of(id))};
  }

  nbt::Tag scalar(const schema::Shape& shape) const {
    switch (shape.kind) {
      case Kind::flag:
        return {static_cast<std::int8_t>(in_->boolean())};
      case Kind::byte:
      case Kind::number:
        return {in_->varint()};
      case Kind::color:
        return {in_->get<std::int32_t>()};
      case Kind::real:
        return {in_->get<float>()};
      case Kind::wide_real:
        return {in_->get<double>()};
      case Kind::integers:
        return {integers(shape)};
      case Kind::position: {
        const BlockPos at = in_->position();
        return {nbt::IntArray{at.x, at.y, at.z}};
      }
      case Kind::string:
      case Kind::identifier:
        return {std::string(in_->string())};
      case Kind::choice:
        return {std::string(choice(shape).name)};
      case Kind::entry:
        return name_in(shape.key, in_->natural());
      case Kind::component_name:
        return {std::string(component_name(in_->varint()))};
      default:
        throw MalformedData("an item component has a part that is not supported");
    }
  }

  nbt::IntArray integers(const schema::Shape& shape) const {
    const auto most = static_cast<std::size_t>(shape.max);
    nbt::IntArray numbers(shape.min == shape.max ? most : in_->up_to(most));
    std::ranges::generate(numbers, [&] { return in_->get<std::int32_t>(); });
    return numbers;
  }

  const schema::Field& choice(const schema::Shape& shape) const {
    const std::int32_t number = in_->varint();
    for (const schema::Field& field : shape.fields) {
      if (field.number.value_or(&field - shape.fields.data()) == number) {
        return field;
      }
    }
    throw MalformedData("an item component names an unknown choice");
  }

  nbt::Tag entry_set(const schema::Shape& shape) const {
    const std::int32_t length = in_->up_to(INT16_MAX) - 1;
    if (length < 0) {
      return {'#' + std::string(in_->identifier())};
    }
    nbt::List names;
    while (std::ssize(names) < length) {
      names.push_back(name_in(shape.key, in_->natural()));
    }
    return {std::move(names)};
  }

  nbt::Tag typed_data(const schema::Shape& shape) const {
    nbt::Tag id = name_in(shape.key, in_->natural());
    nbt::Tag value = nbt::read(*in_);
    if (auto* fields = std::get_if<nbt::Compound>(&value.value)) {
      fields->set("id", std::move(id));
    }
    return value;
  }

  nbt::List list(const schema::Shape& shape) const {
    nbt::List elements;
    for (std::int32_t left = in_->up_to(static_cast<std::size_t>(shape.max)); left > 0; --left) {
      elements.push_back(read(shape.fields[0].shape));
    }
    return elements;
  }

  nbt::Compound map(const schema::Shape& shape) const {
    std::vector<nbt::Entry> members;
    for (std::int32_t left = in_->natural(); left > 0; --left) {
      members.push_back({std::get<std::string>(read(shape.fields[0].shape).value), read(shape.fields[1].shape)});
    }
    return members;
  }

  nbt::Compound record(std::span<const schema::Field> fields, nbt::Compound members = {}) const {
    for (const schema::Field& field : fields) {
      if (!field.optional || in_->boolean()) {
        members.set(std::string(field.name), read(field.shape));
      }
    }
    return members;
  }

  nbt::Compound profile(const schema::Shape& shape) const {
    if (!in_->boolean()) {
      return record(shape.fields);
    }
    nbt::Compound complete({{"id", read(shape.fields[1].shape)}, {"name", read(shape.fields[0].shape)}});
    return record(std::span(shape.fields).subspan(2), std::move(complete));
  }

  nbt::Compound stack() const {
    if (stacks_around_ == max_nested_stacks) {
      throw MalformedData("stacks lie too deep within each other");
    }
    nbt::Compound fields({{"id", name_in("item", in_->natural())}, {"count", {in_->varint()}}});
    const std::int32_t added = in_->up_to(component_shapes().size());
    const std::int32_t removed = in_->up_to(component_shapes().size());
    nbt::Compound components;
    for (std::int32_t index = 0; index < added; ++index) {
      const std::string_view name = component_name(in_->varint());
      components.set(std::string(name), ShapeReader(*in_, stacks_around_ + 1).read(*find_component_shape(name)));
    }
    for (std::int32_t index = 0; index < removed; ++index) {
      components.set('!' + std::string(component_name(in_->varint())), {nbt::Compound()});
    }
    fields.set("components", {std::move(components)});
    return fields;
  }

  nbt::List slots() const {
    nbt::List filled;
    const std::int32_t count = in_->up_to(max_container_slots);
    for (std::int32_t slot = 0; slot < count; ++slot) {
      if (in_->boolean()) {
        nbt::Compound placed({{"slot", {slot}}});
        placed.set("item", {stack()});
        filled.push_back({std::move(placed)});
      }
    }
    return filled;
  }

  PacketReader* in_;
  int stacks_around_;
};

}  // namespace

std::string_view component_name(std::int32_t type) {
  const std::string_view name = name_of(ComponentType{type});
  if (name.empty()) {
    throw MalformedData("a stack has a component of an unknown type");
  }
  return name;
}

nbt::Tag read_component(PacketReader& in, std::string_view name) {
  return ShapeReader(in).read(*find_component_shape(name));
}

}  // namespace orrery::net
