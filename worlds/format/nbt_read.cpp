#include <algorithm>
#include <limits>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::nbt {
namespace {

class Reader {
 public:
  Reader(ByteReader& in, std::size_t max_memory_bytes)
      : in_(&in), memory_left_bytes_(std::min(max_memory_bytes, in.remaining() * max_memory_per_input_byte)) {}

  /// `depth` counts the lists and compounds around the tag.
  Tag payload(Type type, int depth) {
    switch (type) {
      case Type::int8:
        return {in_->get<std::int8_t>()};
      case Type::int16:
        return {in_->get<std::int16_t>()};
      case Type::int32:
        return {in_->get<std::int32_t>()};
      case Type::int64:
        return {in_->get<std::int64_t>()};
      case Type::float32:
        return {in_->get<float>()};
      case Type::float64:
        return {in_->get<double>()};
      case Type::byte_array:
        return {array<std::int8_t>()};
      case Type::int_array:
        return {array<std::int32_t>()};
      case Type::long_array:
        return {array<std::int64_t>()};
      case Type::string:
        return {string()};
      case Type::list:
        return {list(deeper(depth))};
      case Type::compound:
        return {Compound(entries(deeper(depth)))};
      case Type::end:
        break;
    }
    throw MalformedData("NBT has an end tag in place of a value");
  }

 private:
  static int deeper(int depth) {
    if (depth == max_depth) {
      throw MalformedData("NBT is nested too deeply");
    }
    return depth + 1;
  }

  void charge(std::size_t bytes) {
    if (bytes > memory_left_bytes_) {
      throw MalformedData("NBT would take too much memory");
    }
    memory_left_bytes_ -= bytes;
  }

  std::string string() {
    std::string text = read_string(*in_);
    charge(text.size());
    return text;
  }

  template <class Number>
  std::vector<Number> array() {
    const std::size_t length = read_length(*in_, sizeof(Number));
    charge(length * sizeof(Number));
    std::vector<Number> numbers(length);
    for (Number& number : numbers) {
      number = in_->get<Number>();
    }
    return numbers;
  }

  List list(int depth) {
    const Type type = read_type(*in_);
    const std::size_t length = read_length(*in_, 1);
    charge(length * sizeof(Tag));
    List elements(length);
    for (Tag& element : elements) {
      element = type == Type::compound ? unwrapped(entries(deeper(depth))) : payload(type, depth);
    }
    return elements;
  }

  /// In a list, `{"": x}` stands for x.
  static Tag unwrapped(std::vector<Entry> found) {
    if (found.size() == 1 && found.front().name.empty()) {
      return std::move(found.front().tag);
    }
    return {Compound(std::move(found))};
  }

  std::vector<Entry> entries(int depth) {
    std::vector<Entry> found;
    for (Type type = read_type(*in_); type != Type::end; type = read_type(*in_)) {
      charge(sizeof(Entry));
      found.push_back({string(), payload(type, depth)});
    }
    return found;
  }

  ByteReader* in_;
  std::size_t memory_left_bytes_;
};

}  // namespace

Tag read(ByteReader& in, std::size_t max_memory_bytes) {
  const Type type = read_type(in);
  return Reader(in, max_memory_bytes).payload(type, 0);
}

Tag read_payload(ByteReader& in, Type type) {
  return Reader(in, std::numeric_limits<std::size_t>::max()).payload(type, 0);
}

Type read_type(ByteReader& in) {
  const auto type = in.get<Type>();
  if (type > Type::long_array) {
    throw MalformedData("NBT has a tag of the unknown type " + std::to_string(static_cast<int>(type)));
  }
  return type;
}

std::string read_string(ByteReader& in) {
  const std::string_view bytes = text_of(in.raw(in.get<std::uint16_t>()));
  if (is_plain_ascii(bytes)) {
    return std::string(bytes);
  }
  auto text = from_modified_utf8(bytes);
  if (!text) {
    throw MalformedData("an NBT string is not modified UTF-8");
  }
  return std::move(*text);
}

std::size_t read_length(ByteReader& in, std::size_t min_element_bytes) {
  const auto length = in.get<std::int32_t>();
  if (length < 0 || static_cast<std::size_t>(length) * min_element_bytes > in.remaining()) {
    throw MalformedData("an NBT list or array has the impossible length " + std::to_string(length));
  }
  return static_cast<std::size_t>(length);
}

}  // namespace orrery::nbt
