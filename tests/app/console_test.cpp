#include "app/console/console.hpp"

#include <algorithm>
#include <condition_variable>
#include <csignal>
#include <fstream>
#include <future>
#include <mutex>
#include <sstream>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "app/console/control_server.hpp"
#include "app/console/control_socket.hpp"
#include "app/console/line_source.hpp"
#include "app/logging.hpp"
#include "app/system/spool.hpp"
#include "tests/runtime/support/scratch_folder.hpp"

namespace orrery::app {
namespace {

namespace fs = std::filesystem;

/// A value that threads change and wait on.
template <class Value>
class Watched {
 public:
  void change(const std::function<void(Value&)>& edit) {
    const std::lock_guard lock(mutex_);
    edit(value_);
    changed_.notify_all();
  }
  /// A broken test ends at the suite's time limit.
  Value once(const std::function<bool(const Value&)>& holds) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return holds(value_); });
    return value_;
  }
  Value now() {
    return once([](const Value&) { return true; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  Value value_{};
};

struct Call {
  std::string line;
  std::function<void(commands::Reply)> done;

  void echo() const { done({.succeeded = line != "fail", .lines = {literal(line)}}); }
};

class OperatorTest : public ::testing::Test {
 protected:
  OperatorTest() { std::signal(SIGPIPE, SIG_IGN); }

  /// Commands wait in `calls_` for the test to answer them.
  RunCommand holding() {
    return [this](const std::string& line, const auto& done) {
      calls_.change([&](auto& calls) { calls.push_back({line, done}); });
    };
  }
  static void echoing(std::string line, std::function<void(commands::Reply)> done) {
    Call{std::move(line), std::move(done)}.echo();
  }
  std::vector<Call> calls(std::size_t count) {
    return calls_.once([&](const auto& calls) { return calls.size() >= count; });
  }

  StreamLines input(const std::string& text) {
    const std::string path = folder() + "/input";
    std::ofstream(path, std::ios::binary) << text;
    input_ = Descriptor(open(path.c_str(), O_RDONLY));
    return StreamLines(input_.get());
  }
  std::string shown_up_to(const std::string& end) {
    return shown_.once([&](const std::string& text) { return text.ends_with(end); });
  }
  const std::string& folder() const { return scratch_.path(); }

  testing::ScratchFolder scratch_;
  Descriptor input_;
  Watched<std::vector<Call>> calls_;
  Watched<std::string> shown_;
  Watched<bool> blocked_;
  Spool screen_{[this](const std::string& text) {
    blocked_.once([](bool blocked) { return !blocked; });
    shown_.change([&](std::string& shown) { shown += text; });
  }};
};

using ConsoleTest = OperatorTest;

TEST_F(ConsoleTest, TakesLinesAsEditorsSaveThem) {
  StreamLines lines = input("\xEF\xBB\xBFlist\r\n\r\n   \n /say a  b \nsay \x1b[2J\nlast");
  const Console console(lines, echoing, screen_);
  EXPECT_EQ(shown_up_to("last\n"), "list\nsay a  b\nsay \\x1b[2J\nlast\n");
}

TEST_F(ConsoleTest, RefusesAllOfAnOverlongLine) {
  const std::string longest(longest_command_bytes, 'a');
  StreamLines lines = input(longest + "\nkill" + std::string(1'000'000, ' ') + "someone\nlast\n");
  const Console console(lines, echoing, screen_);
  EXPECT_EQ(shown_up_to("last\n"), longest + "\nA command is at most 32767 bytes long\nlast\n");
}

TEST_F(ConsoleTest, HoldsBackALongScriptAndRepliesInOrder) {
  constexpr std::size_t rounds = 12;
  std::string script;
  for (std::size_t number = 0; number < rounds * Console::most_unanswered; ++number) {
    script += std::to_string(number) + '\n';
  }
  StreamLines lines = input(script);
  const Console console(lines, holding(), screen_);
  for (std::size_t round = 1; round <= rounds; ++round) {
    const auto so_far = calls(round * Console::most_unanswered);
    ASSERT_EQ(so_far.size(), round * Console::most_unanswered);
    std::for_each_n(so_far.rbegin(), Console::most_unanswered, std::mem_fn(&Call::echo));
  }
  EXPECT_EQ(shown_up_to(script.substr(script.size() - 6)), script);
}

TEST_F(ConsoleTest, EndsWhileWaitingForInputAndStillPrintsWhatIsDue) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const Descriptor reading(ends[0]);
  const Descriptor writing(ends[1]);
  write_all(writing.get(), "slow\nunfinished");
  {
    StreamLines lines(reading.get());
    const Console console(lines, holding(), screen_);
    calls(1);
  }
  ASSERT_EQ(calls_.now().size(), 1);
  calls(1)[0].echo();
  EXPECT_EQ(shown_up_to("\n"), "slow\n");
}

using LogTest = OperatorTest;

TEST_F(LogTest, ABlockedScreenDropsLogLinesButNoReplies) {
  const std::string line = std::string(1023, 'x') + '\n';
  const std::size_t kept = Spool::log_backlog_bytes / line.size();
  blocked_.change([](bool& blocked) { blocked = true; });
  for (std::size_t count = 0; count < kept + 5; ++count) {
    screen_.offer(line);
  }
  EXPECT_FALSE(screen_.full());
  screen_.put(std::string(Spool::log_backlog_bytes, 'r'));
  EXPECT_TRUE(screen_.full());
  blocked_.change([](bool& blocked) { blocked = false; });
  const std::string shown = shown_up_to("keep up)\n");
  EXPECT_EQ(shown.substr(2 * Spool::log_backlog_bytes), "(5 log lines were dropped: this output could not keep up)\n");
}

TEST_F(LogTest, TheLevelFiltersAllButAnnouncements) {
  {
    Logging logging(screen_, LogLevel::warn);
    ASSERT_FALSE(logging.add_file(folder()));
    spdlog::info("quiet");
    spdlog::warn("loud");
    logging.announce("Done {}");
  }
  const std::string shown = shown_up_to("] [info] Done {}\n");
  EXPECT_EQ(shown.find("quiet"), std::string::npos);
  EXPECT_NE(shown.find("] [warning] loud\n"), std::string::npos);
  std::ostringstream file;
  file << std::ifstream(folder() + "/logs/orrery.log").rdbuf();
  EXPECT_EQ(file.str(), shown);
}

using ControlTest = OperatorTest;

TEST_F(ControlTest, GivesTheReplyAndWhetherItSucceeded) {
  const auto server = ControlServer::open(folder(), echoing);
  const auto good = send_command(folder(), "/say grüß dich\r\n");
  EXPECT_TRUE(good->succeeded);
  EXPECT_EQ(good->text, "say grüß dich\n");
  EXPECT_FALSE(send_command(folder(), "fail")->succeeded);
  EXPECT_TRUE(send_command(folder(), std::string(longest_command_bytes, 'a'))->succeeded);
  EXPECT_FALSE(send_command(folder(), std::string(longest_command_bytes + 1, 'a'))->succeeded);
  EXPECT_EQ(send_command(folder(), "say a\nstop").error().message, "ctl takes one command, on one line");
}

TEST_F(ControlTest, TheSocketIsTheOwnersAloneHoweverLongItsPath) {
  const std::string deep = folder() + "/" + std::string(200, 'd');
  fs::create_directory(deep);
  const auto server = ControlServer::open(deep, echoing);
  EXPECT_EQ(fs::status(control_socket_path(deep)).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(send_command(deep, "list")->text, "list\n");
}

TEST_F(ControlTest, SaysWhenNoServerRunsAndReplacesAStaleSocket) {
  const std::string none = "no server is running on the data folder " + folder();
  EXPECT_EQ(send_command(folder() + "/gone", "list").error().message, none + "/gone");
  EXPECT_EQ(send_command(folder(), "list").error().message, none);
  ASSERT_TRUE(listen_for_control(folder()));
  ASSERT_TRUE(fs::is_socket(control_socket_path(folder())));
  EXPECT_EQ(send_command(folder(), "list").error().message, none);
  auto server = ControlServer::open(folder(), echoing);
  EXPECT_TRUE(send_command(folder(), "list")->succeeded);
  (*server)->close();
  EXPECT_TRUE(fs::is_empty(folder()));
}

TEST_F(ControlTest, MoreClientsThanThreadsEachGetTheirOwnReply) {
  const auto server = ControlServer::open(folder(), holding());
  std::vector<std::future<Result<ControlReply>>> clients(50);
  for (std::size_t number = 0; number < clients.size(); ++number) {
    clients[number] = std::async(std::launch::async, send_command, folder(), std::to_string(number));
  }
  constexpr std::size_t at_once = 8;
  calls(at_once);
  for (std::size_t number = 0; number < clients.size(); ++number) {
    calls(number + 1)[number].echo();
  }
  for (std::size_t number = 0; number < clients.size(); ++number) {
    EXPECT_EQ(clients[number].get()->text, std::to_string(number) + "\n");
  }
}

TEST_F(ControlTest, StopIsAnsweredWithTheOutcomeOfTheLastSave) {
  auto server = ControlServer::open(folder(), holding());
  auto client = std::async(std::launch::async, send_command, folder(), "stop");
  calls(1)[0].echo();
  (*server)->close();
  (*server)->report_stopped(Error{"the disk is full"});
  const auto reply = client.get();
  EXPECT_FALSE(reply->succeeded);
  EXPECT_EQ(reply->text, "stop\nthe disk is full\n");
}

}  // namespace
}  // namespace orrery::app
