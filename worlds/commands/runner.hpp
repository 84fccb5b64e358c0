#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "worlds/commands/host.hpp"

namespace orrery::commands {

class PluginDesk;

struct Reply {
  bool succeeded = false;
  std::vector<Text> lines;
  ORRERY_FIELDS(succeeded, lines)
};

/// Where a command that is no player's comes from.
enum class Caller : std::uint8_t {
  /// One sender. Its replies are printed with the log, so its changes are not logged again.
  console,
  /// A sender of its own for each command, which therefore waits for no other.
  control,
};

/// Parses commands and carries them out through a host. One thread at a time.
class CommandRunner {
 public:
  explicit CommandRunner(CommandHost& host);
  ~CommandRunner();

  /// One sender's commands take effect, and are answered, in the order given. `done` is called once, when the effect
  /// has happened, perhaps from inside this call. A command past its sender's queue limit is refused at once.
  void run(const CommandSource& source, std::string line, std::function<void(Reply)> done,
           Caller caller = Caller::console);
  void answer(RequestId request, Answer answer);
  /// Its requests are answered through `answer` too.
  PluginDesk& plugins() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::commands
