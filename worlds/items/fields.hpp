#pragma once

#include <span>
#include <string_view>

#include "worlds/model/nbt.hpp"

namespace orrery {

/// Reads a compound, such as a stack's component, and lasts as long as that. What is missing or of another type reads
/// as the fallback or as empty, so a damaged save does no harm.
class Fields {
 public:
  explicit Fields(const nbt::Compound* compound) : compound_(compound) {}
  explicit Fields(const nbt::Tag* tag) : compound_(tag != nullptr ? tag->as<nbt::Compound>() : nullptr) {}

  explicit operator bool() const { return compound_ != nullptr; }

  const nbt::Tag* find(std::string_view key) const { return compound_ != nullptr ? compound_->find(key) : nullptr; }
  std::span<const nbt::Entry> entries() const;
  /// Within the range of an int.
  double number(std::string_view key, double fallback) const;
  int whole(std::string_view key, int fallback) const { return static_cast<int>(number(key, fallback)); }
  bool flag(std::string_view key, bool fallback) const { return number(key, fallback ? 1 : 0) != 0; }
  /// Seconds as ticks, from none to a day of real time.
  int ticks(std::string_view key, double fallback_seconds) const;
  /// Without the game's namespace.
  std::string_view name(std::string_view key, std::string_view fallback = {}) const;
  std::span<const nbt::Tag> list(std::string_view key) const;
  /// Whether a field that is a name, a list of names or a #tag of the registry has this entry.
  bool includes(std::string_view key, std::string_view registry, std::string_view entry) const;

 private:
  const nbt::Compound* compound_;
};

/// None unless the tag is a list.
std::span<const nbt::Tag> elements_of(const nbt::Tag* tag);

}  // namespace orrery
