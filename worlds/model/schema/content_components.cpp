#include <algorithm>

#include "worlds/data/blocks.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/schema/builders.hpp"
#include "worlds/model/schema/component_shapes.hpp"

namespace orrery::schema {
namespace {

nbt::Tag raw_unless_filterable(const nbt::Tag& value) {
  const auto* fields = value.as<nbt::Compound>();
  return fields != nullptr && fields->find("raw") != nullptr ? value : nbt::Tag{nbt::Compound({{"raw", value}})};
}

nbt::Tag contents_from_potion(const nbt::Tag& value) {
  return value.as<std::string>() != nullptr ? nbt::Tag{nbt::Compound({{"potion", value}})} : value;
}

nbt::Tag bricks_for_missing_sides(const nbt::Tag& value) {
  if (value.as<nbt::List>() == nullptr) {
    return value;
  }
  nbt::List sides = *value.as<nbt::List>();
  sides.resize(std::max<std::size_t>(sides.size(), 4), {"brick"});
  return {std::move(sides)};
}

bool names_properties_of_blocks(const nbt::Tag& value) {
  return std::ranges::all_of(value.as<nbt::Compound>()->entries(), [](const nbt::Entry& selected) {
    return data::property(data::default_state(data::find_block(selected.name).value()), *selected.tag.as<std::string>())
        .has_value();
  });
}

Shape filterable(const Shape& inner) {
  return respelt(record({required("raw", inner), maybe("filtered", inner)}), raw_unless_filterable);
}

Shape written_book() {
  return record({required("title", filterable(string(max_book_title_characters))), required("author", string()),
                 defaulted("generation", whole(0, 3), {0}), list_field("pages", filterable(plain(Kind::text))),
                 flag_field("resolved", false)});
}

Shape potion_contents() {
  return respelt(record({maybe("potion", entry("potion")), maybe("custom_color", plain(Kind::color)),
                         list_field("custom_effects", effect_instance()), maybe("custom_name", string())}),
                 contents_from_potion);
}

Shape firework_explosion() {
  const Shape colors{Kind::integers, 0, most_elements};
  return record({required("shape", choice("small_ball large_ball star creeper burst")),
                 defaulted("colors", colors, {nbt::List()}), defaulted("fade_colors", colors, {nbt::List()}),
                 flag_field("has_trail", false), flag_field("has_twinkle", false)});
}

bool is_asset_suffix(const nbt::Tag& value) {
  return value.as<std::string>()->find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") == std::string::npos;
}

Shape trim_material() {
  const Shape suffix = tested(string(), is_asset_suffix, "part of a path");
  return holder("trim_material",
                record({required("asset_name", suffix),
                        defaulted("override_armor_assets", map(plain(Kind::identifier), suffix), {nbt::Compound()}),
                        required("description", plain(Kind::text))}));
}

Shape trim() {
  const Shape pattern = record({required("asset_id", plain(Kind::identifier)),
                                required("description", plain(Kind::text)), flag_field("decal", false)});
  return record({required("material", trim_material()), required("pattern", holder("trim_pattern", pattern))});
}

Shape banner_layers() {
  const Shape pattern = record({required("asset_id", plain(Kind::identifier)), required("translation_key", string())});
  return list(record({required("pattern", holder("banner_pattern", pattern)), required("color", dye())}));
}

Shape instrument() {
  constexpr double positive = std::numeric_limits<float>::min();
  return holder("instrument", record({required("sound_event", sound()), required("use_duration", real(positive)),
                                      required("range", real(positive)), required("description", plain(Kind::text))}));
}

Shape map_decorations() {
  const Shape type = choice(
      "player frame red_marker blue_marker target_x target_point player_off_map player_off_limits mansion monument "
      "banner_white banner_orange banner_magenta banner_light_blue banner_yellow banner_lime banner_pink banner_gray "
      "banner_light_gray banner_cyan banner_purple banner_blue banner_brown banner_green banner_red banner_black red_x "
      "village_desert village_plains village_savanna village_snowy village_taiga jungle_temple swamp_hut "
      "trial_chambers");
  return opaque(map(string(), record({required("type", type), required("x", plain(Kind::wide_real)),
                                      required("z", plain(Kind::wide_real)), required("rotation", real())})));
}

Shape lodestone_tracker() {
  const Shape target = record({required("dimension", plain(Kind::identifier)), required("pos", plain(Kind::position))});
  return record({maybe("target", target), flag_field("tracked", true)});
}

Shape lock() {
  return opaque(record({maybe("items", entry_set("item")), maybe("count", whole()),
                        defaulted("components", plain(Kind::components), {nbt::Compound()}), maybe("predicates", {})}));
}

}  // namespace

std::vector<Field> content_components() {
  return {
      {"custom_data", plain(Kind::data)},
      {"custom_name", plain(Kind::text)},
      {"item_name", plain(Kind::text)},
      {"lore", list(plain(Kind::text), 256)},
      {"rarity", choice("common uncommon rare epic")},
      {"item_model", plain(Kind::identifier)},
      {"custom_model_data", record({list_field("floats", real()), list_field("flags", plain(Kind::flag)),
                                    list_field("strings", string()), list_field("colors", packed_color())})},
      {"tooltip_display",
       record({flag_field("hide_tooltip", false), list_field("hidden_components", plain(Kind::component_name))})},
      {"tooltip_style", plain(Kind::identifier)},
      {"enchantment_glint_override", plain(Kind::flag)},
      {"dye", dye()},
      {"dyed_color", packed_color()},
      {"base_color", dye()},
      {"trim", trim()},
      {"provides_trim_material", trim_material()},
      {"banner_patterns", banner_layers()},
      {"provides_banner_patterns", entry_set("banner_pattern")},
      {"pot_decorations", respelt(list(entry("item"), 4), bricks_for_missing_sides)},
      {"profile", profile()},
      {"note_block_sound", plain(Kind::identifier)},
      {"instrument", instrument()},
      {"jukebox_playable", holder("jukebox_song")},
      {"map_color", plain(Kind::color)},
      {"map_id", whole()},
      {"map_decorations", map_decorations()},
      {"lodestone_tracker", lodestone_tracker()},
      {"potion_contents", potion_contents()},
      {"potion_duration_scale", real(0)},
      {"suspicious_stew_effects",
       list(record({required("id", entry("mob_effect")), defaulted("duration", whole(), {160})}))},
      {"ominous_bottle_amplifier", whole(0, 4)},
      {"writable_book_content", record({list_field("pages", filterable(string(max_page_characters)), max_book_pages)})},
      {"written_book_content", written_book()},
      {"recipes", opaque(list(plain(Kind::identifier)))},
      {"firework_explosion", firework_explosion()},
      {"fireworks", record({defaulted("flight_duration", {Kind::byte, 0, 255}, {0}),
                            list_field("explosions", firework_explosion(), 256)})},
      {"charged_projectiles", list(plain(Kind::stack), 64)},
      {"bundle_contents", list(plain(Kind::stack), 256)},
      {"container", plain(Kind::slots)},
      {"container_loot",
       opaque(record({required("loot_table", plain(Kind::identifier)), defaulted("seed", plain(Kind::seed), {0})}))},
      {"lock", lock()},
      {"bees", list(record({required("entity_data", typed_data("entity_type")), required("ticks_in_hive", whole()),
                            required("min_ticks_in_hive", whole())}))},
      {"block_state", map(string(), string())},
      {"debug_stick_state",
       opaque(tested(map(entry("block"), string()), names_properties_of_blocks, "a property for each block"))},
      {"entity_data", typed_data("entity_type")},
      {"bucket_entity_data", plain(Kind::data)},
      {"block_entity_data", typed_data("block_entity_type")},
  };
}

std::vector<Field> variant_components() {
  return {
      {"villager/variant", choice("minecraft:desert minecraft:jungle minecraft:plains minecraft:savanna minecraft:snow "
                                  "minecraft:swamp minecraft:taiga")},
      {"wolf/variant", entry("wolf_variant")},
      {"wolf/sound_variant", entry("wolf_sound_variant")},
      {"wolf/collar", dye()},
      {"fox/variant", choice("red snow")},
      {"salmon/size", choice("small medium large")},
      {"parrot/variant", choice("red_blue blue green yellow_blue gray")},
      {"tropical_fish/pattern", choice("kob=0 sunstreak=256 snooper=512 dasher=768 brinely=1024 spotty=1280 flopper=1 "
                                       "stripey=257 glitter=513 blockfish=769 betty=1025 clayfish=1281")},
      {"tropical_fish/base_color", dye()},
      {"tropical_fish/pattern_color", dye()},
      {"mooshroom/variant", choice("red brown")},
      {"rabbit/variant", choice("brown white black white_splotched gold salt evil=99")},
      {"pig/variant", entry("pig_variant")},
      {"pig/sound_variant", entry("pig_sound_variant")},
      {"cow/variant", entry("cow_variant")},
      {"cow/sound_variant", entry("cow_sound_variant")},
      {"chicken/variant", entry("chicken_variant")},
      {"chicken/sound_variant", entry("chicken_sound_variant")},
      {"zombie_nautilus/variant", entry("zombie_nautilus_variant")},
      {"frog/variant", entry("frog_variant")},
      {"horse/variant", choice("white creamy chestnut brown black gray dark_brown")},
      {"painting/variant", holder("painting_variant")},
      {"llama/variant", choice("creamy white brown gray")},
      {"axolotl/variant", choice("lucy wild gold cyan blue")},
      {"cat/variant", entry("cat_variant")},
      {"cat/sound_variant", entry("cat_sound_variant")},
      {"cat/collar", dye()},
      {"sheep/color", dye()},
      {"shulker/color", dye()},
  };
}

}  // namespace orrery::schema
