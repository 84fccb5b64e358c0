#include <cmath>

#include "worlds/commands/builtin/entities.hpp"
#include "worlds/commands/execute/subcommands.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"

namespace orrery::commands {
namespace {

using Surface = inquiries::SurfaceHeight::Surface;
/// In the order of Surface.
constexpr std::array<std::string_view, 4> heightmap_names{"world_surface", "motion_blocking",
                                                          "motion_blocking_no_leaves", "ocean_floor"};

Job<double> coordinate_scale(Context& context, WorldId id) {
  const WorldInfo world = co_await context.world_with(id);
  const data::DimensionType* type = data::find_dimension_type(world.dimension_type);
  co_return type != nullptr ? type->coordinate_scale : 1;
}

Job<Sources> move_in(Context& context, const Arguments& arguments, Sources sources) {
  const WorldId world = (co_await context.world_named(arguments.get<std::string>("dimension"))).id;
  const double scale = co_await coordinate_scale(context, world);
  for (Source& source : sources) {
    const double factor = co_await coordinate_scale(context, source.world) / scale;
    source.placement.position.x *= factor;
    source.placement.position.z *= factor;
    source.world = world;
  }
  co_return sources;
}

Job<Sources> move_to(Context& /*context*/, const Arguments& arguments, Sources sources) {
  for (Source& source : sources) {
    source.placement.position = arguments.get<Coordinates>("pos").from(source.placement);
    source.placement.anchored_at_eyes = false;
    if (!within_world_limits(source.placement.position)) {
      co_return failure("argument.pos.outofworld");
    }
  }
  co_return sources;
}

Job<Sources> move_over(Context& context, const Arguments& arguments, Sources sources) {
  std::vector<requests::RunTask> questions;
  for (const Source& source : sources) {
    if (!within_world_limits(source.placement.position)) {
      co_return failure("argument.pos.outofworld");
    }
    const inquiries::SurfaceHeight asked{block_at(source.placement.position), arguments.get<Surface>("heightmap")};
    questions.push_back(in_world(source.world, {tasks::Inquire{asked}}));
  }
  const Tallies heights = co_await context.count(std::move(questions));
  for (std::size_t index = 0; index < sources.size(); ++index) {
    sources[index].placement.position.y = static_cast<double>(heights[index]);
  }
  co_return sources;
}

/// For a subcommand that needs no world, and cannot fail.
template <void (*change)(Viewpoint&, const Arguments&)>
Job<Sources> adjust(Context& /*context*/, const Arguments& arguments, Sources sources) {
  for (Source& source : sources) {
    change(source.placement, arguments);
  }
  co_return sources;
}

void align(Viewpoint& view, const Arguments& arguments) {
  for (const char axis : arguments.get<std::string>("axes")) {
    double& coordinate = axis == 'x' ? view.position.x : axis == 'y' ? view.position.y : view.position.z;
    coordinate = std::floor(coordinate);
  }
}

void anchor(Viewpoint& view, const Arguments& arguments) {
  view.anchored_at_eyes = arguments.get<std::string>("anchor") == "eyes";
}

void turn(Viewpoint& view, const Arguments& arguments) {
  view.rotation = arguments.get<Angles>("rot").from(view.rotation);
}

Job<Sources> face_point(Context& /*context*/, const Arguments& arguments, Sources sources) {
  for (Source& source : sources) {
    const Vec3 point = arguments.get<Coordinates>("pos").from(source.placement);
    if (!within_world_limits(point)) {
      co_return failure("argument.pos.outofworld");
    }
    source.placement.rotation = looking_along(point - source.placement.anchor());
  }
  co_return sources;
}

/// Makes a branch of each source for each entity that the selector finds from it.
template <Detail detail, void (*adopt)(Source&, const Target&, const Arguments&)>
Job<Sources> branch(Context& context, const Arguments& arguments, Sources sources) {
  const auto found = co_await select_for_each(context, sources, arguments.get<Selector>("targets"), detail);
  Sources branches;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (branches.size() + found[index].size() > limits::selected_entities) {
      co_return failure("command.forkLimit", {number(limits::selected_entities)});
    }
    for (const Target& target : found[index]) {
      adopt(branches.emplace_back(sources[index]), target, arguments);
    }
  }
  if (branches.empty()) {
    co_return failure("argument.entity.notfound.entity");
  }
  co_return branches;
}

void take_identity(Source& source, const Target& target, const Arguments& /*arguments*/) {
  source.become(target);
}

void take_position(Source& source, const Target& target, const Arguments& /*arguments*/) {
  source.placement.position = target.placement.position;
}

void take_rotation(Source& source, const Target& target, const Arguments& /*arguments*/) {
  source.placement.rotation = target.placement.rotation;
}

void take_place(Source& source, const Target& target, const Arguments& /*arguments*/) {
  source.world = target.world;
  static_cast<Placement&>(source.placement) = target.placement;
}

void face_entity(Source& source, const Target& target, const Arguments& arguments) {
  const double height = arguments.get<std::string>("anchor") == "eyes" ? data::eye_height(target.identity.kind) : 0;
  source.placement.rotation = looking_along(target.placement.position + Vec3{.y = height} - source.placement.anchor());
}

Job<Sources> become_summoned(Context& context, const Arguments& arguments, Sources sources) {
  const auto kind = arguments.get<EntityKind>("entity");
  if (kind == entity_kinds::item) {
    co_return Failure{literal("An item needs its Item tag, which only the command summon can give")};
  }
  std::vector<requests::RunTask> summons;
  for (const Source& source : sources) {
    if (!within_world_limits(source.placement.position)) {
      co_return failure("commands.summon.invalidPosition");
    }
    summons.push_back(in_world(source.world, {tasks::Summon{kind, {source.placement.position}}}));
  }
  const auto answers = co_await context.ask(std::move(summons));
  for (std::size_t index = 0; index < sources.size(); ++index) {
    if (answers[index].error) {
      co_return Failure{*answers[index].error};
    }
    sources[index].become(std::get<tasks::Found>(answers[index].result->value).entities.at(0));
  }
  co_return sources;
}

std::string read_axes(Reader& reader) {
  const std::size_t start = reader.position();
  std::string axes(reader.token());
  std::sort(axes.begin(), axes.end());
  constexpr std::string_view all = "xyz";
  if (axes.empty() || !std::includes(all.begin(), all.end(), axes.begin(), axes.end())) {
    reader.fail("arguments.swizzle.invalid", start);
  }
  return axes;
}

ArgumentType heightmap_type() {
  return {{"minecraft:heightmap"},
          [](Reader& reader) {
            return static_cast<Surface>(read_choice(reader, heightmap_names, "argument.enum.invalid"));
          },
          offering({heightmap_names.begin(), heightmap_names.end()})};
}

/// The last argument of a subcommand.
Node step(std::string_view name, ArgumentType type, Modifier modifier) {
  return argument(name, std::move(type)).redirects("execute", modifier);
}

Node over_targets(std::string_view name, Modifier modifier) {
  return word(name).then(step("targets", entities_type(), modifier));
}

}  // namespace

Node execute_command() {
  Node faced =
      argument("targets", entities_type()).then(step("anchor", anchor_type(), branch<Detail::placement, face_entity>));
  return word("execute")
      .needs(levels::game_master)
      .pipelined()
      .then(word("align").then(step("axes", {{"minecraft:swizzle"}, read_axes}, adjust<align>)))
      .then(word("anchored").then(step("anchor", anchor_type(), adjust<anchor>)))
      .then(over_targets("as", branch<Detail::identity, take_identity>))
      .then(over_targets("at", branch<Detail::placement, take_place>))
      .then(word("facing").then(word("entity").then(std::move(faced))).then(step("pos", position_type(), face_point)))
      .then(condition_subcommand("if"))
      .then(word("in").then(step("dimension", world_type(), move_in)))
      .then(word("positioned")
                .then(over_targets("as", branch<Detail::placement, take_position>))
                .then(word("over").then(step("heightmap", heightmap_type(), move_over)))
                .then(step("pos", position_type(), move_to)))
      .then(word("rotated")
                .then(over_targets("as", branch<Detail::placement, take_rotation>))
                .then(step("rot", rotation_type(), adjust<turn>)))
      .then(word("run").redirects(""))
      .then(store_subcommand())
      .then(word("summon").then(step("entity", summonable_type(), become_summoned)))
      .then(condition_subcommand("unless"));
}

}  // namespace orrery::commands
