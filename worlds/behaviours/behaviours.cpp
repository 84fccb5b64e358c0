#include "worlds/behaviours/behaviours.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "runtime/base/words.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"

namespace orrery {
namespace {

bool matches_word(std::string_view name, std::string_view word) {
  const bool any_start = word.starts_with('*');
  const bool any_end = word.ends_with('*');
  const std::string_view core = word.substr(any_start ? 1 : 0, word.size() - (any_start ? 1 : 0) - (any_end ? 1 : 0));
  if (any_start && any_end) {
    return name.find(core) != std::string_view::npos;
  }
  return any_start ? name.ends_with(core) : name.starts_with(core);
}

std::vector<std::size_t> ids_for_word(const data::Registry& registry, std::string_view word) {
  std::vector<std::size_t> ids;
  if (word.starts_with('#')) {
    const auto members = data::find_tag(registry.name, word.substr(1)).value_or(data::Tag{}).members;
    ids.assign(members.begin(), members.end());
  } else if (word.find('*') != std::string_view::npos) {
    for (std::size_t id = 0; id < registry.size(); ++id) {
      if (matches_word(registry.name_of(id), word)) {
        ids.push_back(id);
      }
    }
  } else if (const auto id = registry.find(word)) {
    ids.push_back(*id);
  }
  if (ids.empty()) {
    throw std::logic_error("no " + std::string(registry.name) + " matches " + std::string(word));
  }
  return ids;
}

std::vector<bool> select_ids(const data::Registry& registry, std::string_view names) {
  std::vector<bool> selected(registry.size());
  while (!names.empty()) {
    const std::string_view word = take_word(names);
    const bool out = word.starts_with('-');
    for (const std::size_t id : ids_for_word(registry, word.substr(out ? 1 : 0))) {
      selected[id] = !out;
    }
  }
  return selected;
}

/// False if both have one of the hooks.
template <class Hooks>
bool merge_hooks(Hooks& into, const Hooks& added) {
  const auto merge = [](auto& own, const auto& other) {
    const bool clash = own && other;
    own = other ? other : own;
    return !clash;
  };
  return into.with_fields([&](auto&... own) {
    return added.with_fields([&](const auto&... other) { return (merge(own, other) && ...); });
  });
}

template <class Hooks>
void add_hooks(std::vector<Hooks>& table, std::string_view registry_name, std::string_view names, const Hooks& hooks) {
  const data::Registry& registry = *data::find_registry(registry_name);
  const std::vector<bool> selected = select_ids(registry, names);
  for (std::size_t id = 0; id < table.size(); ++id) {
    if (selected[id] && !merge_hooks(table[id], hooks)) {
      throw std::logic_error(std::string(registry.name_of(id)) + " has a hook of \"" + std::string(names) +
                             "\" already");
    }
  }
}

}  // namespace

Behaviours::Behaviours() : blocks_(data::block_count), items_(data::item_count) {}

void Behaviours::blocks(std::string_view names, const BlockBehaviour& hooks) {
  add_hooks(blocks_, "block", names, hooks);
}

void Behaviours::items(std::string_view names, const ItemBehaviour& hooks) {
  add_hooks(items_, "item", names, hooks);
}

}  // namespace orrery
