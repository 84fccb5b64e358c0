#pragma once

#include <optional>
#include <string>
#include <utility>

namespace orrery {

/// Why something was refused: one line that names the cause, fit to show to an operator.
struct Error {
  std::string message;
};

/// A value, or the reason that there is none. Bad input is reported this way, never by a throw.
template <class T, class E = Error>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(E error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return value_.value(); }
  const T& operator*() const { return value_.value(); }
  T* operator->() { return &value_.value(); }
  const T* operator->() const { return &value_.value(); }
  const E& error() const { return error_.value(); }

 private:
  std::optional<T> value_;
  std::optional<E> error_;
};

}  // namespace orrery
