#include "worlds/decor/motifs.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {
namespace {

std::vector<Motif> read_motifs() {
  const data::Registry& registry = *data::find_registry("painting_variant");
  const data::Tag placeable = data::find_tag("painting_variant", "placeable").value();
  std::vector<Motif> motifs;
  motifs.reserve(registry.size());
  for (std::size_t id = 0; id < registry.size(); ++id) {
    ByteReader bytes(registry.nbt(id));
    const nbt::Tag entry = nbt::read(bytes);
    const Fields fields(&entry);
    motifs.push_back({registry.name_of(id), static_cast<std::int32_t>(id), fields.whole("width", 1),
                      fields.whole("height", 1), std::ranges::count(placeable.members, id) > 0});
  }
  return motifs;
}

}  // namespace

std::span<const Motif> all_motifs() {
  static const std::vector<Motif> motifs = read_motifs();
  return motifs;
}

const Motif& motif_named(std::string_view name) {
  static const std::int32_t plain = data::registry_id("painting_variant", "kebab").value();
  return all_motifs()[data::registry_id("painting_variant", name).value_or(plain)];
}

}  // namespace orrery
