#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "runtime/base/fields.hpp"
#include "runtime/base/random.hpp"

namespace orrery {

std::uint64_t hash_bytes(const void* data, std::size_t size);

/// Hashes logical values, never addresses or padding, so that equal states hash alike on every host.
/// Another type joins in with a function `hash_into(Hasher&, const T&)` in its namespace.
class Hasher {
 public:
  template <class... Values>
  static std::uint64_t of(const Values&... values) {
    Hasher hasher;
    (hasher.add(values), ...);
    return scramble(hasher.state_);
  }

  template <class T>
  void add(const T& value) {
    if constexpr (requires { T::outside_digest; }) {
      return;
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      add_word(static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
      // Adding zero turns -0 into 0, which it equals.
      add_word(std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      add_word(hash_bytes(value.data(), value.size()));
    } else if constexpr (HasFields<T>) {
      value.with_fields([this](const auto&... members) { (this->add(members), ...); });
    } else if constexpr (requires { *value; }) {
      add_if_present(value);
    } else if constexpr (requires { value.begin(); }) {
      add_word(value.size());
      for (const auto& element : value) {
        add(element);
      }
    } else {
      hash_into(*this, value);
    }
  }

 private:
  void add_word(std::uint64_t word) { state_ = std::rotl((state_ ^ word) * golden_step, 29); }

  void add_if_present(const auto& optional) {
    if constexpr (!requires { std::remove_cvref_t<decltype(*optional)>::outside_digest; }) {
      add_word(optional ? 1 : 0);
      if (optional) {
        add(*optional);
      }
    }
  }

  std::uint64_t state_ = golden_step;
};

}  // namespace orrery
