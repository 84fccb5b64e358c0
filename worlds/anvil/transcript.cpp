#include "worlds/anvil/transcript.hpp"

#include <fmt/core.h>

#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::anvil {
namespace {

/// One by one, so that a strange item does not spoil the box that it is in.
std::vector<ItemStack> read_contents(const Tag& container, Remarks& remarks) {
  std::vector<ItemStack> contents;
  for (const Tag& entry : elements_of(&container)) {
    const int slot = Fields(&entry).whole("slot", -1);
    if (const Tag* item = Fields(&entry).find("item"); item != nullptr && slot >= 0 && slot < max_container_slots) {
      contents.resize(std::max<std::size_t>(contents.size(), slot + 1));
      contents[slot] = read_stack(*item, remarks);
    }
  }
  return contents;
}

}  // namespace

ItemStack read_stack(const Tag& tag, Remarks& remarks) {
  const Fields fields(&tag);
  const auto item = data::find_item(fields.name("id", "air"));
  if (!item) {
    remarks.add(fmt::format("left out: the unknown item '{}'", fields.name("id")));
    return {};
  }
  const int count = fields.whole("count", 1);
  if (count > largest_stack_size) {
    remarks.add("changed: a stack of more than 99 was cut to 99");
  }
  ItemStack stack = ItemStack{*item}.with_count(std::min(count, largest_stack_size));
  std::vector<nbt::Entry> components;
  std::vector<ItemStack> contents;
  for (const auto& [name, value] : Fields(fields.find("components")).entries()) {
    if (without_namespace(name) == "container" && nbt::nests_within(value, max_component_depth)) {
      contents = read_contents(value, remarks);
    } else if (const auto usable = canonical_components(item, compound({{name, value}}))) {
      components.insert(components.end(), usable->entries().begin(), usable->entries().end());
    } else {
      remarks.add(fmt::format("kept without effect: an item's component, since {}", usable.error().message));
      components.push_back({name, value});
    }
  }
  if (!components.empty() && !stack.empty()) {
    stack.components = std::make_shared<const Compound>(std::move(components));
  }
  return contents.empty() ? stack : with_contents(std::move(stack), contents);
}

std::optional<BlockState> read_block_state(const Compound& tags) {
  const auto block = data::find_block(Fields(&tags).name("Name"));
  if (!block) {
    return std::nullopt;
  }
  BlockState state = data::default_state(*block);
  // As in the game, a property that the block no longer has is dropped.
  for (const auto& [property, value] : Fields(tags.find("Properties")).entries()) {
    const auto* text = value.as<std::string>();
    state = text != nullptr ? data::with_property(state, property, *text).value_or(state) : state;
  }
  return state;
}

Compound write_block_state(BlockState state) {
  Compound tags = compound({{"Name", name_tag(data::name_of(data::block_of(state)))}});
  for (const auto& [name, value] : data::property_values(state)) {
    inside(tags, "Properties").set(std::string(name), {std::string(value)});
  }
  return tags;
}

void Transcript::flag(std::string_view key, bool& value, bool usual) const {
  const bool found = fields().flag(key, usual);
  if (reading()) {
    value = found;
  } else if (found != value) {
    tags_->set(std::string(key), flag_tag(value));
  }
}

void Transcript::opposite_flag(std::string_view key, bool& value, bool usual) const {
  bool opposite = !value;
  flag(key, opposite, usual);
  value = !opposite;
}

void Transcript::name(std::string_view key, std::string& value) const {
  if (reading()) {
    value = std::string(fields().name(key, value));
  } else if (fields().name(key) != value) {
    value.empty() ? tags_->erase(key) : tags_->set(std::string(key), name_tag(value));
  }
}

void Transcript::uuid(std::string_view key, std::optional<Uuid>& value) const {
  if (reading()) {
    value = uuid_in(tags_->find(key));
  } else {
    value ? tags_->set(std::string(key), uuid_tag(*value)) : tags_->erase(key);
  }
}

void Transcript::uuid(std::string_view key, Uuid& value) const {
  std::optional<Uuid> given = value != Uuid{} ? std::optional(value) : std::nullopt;
  uuid(key, given);
  value = given.value_or(Uuid{});
}

void Transcript::position(std::string_view key, std::optional<BlockPos>& value) const {
  if (reading()) {
    value = position_in(tags_->find(key));
  } else {
    value ? tags_->set(std::string(key), position_tag(*value)) : tags_->erase(key);
  }
}

void Transcript::state(std::string_view key, std::optional<BlockState>& value) const {
  if (reading()) {
    const auto* found = tags_->get<Compound>(key);
    value = found != nullptr ? read_block_state(*found) : std::nullopt;
  } else {
    value ? tags_->set(std::string(key), {write_block_state(*value)}) : tags_->erase(key);
  }
}

void Transcript::stack(std::string_view key, ItemStack& value) const {
  if (reading()) {
    const Tag* found = tags_->find(key);
    value = found != nullptr ? read_stack(*found, *remarks_) : ItemStack{};
  } else {
    set_unless_empty(*tags_, key, value.empty() ? Compound() : to_nbt(value));
  }
}

void Transcript::slots(std::string_view key, std::span<ItemStack> stacks) const {
  if (!reading()) {
    List written;
    for (std::size_t slot = 0; slot < stacks.size(); ++slot) {
      if (!stacks[slot].empty()) {
        Compound tags = to_nbt(stacks[slot]);
        tags.set("Slot", {static_cast<std::int8_t>(slot)});
        written.push_back({std::move(tags)});
      }
    }
    tags_->set(std::string(key), {std::move(written)});
    return;
  }
  int next = 0;
  for (const Tag& listed : fields().list(key)) {
    const int slot = Fields(&listed).whole("Slot", next++);
    if (slot >= 0 && slot < std::ssize(stacks)) {
      stacks[slot] = read_stack(listed, *remarks_);
    } else {
      remarks_->add("left out: an item in a slot that does not exist");
    }
  }
}

}  // namespace orrery::anvil
