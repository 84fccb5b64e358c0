#include "app/replay.hpp"

#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include "app/system/descriptor.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/replay/resimulate.hpp"

namespace orrery::app {
namespace {

void print_failures(const replay::Outcome& outcome) {
  for (const auto& [tick, failure] : outcome.failures) {
    fmt::print("{}\n", describe_failure(outcome.world, tick, failure));
  }
  if (outcome.failure_count > outcome.failures.size()) {
    fmt::print("{} more failures are not listed\n", outcome.failure_count - outcome.failures.size());
  }
}

void print_summary(const replay::Outcome& outcome) {
  if (outcome.world.empty()) {
    fmt::print("Replayed 0 ticks: the recording ended before the world had ticked\n");
  } else {
    fmt::print(
        "Replayed {} tick(s) of world {} with {} failure(s), and every digest matches. The last, at tick {}, "
        "is {:016x}\n",
        outcome.ticks, printable(outcome.world), outcome.failure_count, outcome.last_tick, outcome.last_digest);
  }
  fmt::print("The recording ended because {}\n", printable(outcome.end_reason));
}

}  // namespace

ExitCode replay_trace(const std::string& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) {
    return fail(last_system_error("cannot open " + path).message);
  }
  std::optional<Error> read_error;
  const auto outcome = replay::resimulate([&](std::span<std::uint8_t> buffer) {
    const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0 && !read_error) {
      read_error = last_system_error("cannot read " + path);
    }
    return size;
  });
  if (!outcome) {
    return fail(read_error ? read_error->message : fmt::format("cannot replay {}: {}", path, outcome.error().message));
  }
  print_failures(*outcome);
  if (const auto& difference = outcome->difference) {
    return fail(fmt::format("tick {} of world {} differs in {}", difference->tick, outcome->world, difference->what));
  }
  print_summary(*outcome);
  return exit_success;
}

}  // namespace orrery::app
