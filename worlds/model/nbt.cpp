#include "worlds/model/nbt.hpp"

#include <algorithm>

namespace orrery::nbt {
namespace {

auto position_of(auto& entries, std::string_view name) {
  return std::lower_bound(entries.begin(), entries.end(), name,
                          [](const Entry& entry, std::string_view wanted) { return entry.name < wanted; });
}

}  // namespace

Compound::Compound() = default;
Compound::Compound(const Compound& other) = default;
Compound::Compound(Compound&& other) noexcept = default;
Compound& Compound::operator=(const Compound& other) = default;
Compound& Compound::operator=(Compound&& other) noexcept = default;
Compound::~Compound() = default;

Compound::Compound(std::vector<Entry> entries) : entries_(std::move(entries)) {
  const auto out_of_order = [](const Entry& left, const Entry& right) { return left.name >= right.name; };
  if (std::adjacent_find(entries_.begin(), entries_.end(), out_of_order) == entries_.end()) {
    return;
  }
  std::stable_sort(entries_.begin(), entries_.end(),
                   [](const Entry& left, const Entry& right) { return left.name < right.name; });
  const auto kept = std::unique(entries_.rbegin(), entries_.rend(),
                                [](const Entry& left, const Entry& right) { return left.name == right.name; });
  entries_.erase(entries_.begin(), kept.base());
}

const Tag* Compound::find(std::string_view name) const {
  const auto found = position_of(entries_, name);
  return found != entries_.end() && found->name == name ? &found->tag : nullptr;
}

void Compound::set(std::string name, Tag value) {
  const auto found = position_of(entries_, name);
  if (found != entries_.end() && found->name == name) {
    found->tag = std::move(value);
  } else {
    entries_.insert(found, Entry{std::move(name), std::move(value)});
  }
}

void Compound::erase(std::string_view name) {
  std::erase_if(entries_, [name](const Entry& entry) { return entry.name == name; });
}

bool Compound::operator==(const Compound& other) const {
  return std::equal(
      entries_.begin(), entries_.end(), other.entries_.begin(), other.entries_.end(),
      [](const Entry& left, const Entry& right) { return left.name == right.name && left.tag == right.tag; });
}

bool Tag::operator==(const Tag& other) const {
  return value == other.value;
}

std::optional<std::int64_t> whole_number(const Tag& tag) {
  return std::visit(
      []<class Value>(const Value& value) -> std::optional<std::int64_t> {
        if constexpr (std::is_integral_v<Value>) {
          return value;
        } else {
          return std::nullopt;
        }
      },
      tag.value);
}

std::optional<double> number(const Tag& tag) {
  if (const auto* single = tag.as<float>()) {
    return *single;
  }
  if (const auto whole = whole_number(tag)) {
    return static_cast<double>(*whole);
  }
  const auto* wide = tag.as<double>();
  return wide != nullptr ? std::optional(*wide) : std::nullopt;
}

bool nests_within(const Tag& tag, int depth) {
  const auto fits = [depth](const Tag& inner) { return nests_within(inner, depth - 1); };
  if (const auto* list = tag.as<List>()) {
    return depth > 0 && std::ranges::all_of(*list, fits);
  }
  if (const auto* compound = tag.as<Compound>()) {
    return depth > 0 && std::ranges::all_of(compound->entries(), fits, &Entry::tag);
  }
  return true;
}

}  // namespace orrery::nbt
