#pragma once

#include <algorithm>
#include <fstream>
#include <string>

#include <gtest/gtest.h>

#include "worlds/format/text_codec.hpp"
#include "worlds/scripts/rehearsal/rehearsal.hpp"
#include "worlds/store/view.hpp"

namespace orrery::testing {

inline scripts::PluginSource source_of(const std::string& name, std::string text) {
  return {name, std::vector{PluginFile{name + ".lua", std::move(text)}}};
}

inline std::string file_text(const std::string& path) {
  std::ifstream file(path);
  return file ? std::string(std::istreambuf_iterator<char>(file), {}) : throw std::runtime_error("cannot read " + path);
}

inline scripts::PluginSource example(const std::string& name) {
  return source_of(name, file_text("examples/plugins/" + name + ".lua"));
}

inline ::testing::AssertionResult has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos ? ::testing::AssertionSuccess() : ::testing::AssertionFailure() << text;
}

/// A server with one plugin, `p`, and Alex at the spawn of a flat world. A failure that is not taken fails the test.
class PluginRig : public scripts::Rehearsal {
 public:
  explicit PluginRig(std::string text) : PluginRig({{source_of("p", std::move(text))}}, "Alex") {}
  PluginRig(scripts::PluginFolder plugins, const std::string& player) : Rehearsal(std::move(plugins)) {
    join(player);
    tick(3);
  }
  PluginRig(const PluginRig&) = delete;
  ~PluginRig() { EXPECT_EQ(take_failures(), ""); }

  /// The reply, after "failed: " if it did.
  std::string say(const std::string& line, const std::string& player = {}) {
    const commands::Reply reply = run(line, player);
    std::vector<std::string> lines;
    std::ranges::transform(reply.lines, std::back_inserter(lines), plain_text);
    return (reply.succeeded ? "" : "failed: ") + joined(lines);
  }

  std::string take_failures() { return joined(std::exchange(failures, {})); }
  std::string take_log() { return joined(std::exchange(log, {})); }
  std::string take_heard(const std::string& player = "Alex") { return joined(std::exchange(heard_by(player), {})); }
  const View& view(const std::string& name = "overworld") { return world(name).view(); }

  template <class Component>
  const Component& of(const std::string& player = "Alex") {
    return world_of(player).view().get<Component>(entity_of(player));
  }

 private:
  static std::string joined(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
      text += (text.empty() ? "" : "\n") + line;
    }
    return text;
  }
};

}  // namespace orrery::testing
