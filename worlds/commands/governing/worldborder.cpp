#include <cmath>

#include "worlds/commands/governing/decree.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

using Part = governing::SetBorder::Part;

template <Part part, class Number>
Job<> set_border(Context& context, const Arguments& arguments) {
  const auto value = arguments.optional<Number>(part == Part::damage         ? "damagePerBlock"
                                                : part == Part::warning_time ? "time"
                                                                             : "distance");
  const double ticks = arguments.optional<std::int32_t>("time").value_or(0);
  return decree(context, {governing::SetBorder{part, static_cast<double>(value.value_or(0)), ticks}});
}

Job<> center_border(Context& context, const Arguments& arguments) {
  constexpr double furthest = Border::max_size / 2;
  const Vec3 at = arguments.get<Coordinates>("pos").from(context.source.placement);
  if (std::abs(at.x) > furthest || std::abs(at.z) > furthest) {
    co_return failure("commands.worldborder.set.failed.far", {number(static_cast<std::int64_t>(furthest))});
  }
  co_return co_await decree(context, {governing::SetBorder{Part::center, at.x, at.z}});
}

Node border_size_form(std::string_view name, Handler handler) {
  return word(name).then(
      argument("distance", double_type()).runs(handler).then(argument("time", time_type(0)).runs(handler)));
}

}  // namespace

Node worldborder_command() {
  return word("worldborder")
      .needs(levels::game_master)
      .pipelined()
      .then(border_size_form("add", set_border<Part::growth, double>))
      .then(border_size_form("set", set_border<Part::size, double>))
      .then(word("get").runs(set_border<Part::none, double>))
      .then(word("center").then(argument("pos", level_position_type()).runs(center_border)))
      .then(word("damage")
                .then(word("amount").then(
                    argument("damagePerBlock", float_type(0)).runs(set_border<Part::damage, float>)))
                .then(word("buffer").then(argument("distance", float_type(0)).runs(set_border<Part::buffer, float>))))
      .then(word("warning")
                .then(word("distance")
                          .then(argument("distance", integer_type(0))
                                    .runs(set_border<Part::warning_distance, std::int32_t>)))
                .then(word("time").then(
                    argument("time", time_type(0)).runs(set_border<Part::warning_time, std::int32_t>))));
}

}  // namespace orrery::commands
