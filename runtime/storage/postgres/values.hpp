#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "runtime/base/bytes.hpp"

struct pg_result;

// Parameters and results, in PostgreSQL's binary form. Every number is a `bigint`.

namespace orrery::postgres {

template <class T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

class Parameter {
 public:
  explicit Parameter(Bytes bytes) : bytes_(std::move(bytes)) {}
  /// For `text` or `bytea`.
  Parameter(std::string_view text) : bytes_(text.begin(), text.end()) {}
  Parameter(const std::string& text) : Parameter(std::string_view(text)) {}
  Parameter(Number auto number) { ByteWriter(bytes_).put<std::int64_t>(static_cast<std::int64_t>(number)); }

  ByteSpan bytes() const { return bytes_; }

 private:
  Bytes bytes_;
};

class Array {
 public:
  /// PostgreSQL's own numbers for the types.
  enum class Of : std::int32_t { bytea = 17, bigint = 20 };

  explicit Array(Of type) : type_(type) {}

  void add(ByteSpan element);
  void add(Number auto number) { add(Parameter(number).bytes()); }
  std::size_t size() const { return size_; }
  std::size_t size_bytes() const { return elements_.size(); }
  Parameter parameter() const;

 private:
  Of type_;
  std::size_t size_ = 0;
  Bytes elements_;
};

/// Valid only while it is being visited.
class Row {
 public:
  Row(const pg_result* result, int index) : result_(result), index_(index) {}

  bool has(int column) const;
  ByteSpan bytes(int column) const;
  std::string_view text(int column) const { return text_of(bytes(column)); }
  template <Number T = std::int64_t>
  T number(int column) const {
    return static_cast<T>(ByteReader(bytes(column)).get<std::int64_t>());
  }

 private:
  const pg_result* result_;
  int index_;
};

}  // namespace orrery::postgres
