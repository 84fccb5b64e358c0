#include <csignal>
#include <fstream>

#include <gtest/gtest.h>
#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "actors/tracing/limits.hpp"
#include "actors/tracing/trace_queues.hpp"
#include "tests/actors/support/test_node.hpp"
#include "tests/runtime/support/scratch_folder.hpp"
#include "worlds/replay/resimulate.hpp"

namespace orrery::testing {
namespace {

namespace fs = std::filesystem;

Result<replay::Outcome> resimulate(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return replay::resimulate([&file](std::span<std::uint8_t> buffer) {
    return file.read(reinterpret_cast<char*>(buffer.data()), std::ssize(buffer)).gcount();
  });
}

/// Of a trace that must be whole and match.
replay::Outcome replayed(const std::string& path) {
  const auto outcome = resimulate(path);
  if (!outcome) {
    ADD_FAILURE() << path << ": " << outcome.error().message;
    return {};
  }
  EXPECT_FALSE(outcome->difference) << outcome->difference->what;
  return *outcome;
}

::testing::AssertionResult holds(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos ? ::testing::AssertionSuccess()
                                              : ::testing::AssertionFailure() << '"' << text << "\" lacks " << part;
}

class Tracing : public ::testing::Test {
 protected:
  Tracing() {
    settings.traces.folder = folder.path() + "/traces";
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("", log_));
  }

  TestNode& start() { return node_.emplace(storage_, settings); }
  void end_node() { node_.reset(); }
  std::string path(const std::string& file) const { return settings.traces.folder + "/" + file; }

  std::vector<std::string> lines_with(const std::string& part) const {
    std::vector<std::string> lines;
    for (const auto& message : log_->last_raw()) {
      if (const std::string line(message.payload.begin(), message.payload.end()); holds(line, part)) {
        lines.push_back(line);
      }
    }
    return lines;
  }

  ScratchFolder folder;
  actors::ServerSettings settings = test_settings({"arena"});

 private:
  std::shared_ptr<spdlog::sinks::ringbuffer_sink_mt> log_ = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(1000);
  TestStorage storage_;
  std::optional<TestNode> node_;
};

TEST_F(Tracing, RecordsFromTheMiddleOfPlayToTheLastTick) {
  TestNode& node = start();
  node.join("Alex");
  node.run("summon pig 3 -60 3");
  EXPECT_EQ(node.run("replay start overworld a.trace"), "Recording world overworld to " + path("a.trace"));
  node.run("fill 0 -58 0 5 -58 5 glowstone");
  node.cycle(50);
  EXPECT_TRUE(holds(resimulate(path("a.trace")).error().message, "cut short"));
  const WorldStatus live = node.world("overworld");
  EXPECT_TRUE(node.run("replay stop overworld").ends_with(path("a.trace")));

  const replay::Outcome outcome = replayed(path("a.trace"));
  EXPECT_GT(outcome.ticks, 50U);
  EXPECT_GE(outcome.last_tick, live.tick);
  EXPECT_TRUE(holds(node.refused("replay stop overworld"), "is not being recorded"));
}

TEST_F(Tracing, OutlivesSleepAndCrashesAndEndsWithItsWorld) {
  TestNode& node = start();
  node.run("replay start arena a.trace");
  node.run("execute in arena run summon pig 3 -60 3");
  ASSERT_TRUE(node.until([&] { return node.world("arena").state == WorldState::asleep; }));
  node.run("execute in arena run setblock 0 -60 0 torch");
  node.crash("world/arena");
  node.cycle(10);
  node.run("execute in arena run setblock 1 -60 0 torch");
  const std::uint64_t tick = node.world("arena").tick;
  node.run("world delete arena");
  node.cycle();

  const replay::Outcome outcome = replayed(path("a.trace"));
  EXPECT_GT(outcome.last_tick, tick);
  EXPECT_EQ(outcome.end_reason, "the world was deleted");
}

TEST_F(Tracing, CompletesTheFileWhenTheTracerCrashesOrEnds) {
  TestNode& node = start();
  node.join("Alex");
  node.run("replay start overworld a.trace");
  node.cycle(5);
  node.crash("tracer");
  node.run("replay start overworld b.trace");
  ASSERT_TRUE(node.stop());
  end_node();
  EXPECT_GE(replayed(path("a.trace")).ticks, 5U);
  EXPECT_GT(replayed(path("b.trace")).ticks, 0U);
}

TEST_F(Tracing, RefusesBadStartsAndOverwritesNothing) {
  TestNode& node = start();
  const std::string precious = folder.path() + "/precious";
  std::ofstream(precious) << "kept";
  EXPECT_TRUE(holds(node.refused("replay start arena " + precious), "File exists"));
  EXPECT_EQ(fs::file_size(precious), 4U);
  EXPECT_TRUE(holds(node.refused("replay start arena failures"), "File exists"));
  EXPECT_TRUE(holds(node.refused("replay start arena no/folder"), "No such file"));
  EXPECT_TRUE(holds(node.refused("replay start arena \"\""), "cannot be empty"));
  EXPECT_TRUE(holds(node.refused("replay start nowhere a.trace"), "nowhere"));

  node.run("replay start arena \"" + folder.path() + "/with space\"");
  EXPECT_TRUE(holds(node.refused("replay start arena b.trace"), "already being recorded"));
  node.run("replay stop arena");
  EXPECT_EQ(replayed(folder.path() + "/with space").ticks, 0U);
}

TEST_F(Tracing, TakesOnlyAPlainNameFromAPlayerAndOnlyFromAnOwner) {
  TestNode& node = start();
  const ConnectionId alex = node.join("Alex");
  const auto makes = [&](const std::string& file) {
    node.gateway.act(alex, actions::Command{"replay start overworld " + file});
    node.cycle(4);
    return fs::exists(fs::path(settings.traces.folder) / file);
  };
  EXPECT_FALSE(makes("early.trace"));
  node.run("op Alex");
  for (const std::string& file : {folder.path() + "/out", std::string("../out"), std::string(".hidden")}) {
    EXPECT_FALSE(makes(file)) << file;
  }
  EXPECT_TRUE(makes("mine-1.trace"));
}

TEST_F(Tracing, WritesNothingWithoutAFolder) {
  settings.traces.folder.clear();
  TestNode& node = start();
  EXPECT_TRUE(holds(node.refused("replay start arena " + folder.path() + "/a.trace"), "no folder for traces"));
  node.run("fault throw phase arena systems 1");
  node.cycle(3);
  EXPECT_TRUE(lines_with("threw").at(0).ends_with("injected fault"));
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(Tracing, EndsCleanlyAtItsSizeLimit) {
  settings.traces.recording_bytes = 8'000;
  TestNode& node = start();
  node.join("Alex");
  node.run("replay start overworld a.trace");
  ASSERT_TRUE(node.until([&] { return !lines_with("limit of 8000 bytes").empty(); }));
  EXPECT_LE(fs::file_size(path("a.trace")), 8'000U);
  EXPECT_GT(replayed(path("a.trace")).ticks, 0U);
  EXPECT_TRUE(holds(node.run("replay stop overworld"), "limit of 8000 bytes"));
}

TEST_F(Tracing, AFailingDiskEndsTheRecordingAndNothingElse) {
  TestNode& node = start();
  node.join("Alex");
  node.run("replay start overworld a.trace");
  node.cycle(25);

  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, SIG_IGN);
  const rlimit full{200, before.rlim_max};
  setrlimit(RLIMIT_FSIZE, &full);
  node.run("fault throw phase overworld systems 1");
  node.cycle(25);
  setrlimit(RLIMIT_FSIZE, &before);

  EXPECT_EQ(lines_with("is cut short, because the file could not be written").size(), 1U);
  EXPECT_EQ(lines_with("injected fault; no trace, because the file could not be written").size(), 1U);
  EXPECT_TRUE(fs::is_empty(path("failures")));
  EXPECT_TRUE(holds(resimulate(path("a.trace")).error().message, "it matched up to tick"));
  EXPECT_TRUE(holds(node.refused("replay stop overworld"), "cut short"));
  EXPECT_EQ(node.count("@a"), 1);
}

TEST_F(Tracing, AFailuresLineNamesATraceThatReproducesIt) {
  TestNode& node = start();
  node.join("Alex");
  node.run("summon pig 3 -50 3");
  node.run("fault throw entity @e[type=pig] 3");
  node.cycle(5);

  const std::string marker = "; trace: ";
  ASSERT_EQ(lines_with(marker).size(), 1U);
  const std::string line = lines_with(marker)[0];
  const std::string file = line.substr(line.find(marker) + marker.size());
  const replay::Outcome outcome = replayed(file);
  ASSERT_EQ(outcome.failures.size(), 1U);
  EXPECT_EQ(describe_failure(outcome.world, outcome.failures[0].tick, outcome.failures[0].failure) + marker + file,
            line);
  EXPECT_EQ(lines_with("; as in trace: " + file).size(), 2U);
}

TEST_F(Tracing, LimitsTheTracesOfFailuresAndDeletesTheOldest) {
  settings.traces.failures_files = 3;
  fs::create_directories(path("failures"));
  for (const char* file : {"failures/old.trace", "failures/notes.txt"}) {
    std::ofstream(path(file)) << "old";
    fs::last_write_time(path(file), fs::last_write_time(path(file)) - std::chrono::hours(1));
  }
  TestNode& node = start();
  node.join("Alex");
  for (int round = 0; round < 4; ++round) {
    node.run("fault throw phase overworld systems 1");
    node.run("fault throw phase overworld population 1");
  }
  node.cycle(2);
  EXPECT_EQ(lines_with("threw").size(), 8U);
  EXPECT_EQ(std::ssize(lines_with("; trace: ")), actors::limits::failure_traces);
  EXPECT_EQ(std::distance(fs::directory_iterator(path("failures")), {}), 4);
  EXPECT_FALSE(fs::exists(path("failures/old.trace")));
  EXPECT_TRUE(fs::exists(path("failures/notes.txt")));
}

TEST(TraceQueues, TakeNothingMoreOnceFull) {
  constexpr WorldId world{1};
  actors::TraceQueues queues;
  queues.open(world);
  const std::uint64_t recording = queues.recording_of(world);
  int letters = 0;
  for (std::size_t count = 0; count < 2 * actors::limits::trace_entries_waiting; ++count) {
    letters += queues.add(world, recording, replay::TracedTick{}) ? 1 : 0;
  }
  EXPECT_EQ(letters, 1);
  const auto batch = queues.take(world);
  EXPECT_TRUE(batch.overflowed);
  EXPECT_EQ(batch.entries.size(), actors::limits::trace_entries_waiting);
  queues.add(world, recording, replay::TracedTick{});
  EXPECT_TRUE(queues.take(world).entries.empty());

  queues.open(world);
  queues.add(world, recording, replay::TracedTick{});
  EXPECT_TRUE(queues.take(world).entries.empty()) << "a tick of an earlier recording has no image before it";
}

}  // namespace
}  // namespace orrery::testing
