#include "app/plugin.hpp"

#include <fmt/core.h>

#include "actors/plugins/plugin_folder.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/scripts/reference.hpp"
#include "worlds/scripts/rehearsal/plugin_tests.hpp"

namespace orrery::app {

ExitCode test_plugins(const std::string& folder) {
  const auto plugins = actors::read_plugin_folder({folder});
  const auto tests = actors::read_plugin_tests(folder);
  if (!plugins || !tests) {
    return fail(printable((plugins ? tests.error() : plugins.error()).message));
  }
  if (const auto errors = scripts::reload(nullptr, *plugins).errors; !errors.empty()) {
    return fail(printable(errors.front()));
  }
  std::size_t passed = 0;
  std::size_t failed = 0;
  for (const PluginFile& file : *tests) {
    for (const auto& [name, failure] : scripts::run_plugin_tests(*plugins, file)) {
      ++(failure ? failed : passed);
      fmt::print("{} {}: {}\n{}", failure ? "FAILED" : "ok", printable(file.path), printable(name),
                 failure ? "  " + printable(*failure) + "\n" : "");
    }
  }
  if (passed + failed == 0) {
    return fail(fmt::format("{} plugin(s) load, and {} has no test in a file named *.test.lua", plugins->sources.size(),
                            printable(folder)));
  }
  fmt::print("{} passed, {} failed\n", passed, failed);
  return failed == 0 ? exit_success : exit_failure;
}

ExitCode print_plugin_types() {
  fmt::print("{}", scripts::type_definitions());
  return exit_success;
}

ExitCode print_plugin_reference() {
  fmt::print("{}", scripts::api_reference());
  return exit_success;
}

}  // namespace orrery::app
