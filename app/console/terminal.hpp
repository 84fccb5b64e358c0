#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "app/console/line_source.hpp"
#include "worlds/commands/tree.hpp"

namespace orrery::app {

/// A prompt on standard input and output, with line editing, history and completion. The destructor restores the
/// terminal's modes.
class Terminal : public LineSource {
 public:
  /// Is given the line up to the cursor.
  using Complete = std::function<commands::Completions(std::string_view)>;

  /// Whether input and output are both a capable terminal, and this process is in its foreground.
  static bool available();

  Terminal();
  ~Terminal() override;

  /// Call before `next_line`, from which it is called.
  void complete_with(Complete complete);
  /// Ctrl-D does not end the input; only the loss of the terminal does.
  std::optional<std::string> next_line(const Interrupt& interrupt) override;
  /// Shows whole lines above the one being edited. Any thread may call.
  void print(std::string_view lines);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace orrery::app
