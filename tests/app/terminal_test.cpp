#include "app/console/terminal.hpp"

#include <clocale>
#include <cstdio>
#include <future>
#include <thread>

#include <gtest/gtest.h>
#include <pty.h>
#include <unistd.h>

namespace orrery::app {
namespace {

tcflag_t local_modes() {
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  return modes.c_lflag;
}

/// Puts a pseudo-terminal in place of standard input and output. GoogleTest reports there too, so assert afterwards.
class Keyboard {
 public:
  Keyboard() {
    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread runs
    setenv("TERM", "xterm", 1);
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // NOLINTEND(concurrency-mt-unsafe)
    int outside = -1;
    int inside = -1;
    openpty(&outside, &inside, nullptr, nullptr, nullptr);
    outside_ = Descriptor(outside);
    std::fflush(stdout);
    dup2(inside, STDIN_FILENO);
    dup2(inside, STDOUT_FILENO);
    close(inside);
  }
  ~Keyboard() {
    std::fflush(stdout);
    dup2(real_input_.get(), STDIN_FILENO);
    dup2(real_output_.get(), STDOUT_FILENO);
  }

  /// The editor shows its prompt before it takes the keyboard, and until then the system would swallow a Ctrl-D.
  void type(std::string_view keys) const {
    while ((local_modes() & ICANON) != 0) {
      std::this_thread::yield();
    }
    write_all(outside_.get(), keys);
  }

  /// What has been shown since the last call, up to and with `end`.
  std::string shown_up_to(std::string_view end) {
    while (shown_.find(end) == std::string::npos) {
      shown_ += never_.read_some(outside_.get()).value();
    }
    std::string shown = shown_.substr(0, shown_.find(end) + end.size());
    shown_.erase(0, shown.size());
    return shown;
  }

 private:
  Descriptor real_input_{dup(STDIN_FILENO)};
  Descriptor real_output_{dup(STDOUT_FILENO)};
  Descriptor outside_;
  Interrupt never_;
  std::string shown_;
};

commands::Completions complete_world(std::string_view line) {
  const std::size_t start = line.rfind(' ') + 1;
  return {start, line.size() - start, {"world"}};
}

TEST(Terminal, EditsRecallsAndCompletes) {
  std::vector<std::optional<std::string>> lines;
  {
    Keyboard keyboard;
    Terminal terminal;
    const Interrupt interrupt;
    terminal.complete_with(complete_world);
    for (const char* keys : {"ay grüß\x01s\r", "\x1b[A dich\r", "é wo\tlist\r", "\x04"}) {
      auto line = std::async(std::launch::async, [&] { return terminal.next_line(interrupt); });
      keyboard.shown_up_to("> ");
      keyboard.type(keys);
      lines.push_back(line.get());
      terminal.print("taken\n");
      keyboard.shown_up_to("taken");
    }
  }
  EXPECT_EQ(lines, (std::vector<std::optional<std::string>>{"say grüß", "say grüß dich", "é world list", ""}));
}

TEST(Terminal, PrintsAboveThePromptAndRestoresItsModes) {
  std::string redrawn;
  std::optional<std::string> line;
  std::vector<tcflag_t> modes;
  {
    Keyboard keyboard;
    modes.push_back(local_modes());
    {
      Terminal terminal;
      const Interrupt interrupt;
      auto reading = std::async(std::launch::async, [&] { return terminal.next_line(interrupt); });
      keyboard.shown_up_to("> ");
      keyboard.type("half");
      keyboard.shown_up_to("half");
      modes.push_back(local_modes());
      terminal.print("news\n");
      redrawn = keyboard.shown_up_to("half");
      interrupt.raise();
      line = reading.get();
    }
    modes.push_back(local_modes());
  }
  EXPECT_EQ(redrawn, "\r\x1b[Jnews\r\n> half");
  EXPECT_FALSE(line);
  EXPECT_NE(modes[1], modes[0]);
  EXPECT_EQ(modes[2], modes[0]);
}

}  // namespace
}  // namespace orrery::app
