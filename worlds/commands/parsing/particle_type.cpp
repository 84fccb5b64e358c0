#include "worlds/commands/parsing/particle_type.hpp"

#include <limits>

#include "worlds/commands/displays.hpp"
#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::commands {
namespace {

/// Reads the fields of one particle's options. What it returns after a failure means nothing.
class ParticleFields {
 public:
  ParticleFields(Reader& reader, nbt::Compound fields, std::size_t start)
      : reader_(reader), fields_(std::move(fields)), start_(start) {}

  bool has(std::string_view name) const { return fields_.find(name) != nullptr; }

  template <class Number>
  Number number(std::string_view name, double min = std::numeric_limits<Number>::lowest(),
                double max = std::numeric_limits<Number>::max()) {
    const auto value = has(name) ? nbt::number(*fields_.find(name)) : std::nullopt;
    return require(value && *value >= min && *value <= max, name) ? static_cast<Number>(*value) : Number{};
  }

  /// Packed, or as red, green, blue and perhaps alpha, each from 0 to 1.
  std::int32_t color(std::string_view name, bool has_alpha = false) {
    if (fields_.get<nbt::List>(name) == nullptr) {
      return number<std::int32_t>(name);
    }
    std::vector<double> parts = numbers(fields_, name, has_alpha ? 4 : 3);
    parts.resize(4, 1);
    std::uint32_t packed = 0;
    for (const double part : {parts[3], parts[0], parts[1], parts[2]}) {
      packed = packed << 8U | static_cast<std::uint32_t>(std::clamp(part, 0.0, 1.0) * 255);
    }
    return static_cast<std::int32_t>(packed);
  }

  Vec3 place(std::string_view name) { return place_in(fields_, name); }

  BlockPos destination() {
    const auto* source = fields_.get<nbt::Compound>("destination");
    const auto* type = source != nullptr ? source->get<std::string>("type") : nullptr;
    const bool is_block = type != nullptr && without_namespace(*type) == "block";
    return require(is_block, "destination") ? block_at(place_in(*source, "pos")) : BlockPos{};
  }

  BlockState block() {
    const auto* compound = fields_.get<nbt::Compound>("block_state");
    const auto* name =
        compound != nullptr ? compound->get<std::string>("Name") : fields_.get<std::string>("block_state");
    const auto block = name != nullptr ? data::find_block(without_namespace(*name)) : std::nullopt;
    std::optional<BlockState> state = block ? std::optional{data::default_state(*block)} : std::nullopt;
    if (const auto* properties = compound != nullptr ? compound->get<nbt::Compound>("Properties") : nullptr) {
      for (const nbt::Entry& property : properties->entries()) {
        const auto* value = property.tag.as<std::string>();
        state = state && value != nullptr ? data::with_property(*state, property.name, *value) : std::nullopt;
      }
    }
    return require(state.has_value(), "block_state") ? *state : BlockState{};
  }

  ItemStack item() {
    nbt::Compound tags;
    if (const auto* compound = fields_.get<nbt::Compound>("item")) {
      tags = *compound;
    } else if (has("item")) {
      tags.set("id", *fields_.find("item"));
    }
    const auto stack = stack_from_argument(tags);
    return require(stack && !stack->empty(), "item") ? *stack : ItemStack{};
  }

 private:
  bool require(bool holds, std::string_view name) {
    if (!holds) {
      reader_.fail("particle.invalidOptions", start_, {std::string(name) + " is missing or not valid"});
    }
    return holds;
  }

  std::vector<double> numbers(const nbt::Compound& compound, std::string_view name, std::size_t count) {
    std::vector<double> values;
    if (const auto* ints = compound.get<nbt::IntArray>(name)) {
      values.assign(ints->begin(), ints->end());
    } else if (const auto* list = compound.get<nbt::List>(name)) {
      for (const nbt::Tag& element : *list) {
        values.push_back(nbt::number(element).value_or(0));
        require(nbt::number(element).has_value(), name);
      }
    }
    require(values.size() == count, name);
    values.resize(count);
    return values;
  }

  Vec3 place_in(const nbt::Compound& compound, std::string_view name) {
    const std::vector<double> axes = numbers(compound, name, 3);
    const Vec3 at{axes[0], axes[1], axes[2]};
    return require(within_world_limits(at), name) ? at : Vec3{};
  }

  Reader& reader_;
  nbt::Compound fields_;
  std::size_t start_;
};

displays::ParticleOptions options_of(std::string_view kind, ParticleFields fields) {
  const auto is = [kind](auto... names) { return ((kind == names) || ...); };
  const auto scale = [&] { return fields.number<float>("scale", 0.01F, 4); };
  const auto power = [&] { return fields.has("power") ? fields.number<float>("power") : 1; };
  if (is("block", "block_marker", "falling_dust", "dust_pillar", "block_crumble")) {
    return {.block = fields.block()};
  }
  if (is("item")) {
    return {.item = fields.item()};
  }
  if (is("dust")) {
    return {.color = fields.color("color"), .amount = scale()};
  }
  if (is("dust_color_transition")) {
    return {.color = fields.color("from_color"), .final_color = fields.color("to_color"), .amount = scale()};
  }
  if (is("entity_effect", "tinted_leaves", "flash")) {
    return {.color = fields.color("color", true)};
  }
  if (is("effect", "instant_effect")) {
    constexpr std::int32_t white = -1;
    return {.color = fields.has("color") ? fields.color("color") : white, .amount = power()};
  }
  if (is("dragon_breath")) {
    return {.amount = power()};
  }
  if (is("sculk_charge")) {
    return {.amount = fields.number<float>("roll")};
  }
  if (is("shriek")) {
    return {.ticks = fields.number<std::int32_t>("delay")};
  }
  if (is("vibration")) {
    return {.destination = fields.destination(), .ticks = fields.number<std::int32_t>("arrival_in_ticks")};
  }
  if (is("trail")) {
    return {.target = fields.place("target"),
            .color = fields.color("color"),
            .ticks = fields.number<std::int32_t>("duration", 1)};
  }
  return {};
}

displays::Particles read_particle(Reader& reader) {
  const std::size_t start = reader.position();
  const std::string kind(reader.id());
  if (!data::registry_id("particle_type", kind)) {
    reader.fail("particle.notFound", start, {with_namespace(kind)});
  }
  const nbt::Tag fields = reader.peek() == '{' ? read_snbt(reader) : nbt::Tag{nbt::Compound{}};
  if (reader.failed()) {
    return {};
  }
  return {{kind}, options_of(kind, ParticleFields(reader, *fields.as<nbt::Compound>(), start))};
}

}  // namespace

ArgumentType particle_type() {
  return {{"minecraft:particle"}, read_particle, entries_of("particle_type")};
}

}  // namespace orrery::commands
