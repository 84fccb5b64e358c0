#include "net/protocol/recipe_packets.hpp"

#include <array>
#include <map>
#include <set>
#include <vector>

#include "net/protocol/packet_ids.hpp"
#include "net/protocol/recipe_display.hpp"
#include "worlds/crafting/recipe_book.hpp"

namespace orrery::net {
namespace {

/// The items that are one ingredient of the recipes of a run of kinds.
struct PropertySet {
  std::string_view name;
  data::RecipeKind first;
  data::RecipeKind last;
  std::size_t ingredient = 0;
};

constexpr std::array<PropertySet, 7> property_sets{{
    {"furnace_input", data::RecipeKind::smelting, data::RecipeKind::smelting},
    {"blast_furnace_input", data::RecipeKind::blasting, data::RecipeKind::blasting},
    {"smoker_input", data::RecipeKind::smoking, data::RecipeKind::smoking},
    {"campfire_input", data::RecipeKind::campfire_cooking, data::RecipeKind::campfire_cooking},
    {"smithing_template", data::RecipeKind::smithing_transform, data::RecipeKind::smithing_trim, 0},
    {"smithing_base", data::RecipeKind::smithing_transform, data::RecipeKind::smithing_trim, 1},
    {"smithing_addition", data::RecipeKind::smithing_transform, data::RecipeKind::smithing_trim, 2},
}};

void write_property_set(PacketWriter& packet, const PropertySet& set) {
  std::set<Item> members;
  for (const data::Recipe& recipe : data::recipes()) {
    if (recipe.kind >= set.first && recipe.kind <= set.last) {
      members.insert(recipe.ingredients[set.ingredient].begin(), recipe.ingredients[set.ingredient].end());
    }
  }
  packet.identifier(set.name);
  packet.count(members.size());
  for (const Item item : members) {
    packet.varint(static_cast<std::int32_t>(item));
  }
}

Bytes encode_recipe_facts() {
  Bytes frame;
  write_frame(frame, PlayToClient::declare_recipes, [](PacketWriter& packet) {
    packet.count(property_sets.size());
    for (const PropertySet& set : property_sets) {
      write_property_set(packet, set);
    }
    const auto cuts = data::recipes_of(data::RecipeKind::stonecutting);
    packet.count(cuts.size());
    for (const data::Recipe& cut : cuts) {
      write_ingredient(packet, cut.ingredients[0]);
      write_result_display(packet, cut);
    }
  });
  return frame;
}

/// Each recipe's entry in the book, without its flags.
std::vector<Bytes> encode_book_entries() {
  std::vector<Bytes> entries;
  // Groups are numbered from 1, since 0 is none.
  std::map<std::string_view, std::int32_t> groups{{"", 0}};
  for (const data::Recipe& recipe : data::recipes()) {
    PacketWriter packet(entries.emplace_back());
    if (!is_in_book(recipe)) {
      continue;
    }
    packet.varint(static_cast<std::int32_t>(data::id_of(recipe)));
    write_recipe_display(packet, recipe);
    packet.varint(groups.try_emplace(recipe.group, static_cast<std::int32_t>(groups.size())).first->second);
    packet.varint(static_cast<std::int32_t>(recipe.category));
    std::vector<data::ItemSet> needs = layout_of(recipe).cells;
    std::erase_if(needs, [](const data::ItemSet& cell) { return cell.empty(); });
    packet.boolean(true);
    packet.count(needs.size());
    for (const data::ItemSet& need : needs) {
      write_ingredient(packet, need);
    }
  }
  return entries;
}

void write_book_entries(Bytes& out, std::span<const data::RecipeId> recipes, bool replaces) {
  constexpr unsigned toast_flag = 0x01;
  constexpr unsigned highlight_flag = 0x02;
  write_frame(out, PlayToClient::recipe_book_add, [&](PacketWriter& packet) {
    packet.count(recipes.size());
    for (const data::RecipeId id : recipes) {
      static const std::vector<Bytes> entries = encode_book_entries();
      packet.raw(entries[static_cast<std::size_t>(id)]);
      packet.put<std::uint8_t>(replaces ? 0 : highlight_flag | (data::recipe(id).notifies ? toast_flag : 0));
    }
    packet.boolean(replaces);
  });
}

}  // namespace

void write_recipe_facts(Bytes& out) {
  static const Bytes frame = encode_recipe_facts();
  ByteWriter(out).raw(frame);
}

void write_whole_recipe_book(Bytes& out, std::span<const data::RecipeId> recipes) {
  write_book_entries(out, recipes, true);
}

void write_recipes_learned(Bytes& out, std::span<const data::RecipeId> recipes) {
  write_book_entries(out, recipes, false);
}

void write_recipes_forgotten(Bytes& out, std::span<const data::RecipeId> recipes) {
  write_frame(out, PlayToClient::recipe_book_remove, [&](PacketWriter& packet) {
    packet.count(recipes.size());
    for (const data::RecipeId id : recipes) {
      packet.varint(static_cast<std::int32_t>(id));
    }
  });
}

void write_recipe_book_settings(Bytes& out, const RecipeBook& book) {
  write_frame(out, PlayToClient::recipe_book_settings, [&](PacketWriter& packet) {
    for (int kind = 0; kind < recipe_book_kind_count; ++kind) {
      packet.boolean((book.open >> kind & 1) != 0);
      packet.boolean((book.filtering >> kind & 1) != 0);
    }
  });
}

void write_recipe_hint(Bytes& out, std::int32_t window, data::RecipeId recipe) {
  write_frame(out, PlayToClient::craft_recipe_response, [&](PacketWriter& packet) {
    packet.varint(window);
    write_recipe_display(packet, data::recipe(recipe));
  });
}

}  // namespace orrery::net
