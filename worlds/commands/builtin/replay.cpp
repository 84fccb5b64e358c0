#include "worlds/commands/context.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::commands {
namespace {

/// It cannot leave its folder, or hide in it.
bool is_plain_name(std::string_view file) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";
  return !file.starts_with('.') && file.find_first_not_of(allowed) == std::string_view::npos;
}

/// The name is the rest of the line, so quotes are not needed; people type them all the same.
std::string without_quotes(const std::string& file) {
  const bool quoted = file.size() >= 2 && file.front() == '"' && file.back() == '"';
  return quoted ? file.substr(1, file.size() - 2) : file;
}

Job<> start_recording(Context& context, const Arguments& arguments) {
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  const std::string file = without_quotes(arguments.get<std::string>("file"));
  if (file.empty() || printable(file) != file) {
    co_return Failure{literal("A file's name cannot be empty or hold control characters")};
  }
  if (context.feedback().sender().player && !is_plain_name(file)) {
    co_return Failure{literal("A player may give only a plain name: letters, digits, _, - and dots after the first")};
  }
  const Answer answer = co_await context.request(requests::StartRecording{world.id, file});
  context.feedback().announce(literal(answer.note));
  co_return Done{};
}

Job<> stop_recording(Context& context, const Arguments& arguments) {
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  const Answer answer = co_await context.request(requests::StopRecording{world.id});
  context.feedback().announce(literal(answer.note));
  co_return Done{};
}

}  // namespace

Node replay_command() {
  return word("replay")
      .needs(levels::owner)
      .then(word("start").then(
          argument("world", world_type()).then(argument("file", rest_of_line_type()).runs(start_recording))))
      .then(word("stop").then(argument("world", world_type()).runs(stop_recording)));
}

}  // namespace orrery::commands
