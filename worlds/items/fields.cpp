#include "worlds/items/fields.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/names.hpp"

namespace orrery {

std::span<const nbt::Entry> Fields::entries() const {
  return compound_ != nullptr ? std::span(compound_->entries()) : std::span<const nbt::Entry>();
}

double Fields::number(std::string_view key, double fallback) const {
  const nbt::Tag* tag = find(key);
  const double value = tag != nullptr ? nbt::number(*tag).value_or(fallback) : fallback;
  return std::isnan(value) ? fallback : std::clamp<double>(value, INT32_MIN, INT32_MAX);
}

int Fields::ticks(std::string_view key, double fallback_seconds) const {
  constexpr float ticks_per_second = 20;
  constexpr float longest_seconds = 86'400;
  // In floats, as clients count.
  const auto seconds = static_cast<float>(number(key, fallback_seconds));
  return static_cast<int>(std::clamp(seconds, 0.0F, longest_seconds) * ticks_per_second);
}

std::string_view Fields::name(std::string_view key, std::string_view fallback) const {
  const auto* text = compound_ != nullptr ? compound_->get<std::string>(key) : nullptr;
  return text != nullptr ? without_namespace(*text) : fallback;
}

std::span<const nbt::Tag> Fields::list(std::string_view key) const {
  return elements_of(find(key));
}

bool Fields::includes(std::string_view key, std::string_view registry, std::string_view entry) const {
  const std::string_view single = name(key);
  if (single.starts_with('#')) {
    const auto tag = data::find_tag(registry, single.substr(1));
    const auto id = data::registry_id(registry, entry);
    return tag && id && std::ranges::find(tag->members, *id) != tag->members.end();
  }
  return single == entry || std::ranges::any_of(list(key), [&](const nbt::Tag& listed) {
           return listed.as<std::string>() != nullptr && without_namespace(*listed.as<std::string>()) == entry;
         });
}

std::span<const nbt::Tag> elements_of(const nbt::Tag* tag) {
  const auto* list = tag != nullptr ? tag->as<nbt::List>() : nullptr;
  return list != nullptr ? std::span(*list) : std::span<const nbt::Tag>();
}

}  // namespace orrery
