#include <optional>
#include <string>
#include <utility>

#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/simple_types.hpp"

namespace orrery::commands {
namespace {

template <auto describe>
Job<> report_figures(Context& context, const Arguments& arguments) {
  std::optional<WorldId> world;
  if (const auto* name = arguments.find<std::string>("world")) {
    world = (co_await context.world_named(*name)).id;
  }
  for (std::string& line : (context.host().*describe)(world)) {
    context.feedback().inform(literal(std::move(line)), 0);
  }
  co_return Done{};
}

}  // namespace

Node tps_command() {
  constexpr auto report = report_figures<&CommandHost::describe_pace>;
  return word("tps").needs(levels::game_master).runs(report).then(argument("world", world_type()).runs(report));
}

Node lag_command() {
  constexpr auto report = report_figures<&CommandHost::describe_lag>;
  return word("lag").needs(levels::admin).runs(report).then(argument("world", world_type()).runs(report));
}

}  // namespace orrery::commands
