#include "worlds/anvil/upgrade/versions.hpp"

#include "runtime/base/bytes.hpp"
#include "worlds/anvil/tags.hpp"

namespace orrery::anvil {

std::optional<std::string> refusal_of_version(int version) {
  const std::string number = "data version " + std::to_string(version);
  if (version < oldest_version) {
    return number +
           " is from before 1.18. Upgrade a copy first: start the game's own server, 1.18 to 26.1, on it "
           "with --forceUpgrade";
  }
  if (version > newest_version) {
    return number + " is from after 26.1. Use a backup from 26.1 or earlier, or a later Orrery";
  }
  return std::nullopt;
}

int version_of(const Compound& root) {
  const int version = Fields(&root).whole("DataVersion", 0);
  const auto refusal = refusal_of_version(version);
  return refusal ? throw MalformedData(*refusal) : version;
}

std::string_view present_name(std::string_view name, int version) {
  struct Rename {
    int before_version;
    std::string_view from;
    std::string_view to;
  };
  static constexpr std::array renames{Rename{3438, "pottery_shard_archer", "archer_pottery_sherd"},
                                      Rename{3438, "pottery_shard_arms_up", "arms_up_pottery_sherd"},
                                      Rename{3438, "pottery_shard_prize", "prize_pottery_sherd"},
                                      Rename{3438, "pottery_shard_skull", "skull_pottery_sherd"},
                                      Rename{3692, "grass", "short_grass"},
                                      Rename{3800, "scute", "turtle_scute"},
                                      Rename{4541, "chain", "iron_chain"}};
  for (const Rename& rename : renames) {
    if (version < rename.before_version && name == rename.from) {
      return rename.to;
    }
  }
  return name;
}

void upgrade_block_state(Compound& state, int version) {
  const std::string_view name = Fields(&state).name("Name");
  if (const std::string_view present = present_name(name, version); present != name) {
    state.set("Name", name_tag(present));
  } else if (name == "creaking_heart" && version < since::plain_positions) {
    Compound& properties = inside(state, "Properties");
    const bool awake = take_as<std::string>(properties, "active") == "true";
    properties.set("creaking_heart_state", {awake ? "awake" : "uprooted"});
  }
}

}  // namespace orrery::anvil
