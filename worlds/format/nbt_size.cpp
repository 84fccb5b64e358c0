#include <algorithm>
#include <cmath>

#include "runtime/base/overloaded.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery::nbt {
namespace {

std::size_t string_bytes(std::string_view text) {
  return is_plain_ascii(text) ? text.size() : to_modified_utf8(text).size();
}

/// A little more than the game counts for a tag. Whatever cannot be sent at all counts as too much.
std::size_t client_memory_bytes(const Tag& tag) {
  constexpr std::size_t object_bytes = 64;
  static constexpr std::size_t too_much = max_packet_tag_memory_bytes + 1;
  const auto of_string = [](const std::string& text) {
    return string_bytes(text) <= max_string_bytes ? 2 * text.size() : too_much;
  };
  const Overloaded inside{
      of_string,
      [](const List& list) {
        std::size_t bytes = 0;
        for (const Tag& element : list) {
          // An element of a mixed list is wrapped in a compound.
          bytes += client_memory_bytes(element) + 2 * object_bytes;
        }
        return bytes;
      },
      [&](const Compound& compound) {
        std::size_t bytes = 0;
        for (const auto& [name, member] : compound.entries()) {
          bytes += object_bytes + of_string(name) + client_memory_bytes(member);
        }
        return bytes;
      },
      []<class Number>(const std::vector<Number>& array) { return array.size() * sizeof(Number); },
      [](const auto& number) { return std::isnan(static_cast<double>(number)) ? too_much : std::size_t{0}; },
  };
  return object_bytes + std::visit(inside, tag.value);
}

}  // namespace

std::size_t most_encoded_bytes(const Compound& compound) {
  std::size_t bytes = 2;
  for (const auto& [name, member] : compound.entries()) {
    bytes += 2 + string_bytes(name) + most_encoded_bytes(member);
  }
  return bytes;
}

std::size_t most_encoded_bytes(const Tag& tag) {
  const Overloaded measure{
      [](const std::string& text) { return 3 + string_bytes(text); },
      [](const List& list) {
        // The wrapper of an element in a mixed list, less the type byte that the element is counted with.
        constexpr std::size_t wrapper_bytes = 3;
        std::size_t bytes = 6;
        for (const Tag& element : list) {
          bytes += wrapper_bytes + most_encoded_bytes(element);
        }
        return bytes;
      },
      [](const Compound& compound) { return most_encoded_bytes(compound); },
      []<class Number>(const std::vector<Number>& array) { return 5 + array.size() * sizeof(Number); },
      [](const auto& number) { return 1 + sizeof number; },
  };
  return std::visit(measure, tag.value);
}

bool is_sendable(const Tag& tag) {
  return client_memory_bytes(tag) <= max_packet_tag_memory_bytes;
}

}  // namespace orrery::nbt
