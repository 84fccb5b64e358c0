#include "worlds/commands/parsing/slots_type.hpp"

#include <map>

#include "worlds/commands/inquiries.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

using inquiries::SlotRange;
using SlotNames = std::map<std::string, SlotRange, std::less<>>;

SlotNames name_slots() {
  SlotNames names{{"contents", {0}}, {"weapon", {SlotRange::main_hand}}, {"player.cursor", {SlotRange::cursor}}};
  const auto add_group = [&](const std::string& group, std::int32_t first, const std::vector<std::string>& members) {
    names[group + "*"] = {first, static_cast<std::int32_t>(members.size())};
    for (const std::string& member : members) {
      names[group + member] = {first++};
    }
  };
  const auto numbered = [](int count) {
    std::vector<std::string> numbers;
    while (std::ssize(numbers) < count) {
      numbers.push_back(std::to_string(numbers.size()));
    }
    return numbers;
  };
  add_group("container.", 0, numbered(54));
  add_group("hotbar.", 0, numbered(9));
  add_group("inventory.", 9, numbered(27));
  add_group("player.crafting.", SlotRange::first_crafting, numbered(4));
  add_group("weapon.", SlotRange::main_hand, {"mainhand", "offhand"});
  add_group("armor.", SlotRange::feet, {"feet", "legs", "chest", "head"});
  return names;
}

}  // namespace

ArgumentType slots_type() {
  static const SlotNames names = name_slots();
  const auto read = [](Reader& reader) {
    const std::size_t start = reader.position();
    const std::string_view written = reader.token();
    const auto found = names.find(written);
    if (found == names.end()) {
      reader.fail("slot.unknown", start, {written});
      return SlotRange{};
    }
    return found->second;
  };
  const auto suggest = [](const KnownNames& /*known*/) {
    std::vector<std::string> offers;
    for (const auto& [name, range] : names) {
      offers.push_back(name);
    }
    return offers;
  };
  return {{"minecraft:item_slots"}, read, suggest};
}

}  // namespace orrery::commands
