#pragma once

#include <cstdint>
#include <memory>

#include "worlds/anvil/remarks.hpp"
#include "worlds/anvil/tags.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery::anvil {

/// Copies values from the game's tags of 26.1, or to them, so that one description of a thing serves both import and
/// export. Reading leaves a value alone if its tag is missing, and brings it into its range. Writing leaves a tag alone
/// if reading it would give the value, so what Orrery could only approximate goes out as it came.
class Transcript {
 public:
  enum class Way : std::uint8_t { in, out };
  Transcript(Compound& tags, Way way, Remarks& remarks) : tags_(&tags), way_(way), remarks_(&remarks) {}

  bool reading() const { return way_ == Way::in; }
  Compound& tags() const { return *tags_; }
  Fields fields() const { return Fields(tags_); }
  Remarks& remarks() const { return *remarks_; }

  /// `Saved` is the type of the tag. The range lies within an int's.
  template <class Saved, class Value>
  void number(std::string_view key, Value& value, double least = INT32_MIN, double most = INT32_MAX) const {
    using Plain = std::conditional_t<std::is_enum_v<Value>, int, Value>;
    const auto found = static_cast<Value>(static_cast<Plain>(std::clamp(fields().number(key, 0), least, most)));
    const bool present = tags_->find(key) != nullptr;
    if (reading()) {
      value = present ? found : value;
    } else if (!present || found != value) {
      tags_->set(std::string(key), {static_cast<Saved>(value)});
    }
  }
  /// `usual` is what a missing tag means.
  void flag(std::string_view key, bool& value, bool usual = false) const;
  void opposite_flag(std::string_view key, bool& value, bool usual = false) const;
  /// Without the game's namespace. Empty is no tag.
  void name(std::string_view key, std::string& value) const;
  /// An enum with `names_of`.
  template <class Choice>
  void choice(std::string_view key, Choice& value) const {
    constexpr auto names = names_of(Choice{});
    std::string chosen(names.at(static_cast<std::size_t>(value)));
    name(key, chosen);
    if (const auto* found = std::ranges::find(names, chosen); found != names.end()) {
      value = static_cast<Choice>(found - names.begin());
    }
  }
  /// The nil UUID is no tag.
  void uuid(std::string_view key, Uuid& value) const;
  void uuid(std::string_view key, std::optional<Uuid>& value) const;
  void position(std::string_view key, std::optional<BlockPos>& value) const;
  void state(std::string_view key, std::optional<BlockState>& value) const;
  void stack(std::string_view key, ItemStack& value) const;
  /// A list of stacks that name their `Slot`. Those that do not take the next.
  void slots(std::string_view key, std::span<ItemStack> stacks) const;

  /// `describe` takes the transcript of the compound under `key`.
  void within(std::string_view key, const auto& describe) const {
    const Fields before(tags_->find(key));
    const bool came_empty = before && before.entries().empty();
    describe(Transcript(inside(*tags_, key), way_, *remarks_));
    if (!came_empty && inside(*tags_, key).entries().empty()) {
      tags_->erase(key);
    }
  }

  /// `describe` takes the transcript of one compound of the list, and its element.
  template <class Element>
  void each(std::string_view key, std::vector<Element>& elements, const auto& describe) const {
    if (reading()) {
      for_each_compound(*tags_, key,
                        [&](Compound& tags) { describe(Transcript(tags, way_, *remarks_), elements.emplace_back()); });
      return;
    }
    List written;
    for (Element& element : elements) {
      Compound tags;
      describe(Transcript(tags, way_, *remarks_), element);
      written.push_back({std::move(tags)});
    }
    set_unless_empty(*tags_, key, std::move(written));
  }

  enum class Presence : std::uint8_t { unless_blank, always };
  /// `describe` takes a component, which is blank if the entity lacks it.
  template <class Component>
  void component(std::shared_ptr<const Component>& held, const auto& describe,
                 Presence presence = Presence::unless_blank) const {
    Component value = held && !reading() ? *held : Component{};
    describe(value);
    if (reading()) {
      const bool stays = presence == Presence::always || value != Component{};
      held = stays ? std::make_shared<const Component>(std::move(value)) : nullptr;
    }
  }

  /// For a component that has no fields.
  template <class Component>
  void mark(std::string_view key, std::shared_ptr<const Component>& held) const {
    bool present = held != nullptr;
    flag(key, present);
    held = present ? std::make_shared<const Component>() : nullptr;
  }

 private:
  Compound* tags_;
  Way way_;
  Remarks* remarks_;
};

/// A component that Orrery would refuse stays as it came: no rule trusts it, and no client is sent it.
ItemStack read_stack(const Tag& tag, Remarks& remarks);
/// From `{Name, Properties}`. None for an unknown block.
std::optional<BlockState> read_block_state(const Compound& tags);
Compound write_block_state(BlockState state);

}  // namespace orrery::anvil
