#include "worlds/format/column_form.hpp"

#include "worlds/data/counts.hpp"
#include "worlds/model/uniform.hpp"

namespace orrery::saved {
namespace {

/// The game's worlds lie within y -2032 to 2031.
constexpr int max_section_distance = 127;

template <class Id>
struct Paletted {
  std::vector<Id> palette;
  /// Places in the palette, lowest bits first. Whole nibbles and bytes compress better than tighter packing.
  Bytes cells;

  ORRERY_FIELDS(palette, cells)
};

struct SavedSection {
  Paletted<BlockState> blocks;
  Paletted<Biome> biomes;

  ORRERY_FIELDS(blocks, biomes)
};

struct SavedColumn {
  std::int32_t min_section = 0;
  std::vector<SavedSection> sections;
  /// A section's nibbles, or the one byte that they all equal.
  std::vector<Bytes> sky_light;
  std::vector<Bytes> block_light;

  ORRERY_FIELDS(min_section, sections, sky_light, block_light)
};

std::size_t bits_per_cell(std::size_t palette_size) {
  return palette_size <= 1 ? 0 : palette_size <= 16 ? 4 : palette_size <= 256 ? 8 : 16;
}

/// The palette is in order of first use, so equal cells always give equal bytes.
template <std::size_t id_count, class Id, std::size_t cell_count>
Paletted<Id> pack(const std::array<Id, cell_count>& ids) {
  Paletted<Id> packed;
  std::array<std::uint16_t, id_count> places_from_one{};
  for (const Id id : ids) {
    if (auto& place = places_from_one.at(static_cast<std::size_t>(id)); place == 0) {
      packed.palette.push_back(id);
      place = static_cast<std::uint16_t>(packed.palette.size());
    }
  }
  const std::size_t bits = bits_per_cell(packed.palette.size());
  packed.cells.resize(cell_count * bits / 8);
  for (std::size_t cell = 0; bits > 0 && cell < cell_count; ++cell) {
    const unsigned place = places_from_one[static_cast<std::size_t>(ids[cell])] - 1U;
    packed.cells[cell * bits / 8] |= static_cast<std::uint8_t>(place << cell * bits % 8);
    if (bits == 16) {
      packed.cells[cell * 2 + 1] = static_cast<std::uint8_t>(place >> 8U);
    }
  }
  return packed;
}

template <std::size_t cell_count, class Id>
std::array<Id, cell_count> unpack(const Paletted<Id>& packed) {
  const std::size_t bits = bits_per_cell(packed.palette.size());
  if (bits == 0 || packed.cells.size() != cell_count * bits / 8) {
    throw MalformedData("a section's cells do not match its palette");
  }
  std::array<Id, cell_count> ids;
  for (std::size_t cell = 0; cell < cell_count; ++cell) {
    std::size_t place = packed.cells[cell * bits / 8] >> cell * bits % 8 & ((1U << bits) - 1);
    if (bits == 16) {
      place |= std::size_t{packed.cells[cell * 2 + 1]} << 8U;
    }
    if (place >= packed.palette.size()) {
      throw MalformedData("a cell points past its section's palette");
    }
    ids[cell] = packed.palette[place];
  }
  return ids;
}

template <class Id>
bool is_uniform(const Paletted<Id>& packed) {
  return packed.palette.size() == 1 && packed.cells.empty();
}

Paletted<BlockState> save_blocks(const Section& section) {
  if (section.palette().size() == 1) {
    return {.palette = {section.palette().front()}};
  }
  std::array<BlockState, cells_per_section> states;
  section.copy_to(states);
  return pack<data::block_state_count>(states);
}

std::vector<Bytes> save_light(const Column& column, LightLayer layer) {
  std::vector<Bytes> saved;
  for (const auto& light : column.light[static_cast<std::size_t>(layer)]) {
    const Light::Nibbles& nibbles = light->nibbles();
    const bool uniform = std::equal(nibbles.begin() + 1, nibbles.end(), nibbles.begin());
    saved.emplace_back(nibbles.begin(), uniform ? nibbles.begin() + 1 : nibbles.end());
  }
  return saved;
}

/// A uniform section is shared with every world if it is air, and otherwise with an equal one just below it.
std::shared_ptr<const Section> load_blocks(const Paletted<BlockState>& packed, const Column& so_far) {
  if (!is_uniform(packed)) {
    return std::make_shared<const Section>(unpack<cells_per_section>(packed));
  }
  const BlockState state = packed.palette.front();
  if (state == BlockState::air) {
    return empty_section();
  }
  const auto& below = so_far.sections.empty() ? empty_section() : so_far.sections.back();
  return below->palette().size() == 1 && below->get(0) == state ? below : std::make_shared<const Section>(state);
}

std::shared_ptr<const Biomes> load_biomes(const Paletted<Biome>& packed) {
  return is_uniform(packed) ? uniform_biomes(packed.palette.front())
                            : std::make_shared<const Biomes>(unpack<std::tuple_size_v<Biomes>>(packed));
}

std::shared_ptr<const Light> load_light(const Bytes& saved) {
  Light::Nibbles nibbles;
  if (saved.size() == nibbles.size()) {
    std::copy(saved.begin(), saved.end(), nibbles.begin());
  } else if (saved.size() == 1) {
    nibbles.fill(saved.front());
  } else {
    throw MalformedData("a section's light has the wrong length");
  }
  return Light::of(nibbles);
}

void load_layer(const std::vector<Bytes>& saved, LightLayer layer, Column& column) {
  if (saved.size() != column.sections.size() + 2) {
    throw MalformedData("a chunk's light does not match its height");
  }
  auto& lights = column.light[static_cast<std::size_t>(layer)];
  lights.reserve(saved.size());
  for (const Bytes& light : saved) {
    lights.push_back(load_light(light));
  }
}

}  // namespace

void Form<Column>::write(ByteWriter& out, const Column& column) {
  SavedColumn saved{.min_section = column.min_section,
                    .sky_light = save_light(column, LightLayer::sky),
                    .block_light = save_light(column, LightLayer::block)};
  for (std::size_t index = 0; index < column.sections.size(); ++index) {
    saved.sections.push_back({save_blocks(*column.sections[index]), pack<data::biome_count>(*column.biomes[index])});
  }
  Form<SavedColumn>::write(out, saved);
}

void Form<Column>::read(Source& source, Column& column) {
  SavedColumn saved;
  Form<SavedColumn>::read(source, saved);
  if (saved.min_section < -max_section_distance || saved.sections.empty() ||
      saved.min_section + std::ssize(saved.sections) > max_section_distance) {
    throw MalformedData("a chunk has an impossible height");
  }
  column = {.min_section = saved.min_section};
  column.sections.reserve(saved.sections.size());
  column.biomes.reserve(saved.sections.size());
  for (const SavedSection& section : saved.sections) {
    column.sections.push_back(load_blocks(section.blocks, column));
    column.biomes.push_back(load_biomes(section.biomes));
  }
  load_layer(saved.sky_light, LightLayer::sky, column);
  load_layer(saved.block_light, LightLayer::block, column);
}

}  // namespace orrery::saved
