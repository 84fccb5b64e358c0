#include "worlds/anvil/upgrade/parts.hpp"

#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/model/animals.hpp"

namespace orrery::anvil {

std::string_view effect_numbered(int number) {
  // They were numbered from 1, in the order that they still have.
  return number >= 1 && number <= static_cast<int>(data::effect_count) ? data::name_of(static_cast<Effect>(number - 1))
                                                                       : std::string_view();
}

void upgrade_effect(Compound& effect, int version) {
  if (version >= since::named_effects) {
    return;
  }
  if (const std::string_view name = effect_numbered(Fields(&effect).whole("Id", 0)); !name.empty()) {
    effect.set("id", name_tag(name));
    effect.erase("Id");
  }
  rename_entries(effect, {{"Amplifier", "amplifier"},
                          {"Duration", "duration"},
                          {"Ambient", "ambient"},
                          {"ShowParticles", "show_particles"},
                          {"ShowIcon", "show_icon"},
                          {"HiddenEffect", "hidden_effect"}});
  for_each_compound(effect, "hidden_effect", [version](Compound& hidden) { upgrade_effect(hidden, version); });
}

Compound take_potion_contents(Compound& owner, int version) {
  Compound contents;
  move_entries(owner, contents,
               {{"Potion", "potion"},
                {"CustomPotionColor", "custom_color"},
                {"CustomPotionEffects", "custom_effects"},
                {"custom_potion_effects", "custom_effects"}});
  if (Fields(&contents).name("potion") == "empty") {
    contents.erase("potion");
  }
  for_each_compound(contents, "custom_effects", [version](Compound& effect) { upgrade_effect(effect, version); });
  return contents;
}

Tag present_attribute(std::string_view name) {
  name = without_namespace(name);
  const std::size_t dot = name.find('.');
  return name_tag(is_among(name.substr(0, dot), "generic player zombie horse") ? name.substr(dot + 1) : name);
}

void upgrade_modifier(Compound& modifier, int version) {
  if (version >= since::named_modifiers) {
    return;
  }
  rename_entries(modifier, {{"Amount", "amount"}, {"UUID", "uuid"}, {"Name", "name"}});
  if (const auto operation = take(modifier, "Operation")) {
    const auto number = nbt::whole_number(*operation).value_or(0);
    modifier.set("operation", {std::string(word_at("add_value add_multiplied_base add_multiplied_total", number))});
  }
  const bool is_spawn_bonus = take_as<std::string>(modifier, "name") == "Random spawn bonus";
  const std::string uuid = to_string(uuid_in(modifier.find("uuid")).value_or(Uuid{}));
  modifier.erase("uuid");
  modifier.set("id", name_tag(is_spawn_bonus ? "random_spawn_bonus" : uuid));
}

Tag profile_from_owner(Tag owner) {
  auto* fields = std::get_if<Compound>(&owner.value);
  if (fields == nullptr) {
    return {compound({{"name", std::move(owner)}})};
  }
  Compound profile;
  move_entries(*fields, profile, {{"Name", "name"}, {"Id", "id"}});
  // Decorative heads often have a title for a name, which would spoil the whole profile.
  const std::string_view name = Fields(&profile).name("name");
  constexpr std::size_t longest_name = 16;
  if (name.empty() || name.size() > longest_name ||
      std::ranges::any_of(name, [](unsigned char letter) { return letter <= ' ' || letter > '~'; })) {
    profile.erase("name");
  }
  List properties;
  for_each_compound(inside(*fields, "Properties"), "textures", [&properties](Compound& texture) {
    Compound property = compound({{"name", {"textures"}}});
    move_entries(texture, property, {{"Value", "value"}, {"Signature", "signature"}});
    properties.push_back({std::move(property)});
  });
  set_unless_empty(profile, "properties", std::move(properties));
  return {std::move(profile)};
}

void upgrade_position(Compound& owner, std::string_view key, std::string_view new_key) {
  if (const Fields old(owner.find(key)); old.find("X") != nullptr) {
    *edit(owner, key) = position_tag({old.whole("X", 0), old.whole("Y", 0), old.whole("Z", 0)});
  }
  move_entry(owner, key, owner, new_key);
}

void gather_position(Compound& owner, std::string_view prefix, std::string_view new_key) {
  Compound parts;
  for (const char* axis : {"X", "Y", "Z"}) {
    move_entry(owner, std::string(prefix) + axis, parts, axis);
  }
  if (!parts.entries().empty()) {
    owner.set(std::string(new_key), {std::move(parts)});
    upgrade_position(owner, new_key, new_key);
  }
}

Compound lock_from_name(const std::string& name) {
  return name.empty() ? Compound() : compound({{"components", {compound({{"minecraft:custom_name", {name}}})}}});
}

Tag dye_numbered(int number) {
  constexpr auto names = names_of(Dye{});
  return {std::string(names.at(static_cast<unsigned>(number) % names.size()))};
}

}  // namespace orrery::anvil
