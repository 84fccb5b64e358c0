#include "worlds/data/entities.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "worlds/commands/builtin/entities.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/item_types.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/text.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"

namespace orrery::commands {
namespace {

/// The game ignores a faster motion along an axis.
constexpr double fastest_blocks_per_tick = 10;

EntityKind read_kind(Reader& reader) {
  const std::size_t start = reader.position();
  const std::string_view id = reader.id();
  const auto kind = data::find_entity_kind(id);
  if (!kind) {
    reader.fail("argument.resource.not_found", start, {with_namespace(id), "minecraft:entity_type"});
  } else if (!data::is_summonable(*kind)) {
    reader.fail("entity.not_summonable", start, {with_namespace(id)});
  }
  return kind.value_or(EntityKind{});
}

nbt::Compound read_tags(Reader& reader) {
  if (reader.peek() != '{') {
    reader.fail("argument.nbt.expected.compound", reader.position());
  }
  const nbt::Tag tags = read_snbt(reader);
  return reader.failed() ? nbt::Compound{} : *tags.as<nbt::Compound>();
}

Job<std::vector<double>> numbers_in(const nbt::Entry& entry, std::size_t count) {
  const auto* list = entry.tag.as<nbt::List>();
  std::vector<double> numbers;
  for (std::size_t index = 0; list != nullptr && list->size() == count && index < count; ++index) {
    if (const auto value = nbt::number((*list)[index])) {
      numbers.push_back(*value);
    }
  }
  if (numbers.size() != count) {
    co_return Failure{literal(entry.name + " must be a list of " + std::to_string(count) + " numbers")};
  }
  co_return numbers;
}

Job<EntityTags> entity_tags_in(const nbt::Tag& tag) {
  const Failure malformed{literal("Tags must be a list of at most " + std::to_string(limits::entity_tags) +
                                  " strings of 1 to " + std::to_string(limits::tag_bytes) + " bytes")};
  const auto* list = tag.as<nbt::List>();
  if (list == nullptr || list->size() > limits::entity_tags) {
    co_return malformed;
  }
  std::set<std::string> names;
  for (const nbt::Tag& element : *list) {
    const auto* name = element.as<std::string>();
    if (name == nullptr || name->empty() || name->size() > limits::tag_bytes) {
      co_return malformed;
    }
    names.insert(*name);
  }
  co_return EntityTags{{names.begin(), names.end()}};
}

Job<Text> custom_name_in(const nbt::Tag& tag) {
  const Result<Text> name = text_from_nbt(tag);
  if (!name) {
    co_return failure("argument.component.invalid", {literal(name.error().message)});
  }
  if (auto refusal = refusal_to_keep(*name)) {
    co_return Failure{std::move(*refusal)};
  }
  co_return *name;
}

Job<bool> flag_in(const nbt::Entry& entry) {
  if (const auto flag = nbt::number(entry.tag)) {
    co_return *flag != 0;
  }
  co_return Failure{literal(entry.name + " must be true or false")};
}

Job<double> amount_in(const nbt::Entry& entry) {
  if (const auto amount = nbt::number(entry.tag); amount && *amount >= 0 && *amount <= INT16_MAX) {
    co_return *amount;
  }
  co_return Failure{literal(entry.name + " must be a number from 0 to " + std::to_string(INT16_MAX))};
}

Job<BlockState> block_state_in(const nbt::Tag& tag) {
  const Fields fields(&tag);
  std::optional<BlockState> state;
  if (const auto block = data::find_block(fields.name("Name"))) {
    state = data::default_state(*block);
  }
  const Fields properties(fields.find("Properties"));
  for (const nbt::Entry& property : properties.entries()) {
    state = state ? data::with_property(*state, property.name, properties.name(property.name)) : std::nullopt;
  }
  if (!state || data::is_air(*state)) {
    co_return Failure{literal("BlockState must be a block other than air, such as {Name:oak_log,Properties:{axis:x}}")};
  }
  co_return *state;
}

Job<Vocation> vocation_in(const nbt::Tag& tag) {
  constexpr auto types = names_of(VillagerType{});
  constexpr auto professions = names_of(Profession{});
  const Fields fields(&tag);
  const auto type = std::ranges::find(types, fields.name("type", "plains")) - types.begin();
  const auto profession = std::ranges::find(professions, fields.name("profession", "none")) - professions.begin();
  if (!fields || type == std::ssize(types) || profession == std::ssize(professions)) {
    co_return Failure{literal("VillagerData must be such as {type:desert,profession:mason,level:2}")};
  }
  co_return Vocation{static_cast<VillagerType>(type), static_cast<Profession>(profession),
                     std::clamp(fields.whole("level", 1), 1, Vocation::master_level)};
}

Job<> apply_tag(tasks::Summon& task, const nbt::Entry& entry) {
  if (entry.name == "Motion") {
    const auto motion = co_await numbers_in(entry, 3);
    const auto limited = [](double speed) { return std::abs(speed) > fastest_blocks_per_tick ? 0 : speed; };
    task.body.velocity = {limited(motion[0]), limited(motion[1]), limited(motion[2])};
  } else if (entry.name == "Rotation") {
    const auto angles = co_await numbers_in(entry, 2);
    task.body.rotation = make_rotation(angles[0], angles[1]);
  } else if (entry.name == "NoAI") {
    task.mindless = co_await flag_in(entry) && data::is_living(task.kind);
  } else if (entry.name == "Tags") {
    task.tags = co_await entity_tags_in(entry.tag);
  } else if (entry.name == "CustomName") {
    task.name = CustomName{co_await custom_name_in(entry.tag)};
  } else if (entry.name == "CustomNameVisible") {
    // Entries come in the order of their names, so any name has been read.
    if (const bool visible = co_await flag_in(entry); task.name) {
      task.name->always_visible = visible;
    }
  } else if (entry.name == "Item" && task.kind == entity_kinds::item) {
    const auto* tags = entry.tag.as<nbt::Compound>();
    const auto stack = stack_from_argument(tags != nullptr ? *tags : nbt::Compound{});
    if (!stack) {
      co_return Failure{stack.error()};
    }
    task.stack = *stack;
  } else if (entry.name == "BlockState" && task.kind == entity_kinds::falling_block) {
    task.falling_state = co_await block_state_in(entry.tag);
  } else if (entry.name == "VillagerData" &&
             (task.kind == entity_kinds::villager || task.kind == entity_kinds::zombie_villager)) {
    task.vocation = co_await vocation_in(entry.tag);
  } else if (entry.name == "fuse" && task.kind == entity_kinds::tnt) {
    task.fuse_ticks = static_cast<std::int32_t>(co_await amount_in(entry));
  } else if (entry.name == "Value" && task.kind == entity_kinds::experience_orb) {
    task.experience_points = static_cast<std::int32_t>(co_await amount_in(entry));
  } else if (entry.name == "Health" && data::is_living(task.kind)) {
    task.health_points = static_cast<float>(co_await amount_in(entry));
    if (*task.health_points == 0) {
      co_return Failure{literal("Health must be above 0")};
    }
  } else if (const auto known = read_dressing(task.dressing, task.kind, entry); !known) {
    co_return Failure{known.error()};
  } else if (!*known) {
    co_return Failure{literal("The tag '" + entry.name + "' is not supported for this kind of entity")};
  }
  co_return Done{};
}

Job<> summon(Context& context, const Arguments& arguments) {
  const auto* coordinates = arguments.find<Coordinates>("pos");
  const Viewpoint here = context.source.placement;
  tasks::Summon task{arguments.get<EntityKind>("entity"),
                     {coordinates != nullptr ? coordinates->from(here) : here.position}};
  if (!within_world_limits(task.body.position)) {
    co_return failure("commands.summon.invalidPosition");
  }
  if (const auto* tags = arguments.find<nbt::Compound>("nbt")) {
    for (const nbt::Entry& entry : tags->entries()) {
      co_await apply_tag(task, entry);
    }
  }
  if (task.kind == entity_kinds::item && task.stack.empty()) {
    co_return Failure{literal("An item needs its Item tag, such as {Item:{id:stone,count:1}}")};
  }
  co_return co_await context.submit_one(in_world(context.source.world, {task}), [](Feedback& feedback,
                                                                                   const TaskResult& result) {
    feedback.announce(translate("commands.summon.success", {std::get<tasks::Found>(result.value).entities.at(0).name}));
  });
}

Job<> kill(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  co_return co_await context.submit(
      aimed_at_groups(targets, [](std::vector<Uuid> entities) { return Task{tasks::Kill{std::move(entities)}}; }),
      announce_if_any_found(about("commands.kill.success", targets)));
}

}  // namespace

ArgumentType summonable_type() {
  return {{"minecraft:resource", properties::Registry{"minecraft:entity_type"}}, read_kind, entries_of("entity_type")};
}

Node summon_command() {
  Node tags = argument("nbt", {{"minecraft:nbt_compound_tag"}, read_tags}).runs(summon);
  return word("summon")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("entity", summonable_type())
                .runs(summon)
                .then(argument("pos", position_type()).runs(summon).then(std::move(tags))));
}

Node kill_command() {
  return word("kill")
      .needs(levels::game_master)
      .pipelined()
      .runs(kill)
      .then(argument("targets", entities_type()).runs(kill));
}

}  // namespace orrery::commands
