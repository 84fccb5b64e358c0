#include <algorithm>
#include <map>

#include "net/protocol/component_codec.hpp"
#include "net/protocol/component_ids.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/names.hpp"

namespace orrery::net {
namespace {

/// Writes canonical values only, so it never asks whether a tag is of the right type.
class ShapeWriter {
 public:
  explicit ShapeWriter(PacketWriter& out) : out_(&out) {}

  void write(const schema::Shape& shape, const nbt::Tag& value) const {
    switch (shape.kind) {
      case Kind::holder:
        return holder(shape, value);
      case Kind::entry_set:
        return entry_set(shape, value);
      case Kind::text:
      case Kind::data:
      case Kind::opaque:
        return nbt::write(*out_, value);
      case Kind::typed_data:
        return typed_data(shape, get<nbt::Compound>(value));
      case Kind::list:
        return list(shape.fields[0].shape, get<nbt::List>(value));
      case Kind::map:
        return map(shape, get<nbt::Compound>(value));
      case Kind::either:
        out_->boolean(value.as<std::string>() != nullptr);
        return write(shape.fields[value.as<std::string>() != nullptr ? 0 : 1].shape, value);
      case Kind::profile:
        out_->boolean(false);  // The form in which name and id are optional.
        return record(shape, get<nbt::Compound>(value));
      case Kind::record:
        return record(shape, get<nbt::Compound>(value));
      case Kind::variant:
        return write(choice(shape, *get<nbt::Compound>(value).find(shape.key)).shape, value);
      case Kind::stack:
        return stack(get<nbt::Compound>(value));
      case Kind::slots:
        return slots(get<nbt::List>(value));
      default:
        return scalar(shape, value);
    }
  }

 private:
  using Kind = schema::Shape::Kind;

  template <class T>
  static const T& get(const nbt::Tag& value) {
    return std::get<T>(value.value);
  }

  static std::int32_t id_in(std::string_view registry, const nbt::Tag& name) {
    return data::registry_id(registry, get<std::string>(name)).value();
  }

  void scalar(const schema::Shape& shape, const nbt::Tag& value) const {
    switch (shape.kind) {
      case Kind::flag:
      case Kind::byte:
        return out_->varint(static_cast<std::uint8_t>(get<std::int8_t>(value)));
      case Kind::number:
        return out_->varint(get<std::int32_t>(value));
      case Kind::color:
        return out_->put<std::int32_t>(get<std::int32_t>(value));
      case Kind::real:
        return out_->put<float>(get<float>(value));
      case Kind::wide_real:
        return out_->put<double>(get<double>(value));
      case Kind::integers:
        return integers(shape, get<nbt::IntArray>(value));
      case Kind::position: {
        const auto& axes = get<nbt::IntArray>(value);
        return out_->position({axes[0], axes[1], axes[2]});
      }
      case Kind::choice:
        choice(shape, value);
        return;
      case Kind::entry:
        return out_->varint(id_in(shape.key, value));
      case Kind::component_name:
        return out_->varint(component_type(get<std::string>(value)));
      default:
        return out_->string(get<std::string>(value));
    }
  }

  void integers(const schema::Shape& shape, const nbt::IntArray& numbers) const {
    if (shape.min != shape.max) {
      out_->count(numbers.size());
    }
    for (const std::int32_t number : numbers) {
      out_->put<std::int32_t>(number);
    }
  }

  const schema::Field& choice(const schema::Shape& shape, const nbt::Tag& name) const {
    const schema::Field* field = schema::find_field(shape, get<std::string>(name));
    out_->varint(field->number.value_or(field - shape.fields.data()));
    return *field;
  }

  void holder(const schema::Shape& shape, const nbt::Tag& value) const {
    if (value.as<std::string>() != nullptr) {
      out_->varint(id_in(shape.key, value) + 1);
    } else {
      out_->varint(0);
      write(shape.fields[0].shape, value);
    }
  }

  void entry_set(const schema::Shape& shape, const nbt::Tag& value) const {
    const auto* name = value.as<std::string>();
    if (name != nullptr && name->starts_with('#')) {
      out_->varint(0);
      out_->string(name->substr(1));
      return;
    }
    const auto names = name != nullptr ? std::span(&value, 1) : std::span(get<nbt::List>(value));
    out_->count(names.size() + 1);
    for (const nbt::Tag& member : names) {
      out_->varint(id_in(shape.key, member));
    }
  }

  void typed_data(const schema::Shape& shape, nbt::Compound fields) const {
    out_->varint(id_in(shape.key, *fields.find("id")));
    fields.erase("id");
    nbt::write(*out_, fields);
  }

  void list(const schema::Shape& shape, const nbt::List& elements) const {
    out_->count(elements.size());
    for (const nbt::Tag& element : elements) {
      write(shape, element);
    }
  }

  void map(const schema::Shape& shape, const nbt::Compound& members) const {
    out_->count(members.entries().size());
    for (const auto& [name, member] : members.entries()) {
      write(shape.fields[0].shape, {name});
      write(shape.fields[1].shape, member);
    }
  }

  void record(const schema::Shape& shape, const nbt::Compound& members) const {
    for (const schema::Field& field : shape.fields) {
      const nbt::Tag* member = members.find(field.name);
      if (field.optional) {
        out_->boolean(member != nullptr);
      }
      if (member != nullptr || field.fallback) {
        write(field.shape, member != nullptr ? *member : *field.fallback);
      }
    }
  }

  void stack(const nbt::Compound& fields) const {
    out_->varint(id_in("item", *fields.find("id")));
    out_->varint(*fields.get<std::int32_t>("count"));
    const auto* components = fields.get<nbt::Compound>("components");
    const auto all = components != nullptr ? std::span(components->entries()) : std::span<const nbt::Entry>();
    // Removals sort first.
    const auto removed = std::ranges::count_if(all, [](const nbt::Entry& one) { return one.name.starts_with('!'); });
    out_->count(all.size() - removed);
    out_->count(removed);
    for (const auto& [name, value] : all.subspan(removed)) {
      out_->varint(component_type(name));
      write_component(*out_, name, value);
    }
    for (const nbt::Entry& removal : all.first(removed)) {
      out_->varint(component_type(removal.name.substr(1)));
    }
  }

  void slots(const nbt::List& filled) const {
    const auto slot_of = [](const nbt::Tag& one) { return *get<nbt::Compound>(one).get<std::int32_t>("slot"); };
    out_->varint(filled.empty() ? 0 : slot_of(filled.back()) + 1);
    std::int32_t next = 0;
    for (const nbt::Tag& one : filled) {
      while (next++ < slot_of(one)) {
        out_->boolean(false);
      }
      out_->boolean(true);
      stack(*get<nbt::Compound>(one).get<nbt::Compound>("item"));
    }
  }

  PacketWriter* out_;
};

}  // namespace

std::int32_t component_type(std::string_view name) {
  static const auto types = [] {
    std::map<std::string_view, std::int32_t> by_name;
    for (std::int32_t type = 0; !name_of(ComponentType{type}).empty(); ++type) {
      by_name.emplace(name_of(ComponentType{type}), type);
    }
    return by_name;
  }();
  return types.at(without_namespace(name));
}

void write_component(PacketWriter& out, std::string_view name, const nbt::Tag& value) {
  ShapeWriter(out).write(*find_component_shape(name), value);
}

}  // namespace orrery::net
