#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "runtime/base/fields.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/saved_names.hpp"

namespace orrery {
struct EntityData;
}

/// Streams any plain data to and from NBT, by the table in docs/save-format.md. It is heavy to compile: use record.hpp
/// unless you are adding a kind of record.
namespace orrery::saved {

/// Each has the tag's `type`, and `write` and `read` for the tag's payload.
template <class T>
struct Form;

struct Source {
  ByteReader bytes;
  /// The compounds that are open. A type that holds itself, as Text does, could otherwise overflow the stack.
  int depth = 0;
};

/// Reads a compound's entries in turn. After each `next`, the entry's payload must be read.
class Entries {
 public:
  explicit Entries(Source& source);
  Entries(const Entries&) = delete;
  ~Entries() { --source_->depth; }

  bool next();
  std::string_view name() const { return name_; }
  /// Throws unless the entry is of this type.
  Source& payload(nbt::Type expected) const;
  std::string text() const;

 private:
  Source* source_;
  nbt::Type type_{};
  std::string_view name_;
};

void begin_entry(ByteWriter& out, nbt::Type type, std::string_view name);
/// As a string, or as a byte array if it may be too long for one.
void write_text_entry(ByteWriter& out, std::string_view name, const std::string& text);
void begin_list(ByteWriter& out, nbt::Type element_type, std::size_t length);
std::size_t read_list_length(Source& source, nbt::Type element_type);
std::string_view read_name(Source& source);

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept Shared = std::is_same_v<T, std::shared_ptr<typename T::element_type>>;

template <class T>
void write_entry(ByteWriter& out, std::string_view name, const T& value) {
  if constexpr (Optional<T> || Shared<T>) {
    if (value) {
      write_entry(out, name, *value);
    }
  } else if constexpr (std::is_same_v<T, std::string>) {
    write_text_entry(out, name, value);
  } else {
    begin_entry(out, Form<T>::type, name);
    Form<T>::write(out, value);
  }
}

template <class T>
void read_entry(const Entries& entries, T& value) {
  if constexpr (Optional<T>) {
    value = typename T::value_type{};
    read_entry(entries, *value);
  } else if constexpr (Shared<T>) {
    auto made = std::make_shared<std::remove_const_t<typename T::element_type>>();
    read_entry(entries, *made);
    value = std::move(made);
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = entries.text();
  } else {
    Form<T>::read(entries.payload(Form<T>::type), value);
  }
}

/// Reads a compound. `read_known(entries)` reads the current entry, or returns false if it has no place for it.
void read_compound(Source& source, auto&& read_known) {
  for (Entries entries(source); entries.next();) {
    if (!read_known(entries)) {
      refuse_unknown("field", entries.name());
    }
  }
}

template <class T>
bool read_if_named(const Entries& entries, std::string_view name, T& value) {
  if (entries.name() != name) {
    return false;
  }
  read_entry(entries, value);
  return true;
}

template <class T>
  requires std::is_arithmetic_v<T> || (std::is_enum_v<T> && !Named<T>)
struct Form<T> {
  static constexpr nbt::Type type = std::is_same_v<T, float>    ? nbt::Type::float32
                                    : std::is_same_v<T, double> ? nbt::Type::float64
                                    : sizeof(T) == 1            ? nbt::Type::int8
                                    : sizeof(T) == 2            ? nbt::Type::int16
                                    : sizeof(T) == 4            ? nbt::Type::int32
                                                                : nbt::Type::int64;
  static void write(ByteWriter& out, T value) { out.put<T>(value); }
  static void read(Source& source, T& value) { value = source.bytes.get<T>(); }
};

template <Named T>
struct Form<T> {
  static constexpr nbt::Type type = nbt::Type::string;
  static void write(ByteWriter& out, T value) { nbt::write_string(out, saved::name_of(value)); }
  static void read(Source& source, T& value) { parse_name(read_name(source), value); }
};

template <>
struct Form<std::string> {
  static constexpr nbt::Type type = nbt::Type::string;
  static void write(ByteWriter& out, const std::string& text) { nbt::write_string(out, text); }
  static void read(Source& source, std::string& text) { text = nbt::read_string(source.bytes); }
};

template <>
struct Form<Bytes> {
  static constexpr nbt::Type type = nbt::Type::byte_array;
  static void write(ByteWriter& out, ByteSpan bytes);
  static void read(Source& source, Bytes& bytes);
};

template <>
struct Form<nbt::Compound> {
  static constexpr nbt::Type type = nbt::Type::compound;
  static void write(ByteWriter& out, const nbt::Compound& compound) { nbt::write_payload(out, compound); }
  static void read(Source& source, nbt::Compound& compound);
};

template <HasFields T>
struct FieldsForm {
  static constexpr nbt::Type type = nbt::Type::compound;

  static void write(ByteWriter& out, const T& value) {
    for_each_field(value, [&](std::string_view name, const auto& member) { write_entry(out, name, member); });
    nbt::write_type(out, nbt::Type::end);
  }

  static void read(Source& source, T& value) {
    read_compound(source, [&](const Entries& entries) {
      bool known = false;
      for_each_field(
          value, [&](std::string_view name, auto& member) { known = known || read_if_named(entries, name, member); });
      return known;
    });
  }
};

template <HasFields T>
struct Form<T> : FieldsForm<T> {};

/// Compiled once, since it brings in the form of every component.
template <>
struct Form<EntityData> {
  static constexpr nbt::Type type = nbt::Type::compound;
  static void write(ByteWriter& out, const EntityData& entity);
  static void read(Source& source, EntityData& entity);
};

/// As a field, an absent value is left out. A list cannot leave an element out, so there it is boxed.
template <class T>
  requires Optional<T> || Shared<T>
struct Form<T> {
  static constexpr nbt::Type type = nbt::Type::compound;

  static void write(ByteWriter& out, const T& value) {
    write_entry(out, "value", value);
    nbt::write_type(out, nbt::Type::end);
  }

  static void read(Source& source, T& value) {
    read_compound(source, [&](const Entries& entries) { return read_if_named(entries, "value", value); });
  }
};

template <class T>
struct Form<std::vector<T>> {
  static constexpr nbt::Type type = nbt::Type::list;

  static void write(ByteWriter& out, const std::vector<T>& values) {
    begin_list(out, Form<T>::type, values.size());
    for (const T& value : values) {
      Form<T>::write(out, value);
    }
  }

  static void read(Source& source, std::vector<T>& values) {
    values.clear();
    for (auto left = read_list_length(source, Form<T>::type); left > 0; --left) {
      values.push_back(T{});
      Form<T>::read(source, values.back());
    }
  }
};

template <class Key, class Value>
struct Form<std::map<Key, Value>> {
  static constexpr nbt::Type type = nbt::Type::list;

  static void write(ByteWriter& out, const std::map<Key, Value>& rows) {
    begin_list(out, nbt::Type::compound, rows.size());
    for (const auto& [key, value] : rows) {
      write_entry(out, "key", key);
      write_entry(out, "value", value);
      nbt::write_type(out, nbt::Type::end);
    }
  }

  static void read(Source& source, std::map<Key, Value>& rows) {
    rows.clear();
    for (auto left = read_list_length(source, nbt::Type::compound); left > 0; --left) {
      Key key{};
      Value value{};
      read_compound(source, [&](const Entries& entries) {
        return read_if_named(entries, "key", key) || read_if_named(entries, "value", value);
      });
      if (!rows.emplace(std::move(key), std::move(value)).second) {
        throw MalformedData("a table holds one key twice");
      }
    }
  }
};

/// A struct's own name, without its namespaces. GCC and Clang both spell the signature "... T = a::b::Name]".
template <HasFields T>
constexpr auto struct_name() {
  const std::string_view signature = __PRETTY_FUNCTION__;
  const std::size_t start = signature.find_last_of(": ") + 1;
  return signature.substr(start, signature.size() - start - 1);
}

/// The one entry is named after the alternative, so alternatives may be added and reordered.
template <class... Alternatives>
struct Form<std::variant<Alternatives...>> {
  static constexpr nbt::Type type = nbt::Type::compound;

  static void write(ByteWriter& out, const std::variant<Alternatives...>& value) {
    std::visit([&]<class T>(const T& alternative) { write_entry(out, struct_name<T>(), alternative); }, value);
    nbt::write_type(out, nbt::Type::end);
  }

  static void read(Source& source, std::variant<Alternatives...>& value) {
    read_compound(source, [&](const Entries& entries) {
      const auto read_as = [&]<class T>(T alternative) {
        read_entry(entries, alternative);
        value = std::move(alternative);
        return true;
      };
      return ((entries.name() == struct_name<Alternatives>() && read_as(Alternatives{})) || ...);
    });
  }
};

/// A whole body: the root's type, then its payload.
template <class T>
Bytes to_body(const T& value) {
  Bytes body;
  ByteWriter out(body);
  nbt::write_type(out, Form<T>::type);
  Form<T>::write(out, value);
  return body;
}

/// Throws MalformedData.
template <class T>
T from_body(ByteSpan body) {
  Source source{ByteReader(body)};
  if (nbt::read_type(source.bytes) != Form<T>::type) {
    throw MalformedData("the record's root is of the wrong type");
  }
  T value{};
  Form<T>::read(source, value);
  if (source.bytes.remaining() != 0) {
    throw MalformedData("bytes are left over after the record's root");
  }
  return value;
}

}  // namespace orrery::saved
