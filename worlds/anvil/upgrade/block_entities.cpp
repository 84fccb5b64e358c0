#include "worlds/anvil/upgrade/parts.hpp"
#include "worlds/anvil/upgrade/upgrade.hpp"
#include "worlds/anvil/upgrade/versions.hpp"

namespace orrery::anvil {
namespace {

void upgrade_sign(Compound& sign, int version) {
  if (version < since::two_sided_signs) {
    constexpr std::size_t line_count = 4;
    Compound front;
    List lines;
    for (std::size_t line = 1; line <= line_count; ++line) {
      lines.push_back({take_as<std::string>(sign, "Text" + std::to_string(line))});
      sign.erase("FilteredText" + std::to_string(line));
    }
    front.set("messages", {std::move(lines)});
    move_entries(sign, front, {{"Color", "color"}, {"GlowingText", "has_glowing_text"}});
    sign.set("front_text", {std::move(front)});
    sign.set("back_text", {compound({{"messages", {List(line_count, {""})}}})});
  }
  for (const char* side : {"front_text", "back_text"}) {
    for_each_compound(sign, side, [version](Compound& text) {
      upgrade_texts(text, "messages", version);
      upgrade_texts(text, "filtered_messages", version);
    });
  }
}

void upgrade_banner_layer(Compound& layer) {
  constexpr std::string_view codes =
      "b bl br tl tr bs ts ls rs cs ms drs dls ss cr sc bt tt bts tts ld rd lud rud mc mr vh hh vhr hhb bo cbo gra gru "
      "bri glb cre sku flo moj pig";
  constexpr std::string_view names =
      "base square_bottom_left square_bottom_right square_top_left square_top_right stripe_bottom stripe_top "
      "stripe_left stripe_right stripe_center stripe_middle stripe_downright stripe_downleft small_stripes cross "
      "straight_cross triangle_bottom triangle_top triangles_bottom triangles_top diagonal_left diagonal_up_right "
      "diagonal_up_left diagonal_right circle rhombus half_vertical half_horizontal half_vertical_right "
      "half_horizontal_bottom border curly_border gradient gradient_up bricks globe creeper skull flower mojang piglin";
  const Fields old(&layer);
  int index = 0;
  while (!word_at(codes, index).empty() && word_at(codes, index) != old.name("Pattern")) {
    ++index;
  }
  const std::string_view name = word_at(names, index);
  layer = compound({{"pattern", name_tag(name.empty() ? old.name("Pattern") : name)},
                    {"color", dye_numbered(old.whole("Color", 0))}});
}

void upgrade_older_fields(Compound& data, std::string_view kind, int version) {
  if (is_among(kind, "sign hanging_sign")) {
    upgrade_sign(data, version);
  } else if (kind == "banner") {
    for_each_compound(data, "Patterns", upgrade_banner_layer);
    rename_entries(data, {{"Patterns", "patterns"}});
  } else if (kind == "skull") {
    upgrade_texts(data, "custom_name", version);
    rename_entries(data, {{"ExtraType", "SkullOwner"}});
    if (auto owner = take(data, "SkullOwner")) {
      data.set("profile", profile_from_owner(std::move(*owner)));
    }
  } else if (kind == "beehive") {
    for_each_compound(data, "Bees", [](Compound& bee) {
      rename_entries(bee, {{"EntityData", "entity_data"},
                           {"TicksInHive", "ticks_in_hive"},
                           {"MinOccupationTicks", "min_ticks_in_hive"}});
    });
    rename_entries(data, {{"Bees", "bees"}});
    upgrade_position(data, "FlowerPos", "flower_pos");
  } else if (kind == "beacon") {
    for (const auto& [key, new_key] : KeyPairs{{"Primary", "primary_effect"}, {"Secondary", "secondary_effect"}}) {
      if (const std::string_view effect = effect_numbered(Fields(&data).whole(key, 0)); !effect.empty()) {
        data.set(std::string(new_key), name_tag(effect));
      }
      data.erase(key);
    }
  } else if (const Tag* burning = data.find("BurnTime")) {
    data.set("lit_total_time", *burning);
    rename_entries(data, {{"BurnTime", "lit_time_remaining"},
                          {"CookTime", "cooking_time_spent"},
                          {"CookTimeTotal", "cooking_total_time"}});
  } else if (kind == "jukebox") {
    for (const char* key : {"IsPlaying", "TickCount", "RecordStartTick"}) {
      data.erase(key);
    }
  } else if (kind == "end_gateway") {
    upgrade_position(data, "ExitPortal", "exit_portal");
  }
  for_each_compound(data, "lock", [version](Compound& lock) {
    for_each_compound(lock, "components", [version](Compound& asked) { upgrade_components(asked, version); });
  });
  if (data.get<std::string>("Lock") != nullptr) {
    set_unless_empty(data, "lock", lock_from_name(take_as<std::string>(data, "Lock")));
  }
}

}  // namespace

void upgrade_block_entity(Compound& data, int version) {
  if (version < since::plain_positions) {
    upgrade_older_fields(data, std::string(Fields(&data).name("id")), version);
  }
  upgrade_texts(data, "CustomName", version);
  upgrade_texts(data, "LastOutput", version);
  for (const char* key : {"Items", "Book", "RecordItem", "item"}) {
    upgrade_stacks(data, key, version);
  }
  for (const auto& [part, key] :
       KeyPairs{{"config", "key_item"}, {"server_data", "items_to_eject"}, {"shared_data", "display_item"}}) {
    for_each_compound(data, part, [&](Compound& vault) { upgrade_stacks(vault, key, version); });
  }
  for_each_compound(data, "components", [version](Compound& components) { upgrade_components(components, version); });
  for_each_compound(data, "blockState", [version](Compound& state) { upgrade_block_state(state, version); });
  upgrade_held_entities(data, version);
}

void upgrade_held_entities(Compound& data, int version) {
  const auto upgrade_inner = [version](Compound& holder) {
    for (const char* key : {"entity", "entity_data"}) {
      for_each_compound(holder, key, [version](Compound& entity) { upgrade_entity(entity, version); });
    }
  };
  for (const char* key : {"SpawnData", "spawn_data", "bees"}) {
    for_each_compound(data, key, upgrade_inner);
  }
  for_each_compound(data, "SpawnPotentials",
                    [&](Compound& potential) { for_each_compound(potential, "data", upgrade_inner); });
}

}  // namespace orrery::anvil
