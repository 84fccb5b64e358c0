#include "tests/actors/support/test_node.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "actors/directory/catalog.hpp"
#include "actors/limits.hpp"
#include "actors/node.hpp"
#include "actors/system/caf_system.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::testing {
namespace {

constexpr int cycles_in_a_minute = 60 * ticks_per_second;

class CafRunner : public Runner {
 public:
  CafRunner(int workers, TestStorage& storage, const std::atomic<int>* blocked)
      : system_(workers), storage_(storage), blocked_(blocked) {}
  ~CafRunner() override { storage_.release_commits(); }

  actors::ActorSystem& system() override { return system_; }

  void run() override {
    while (!settled()) {
      std::this_thread::sleep_for(std::chrono::microseconds(20));
    }
  }

 private:
  bool settled() const {
    const int waiting = (storage_.commit_is_stalled() ? 1 : 0) + (blocked_ != nullptr ? blocked_->load() : 0);
    return system_.letters_under_way() <= waiting;
  }

  actors::CafSystem system_;
  TestStorage& storage_;
  const std::atomic<int>* blocked_;
};

template <class Status>
Status named(const std::vector<Status>& all, const std::string& name) {
  const auto found = std::find_if(all.begin(), all.end(), [&name](const Status& each) { return each.name == name; });
  return found != all.end() ? *found : Status{};
}

}  // namespace

actors::ServerSettings test_settings(const std::vector<std::string>& more) {
  actors::ServerSettings settings{
      .faults_enabled = true, .workers = 2, .rules = {.simulation_distance = 1}, .replication = {1}};
  for (const char* first : {"overworld", "the_nether", "the_end"}) {
    settings.worlds[first] = {.generator = "flat", .seed = 1};
  }
  for (const std::string& name : more) {
    settings.worlds[name] = {.generator = "flat", .seed = 2};
  }
  return settings;
}

std::unique_ptr<Runner> caf_runner(int workers, TestStorage& storage, const std::atomic<int>* blocked) {
  return std::make_unique<CafRunner>(workers, storage, blocked);
}

TestNode::TestNode(TestStorage& storage, const actors::ServerSettings& settings, WitnessFor witness_for,
                   std::unique_ptr<Runner> runner)
    : runner_(runner ? std::move(runner) : caf_runner(settings.workers, storage)) {
  auto saved = actors::open_catalog(storage, settings);
  if (!saved) {
    throw std::runtime_error(saved.error().message);
  }
  node_ = std::make_unique<actors::Node>(
      settings, actors::Node::Surroundings{runner_->system(), clock, storage, gateway, [] {}, std::move(witness_for)},
      std::move(*saved));
  runner_->run();
}

TestNode::TestNode(Storage& storage, const actors::ServerSettings& settings, WitnessFor witness_for,
                   std::unique_ptr<Runner> runner, const actors::Fellowship& fellowship,
                   std::function<void()> cycle_all)
    : gateway(fellowship.self.node), cycle_all_(std::move(cycle_all)), runner_(std::move(runner)) {
  node_ = std::make_unique<actors::Node>(
      settings, actors::Node::Surroundings{runner_->system(), clock, storage, gateway, [] {}, std::move(witness_for)},
      fellowship);
}

TestNode::~TestNode() = default;

void TestNode::cycle(int count) {
  for (int index = 0; index < count; ++index) {
    if (cycle_all_) {
      cycle_all_();
      continue;
    }
    runner_->run();
    // The pulse that was set for now has not fired yet if the coordinator has only just resumed.
    if (!clock.fire_one()) {
      clock.pass(actors::limits::tick_period);
    }
    runner_->run();
    while (clock.fire_one()) {
      runner_->run();
    }
  }
}

bool TestNode::until(const std::function<bool()>& holds) {
  if (!cycle_all_) {
    runner_->run();
  }
  for (int cycles = 0; cycles < cycles_in_a_minute && !holds(); ++cycles) {
    cycle();
  }
  return holds();
}

void TestNode::inspect_for_stalls() {
  node_->inspect_for_stalls();
  runner_->run();
}

std::shared_ptr<const Pending> TestNode::begin(const std::string& command) {
  auto pending = std::make_shared<Pending>();
  node_->run_command(command, [pending](const commands::Reply& reply) {
    pending->succeeded = reply.succeeded;
    for (const Text& line : reply.lines) {
      pending->text += (pending->text.empty() ? "" : "\n") + plain_text(line);
    }
    pending->done = true;
  });
  return pending;
}

std::shared_ptr<const Pending> TestNode::finish(const std::string& command) {
  auto pending = begin(command);
  EXPECT_TRUE(until([&pending] { return pending->done.load(); })) << command << " was never answered";
  return pending;
}

std::string TestNode::run(const std::string& command) {
  const auto reply = finish(command);
  EXPECT_TRUE(reply->succeeded) << command << ": " << reply->text;
  return reply->text;
}

std::string TestNode::refused(const std::string& command) {
  const auto reply = finish(command);
  EXPECT_FALSE(reply->succeeded) << command << ": " << reply->text;
  return reply->text;
}

int TestNode::count(const std::string& selector, const std::string& world) {
  const auto reply = finish("execute in " + world + " if entity " + selector);
  return reply->succeeded ? std::stoi(reply->text.substr(reply->text.find_last_of(' '))) : 0;
}

ConnectionId TestNode::join(const std::string& name) {
  const ConnectionId connection = gateway.connect(name);
  EXPECT_TRUE(until([&] { return !gateway.client(connection).worlds.empty(); })) << name << " never entered a world";
  cycle(3);
  return connection;
}

std::shared_ptr<const std::atomic<bool>> TestNode::begin_to_stop() {
  auto stopped = std::make_shared<std::atomic<bool>>();
  begin_to_stop([stopped](const std::optional<Error>& loss) { *stopped = !loss; });
  return stopped;
}

void TestNode::begin_to_stop(std::function<void(std::optional<Error>)> stopped) {
  node_->stop(std::move(stopped));
}

bool TestNode::stop() {
  const auto stopped = begin_to_stop();
  return until([&stopped] { return stopped->load(); });
}

const net::AdminSource& TestNode::status() const {
  return node_->board();
}

WorldStatus TestNode::world(const std::string& name) const {
  return named(status().worlds(), name);
}

ActorStatus TestNode::actor(const std::string& name) const {
  return named(status().actors(), name);
}

void TestNode::crash(const std::string& name) {
  runner_->system().crash(name);
}

}  // namespace orrery::testing
