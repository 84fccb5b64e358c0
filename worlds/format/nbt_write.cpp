#include <stdexcept>

#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::nbt {
namespace {

Type type_of(const Tag& tag) {
  return static_cast<Type>(tag.value.index() + 1);
}

/// A binary list has one element type, so a mixed list becomes a list of compounds.
Type element_type_of(const List& list) {
  const Type first = list.empty() ? Type::end : type_of(list.front());
  for (const Tag& element : list) {
    if (type_of(element) != first) {
      return Type::compound;
    }
  }
  return first;
}

/// In a list of compounds, `{"": x}` stands for x. A compound that only looks like that is wrapped once more.
bool needs_wrapper(const Tag& element) {
  const auto* compound = element.as<Compound>();
  return compound == nullptr || (compound->entries().size() == 1 && compound->entries().front().name.empty());
}

class Writer {
 public:
  explicit Writer(ByteWriter& out, int depth = 0) : out_(&out), depth_(depth) {}

  void operator()(const Tag& tag) const { std::visit(*this, tag.value); }
  void operator()(const std::string& text) const { write_string(*out_, text); }

  template <class Number>
    requires std::is_arithmetic_v<Number>
  void operator()(Number number) const {
    out_->put<Number>(number);
  }

  template <class Number>
  void operator()(const std::vector<Number>& array) const {
    out_->put<std::int32_t>(static_cast<std::int32_t>(array.size()));
    for (const Number number : array) {
      out_->put<Number>(number);
    }
  }

  void operator()(const List& list) const {
    const Writer inner = deeper();
    const Type type = element_type_of(list);
    write_type(*out_, type);
    out_->put<std::int32_t>(static_cast<std::int32_t>(list.size()));
    for (const Tag& element : list) {
      if (type == Type::compound && needs_wrapper(element)) {
        inner.deeper().entry("", element);
        write_type(*out_, Type::end);
      } else {
        inner(element);
      }
    }
  }

  void operator()(const Compound& compound) const {
    const Writer inner = deeper();
    for (const auto& [name, tag] : compound.entries()) {
      inner.entry(name, tag);
    }
    write_type(*out_, Type::end);
  }

 private:
  Writer deeper() const {
    if (depth_ == max_depth) {
      throw std::length_error("NBT is nested too deeply");
    }
    return Writer(*out_, depth_ + 1);
  }

  void entry(std::string_view name, const Tag& tag) const {
    write_type(*out_, type_of(tag));
    write_string(*out_, name);
    (*this)(tag);
  }

  ByteWriter* out_;
  int depth_;
};

void write_encoded_string(ByteWriter& out, std::string_view bytes) {
  if (bytes.size() > max_string_bytes) {
    throw std::length_error("a string is too long for NBT");
  }
  out.put<std::uint16_t>(static_cast<std::uint16_t>(bytes.size()));
  out.raw(bytes_of(bytes));
}

}  // namespace

void write(ByteWriter& out, const Tag& tag) {
  write_type(out, type_of(tag));
  Writer{out}(tag);
}

void write(ByteWriter& out, const Compound& compound) {
  write_type(out, Type::compound);
  write_payload(out, compound);
}

void write_type(ByteWriter& out, Type type) {
  out.buffer().push_back(static_cast<std::uint8_t>(type));
}

void write_string(ByteWriter& out, std::string_view text) {
  if (is_plain_ascii(text)) {
    write_encoded_string(out, text);
  } else {
    write_encoded_string(out, to_modified_utf8(text));
  }
}

void write_payload(ByteWriter& out, const Compound& compound) {
  Writer{out}(compound);
}

}  // namespace orrery::nbt
