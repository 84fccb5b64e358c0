#include "tests/faults/fuzz/harness/seed_tools.hpp"

#include <algorithm>
#include <stdexcept>

#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::fuzz {

std::vector<ByteSpan> split(ByteSpan input, std::string_view separator) {
  std::vector<ByteSpan> parts;
  while (!input.empty()) {
    const std::size_t size = std::min(text_of(input).find(separator), input.size());
    parts.push_back(input.first(size));
    input = input.subspan(std::min(size + separator.size(), input.size()));
  }
  return parts;
}

nbt::Tag tag_of(std::string_view snbt) {
  commands::Reader reader(snbt);
  nbt::Tag tag = commands::read_snbt(reader);
  if (reader.failed()) {
    throw std::logic_error("this is not SNBT: " + std::string(snbt));
  }
  return tag;
}

ItemStack ornate_stack() {
  const nbt::Tag tag = tag_of(
      R"({"minecraft:unbreakable": {}, "minecraft:enchantment_glint_override": 1b, "minecraft:damage": 3,)"
      R"("minecraft:dyed_color": -1, "minecraft:rarity": "epic", "minecraft:custom_data": {list: [1L, 2L]},)"
      R"("minecraft:custom_name": {text: "a", color: "red", bold: 1b, extra: [{translate: "b"}]},)"
      R"("minecraft:lore": ["one", {text: "two"}], "minecraft:enchantments": {"minecraft:sharpness": 5},)"
      R"("minecraft:potion_contents": {potion: "minecraft:healing"}, "minecraft:fireworks": {flight_duration: 2b},)"
      R"(container: [{slot: 2, item: {id: bundle, components: {bundle_contents: [stone], "!rarity": {}}}}],)"
      R"(profile: Alex, can_break: {blocks: "#logs"}, consumable: {on_consume_effects: [{type: teleport_randomly}]},)"
      R"("minecraft:painting/variant": "minecraft:kebab"})");
  const auto stack = make_stack(items::diamond_sword, 1, std::get<nbt::Compound>(tag.value));
  if (!stack) {
    throw std::logic_error(stack.error().message);
  }
  return *stack;
}

}  // namespace orrery::fuzz
