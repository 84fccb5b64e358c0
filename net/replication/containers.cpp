#include "net/replication/containers.hpp"

#include <array>
#include <utility>

#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/inventory/menu_kind.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

/// The kinds that share a menu with another.
constexpr std::array<std::pair<BlockEntityKind, std::string_view>, 2> own_title_keys{{
    {block_entity_kinds::barrel, "container.barrel"},
    {block_entity_kinds::dropper, "container.dropper"},
}};

std::optional<Text> name_given_to(const BlockEntity& container) {
  const nbt::Tag* name = container.data ? container.data->find("CustomName") : nullptr;
  if (name == nullptr) {
    return std::nullopt;
  }
  const Result<Text> text = text_from_nbt(*name);
  return text ? std::optional(*text) : std::nullopt;
}

}  // namespace

void Containers::apply(const SealedTick& tick) {
  apply_cargo(tick);
  changed_.clear();
  for (const RowChange<BlockEntity>& change : tick.log.lane<RowChange<BlockEntity>>()) {
    changed_.insert(change.key);
    if (change.after && !change.after->stacks.empty()) {
      containers_.insert_or_assign(change.key, *change.after);
    } else {
      containers_.erase(change.key);
    }
  }
}

void Containers::apply_cargo(const SealedTick& tick) {
  changed_holds_.clear();
  for (const auto& change : tick.log.lane<ComponentChange<Cargo>>()) {
    changed_holds_.insert(change.key);
    if (change.after) {
      holds_[change.key].stacks = change.after->stacks;
    } else {
      holds_.erase(change.key);
    }
  }
  for (const auto& change : tick.log.lane<ComponentChange<Identity>>()) {
    if (change.after && holds_.contains(change.key)) {
      holds_[change.key].title = translate(data::translation_key(change.after->kind));
    }
  }
  for (const auto& change : tick.log.lane<ComponentChange<CustomName>>()) {
    if (change.after && holds_.contains(change.key)) {
      holds_[change.key].title = change.after->name;
    }
  }
}

std::vector<ItemStack> Containers::cargo_of(EntityId holder) const {
  const auto found = holds_.find(holder);
  return found != holds_.end() ? found->second.stacks : std::vector<ItemStack>();
}

const BlockEntity* Containers::find(BlockPos at) const {
  const auto found = containers_.find(at);
  return found != containers_.end() ? &found->second : nullptr;
}

Text Containers::title_of(const Window& window) const {
  if (window.stall || window.choices) {
    return window.stall ? window.stall->title : window.choices->title;
  }
  if (const auto hold = holds_.find(window.holder); hold != holds_.end()) {
    return hold->second.title;
  }
  std::string_view key = rules_of(window.kind).title_key;
  for (const BlockPos at : window.positions) {
    const BlockEntity* container = find(at);
    if (container == nullptr) {
      continue;
    }
    if (const auto name = name_given_to(*container)) {
      return *name;
    }
    for (const auto& [kind, own_key] : own_title_keys) {
      key = kind == container->kind ? own_key : key;
    }
  }
  return translate(std::string(key));
}

}  // namespace orrery::net
