#include "app/console/terminal.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <mutex>

#include <fmt/format.h>
#include <histedit.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace orrery::app {
namespace {

constexpr std::string_view prompt = "> ";
constexpr int history_lines = 1000;

int terminal_columns() {
  constexpr int usual = 80;
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual;
}

/// Of sorted words.
std::string common_start(const std::vector<std::string>& words) {
  const std::string& first = words.front();
  return {first.begin(), std::mismatch(first.begin(), first.end(), words.back().begin(), words.back().end()).first};
}

}  // namespace

/// libedit knows nothing of threads. The reading thread holds `mutex` except while it waits for a key, so `print`
/// always finds the editor at rest.
struct Terminal::Parts {
  static Parts& of(EditLine* editor) {
    void* parts = nullptr;
    el_get(editor, EL_CLIENTDATA, &parts);
    return *static_cast<Parts*>(parts);
  }

  bool wait_for_keys() {
    prompt_shown = true;
    mutex.unlock();
    const auto more = interrupt->read_some(STDIN_FILENO);
    mutex.lock();
    prompt_shown = false;
    keys += more.value_or("");
    ended = !more || more->empty();
    if (ended) {
      erase_prompt();
    } else if (terminal_columns() != columns) {
      print_above("");
    }
    return !ended;
  }

  /// Returns the number of characters read.
  static int read_key(EditLine* editor, wchar_t* key) {
    Parts& parts = of(editor);
    std::mbstate_t state{};
    while (!parts.keys.empty() || parts.wait_for_keys()) {
      const char byte = parts.keys.front();
      parts.keys.erase(0, 1);
      const std::size_t outcome = std::mbrtowc(key, &byte, 1, &state);  // NOLINT(concurrency-mt-unsafe): own state
      if (outcome <= 1) {
        return 1;
      }
      if (constexpr auto invalid = static_cast<std::size_t>(-1); outcome == invalid) {
        state = {};
      }
    }
    return 0;
  }

  static unsigned char complete_word(EditLine* editor, int /*key*/) {
    Parts& parts = of(editor);
    const LineInfo* line = el_line(editor);
    const std::string typed(line->buffer, line->cursor);
    const commands::Completions found = parts.complete(typed);
    if (found.matches.empty()) {
      return CC_ERROR;
    }
    const std::string word = common_start(found.matches) + (found.matches.size() == 1 ? " " : "");
    if (word.size() <= found.length) {
      parts.print_above(fmt::format("{}\n", fmt::join(found.matches, "  ")));
      return CC_NORM;
    }
    el_deletestr(editor, static_cast<int>(found.length));
    el_insertstr(editor, word.c_str());
    return CC_REFRESH;
  }

  void erase_prompt() const {
    const LineInfoW* line = el_wline(editor.get());
    const int width =
        static_cast<int>(prompt.size()) + std::max(0, wcswidth(line->buffer, line->cursor - line->buffer));
    const int rows_above = width / terminal_columns();
    write_all(STDOUT_FILENO, rows_above > 0 ? fmt::format("\r\x1b[{}A\x1b[J", rows_above) : "\r\x1b[J");
  }

  void print_above(std::string_view lines) {
    erase_prompt();
    write_all(STDOUT_FILENO, lines);
    if (const int now = terminal_columns(); now != columns) {
      columns = now;
      el_resize(editor.get());
    }
    el_set(editor.get(), EL_REFRESH);
  }

  std::unique_ptr<History, void (*)(History*)> past{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor{el_init("orrery", stdin, stdout, stderr), el_end};
  Complete complete;
  const Interrupt* interrupt = nullptr;
  std::mutex mutex;
  /// Read, but not yet given to the editor.
  std::string keys;
  int columns = terminal_columns();
  bool prompt_shown = false;
  bool ended = false;
};

bool Terminal::available() {
  const char* type = std::getenv("TERM");  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return type != nullptr && std::string_view(type) != "dumb" && isatty(STDOUT_FILENO) == 1 &&
         tcgetpgrp(STDIN_FILENO) == getpgrp();
}

Terminal::Terminal() : parts_(std::make_unique<Parts>()) {
  HistEvent event;
  history(parts_->past.get(), &event, H_SETSIZE, history_lines);
  history(parts_->past.get(), &event, H_SETUNIQUE, 1);
  EditLine* editor = parts_->editor.get();
  el_set(editor, EL_CLIENTDATA, parts_.get());
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_PROMPT, +[](EditLine*) { return prompt.data(); });
  el_set(editor, EL_HIST, history, parts_->past.get());
  el_set(editor, EL_GETCFN, Parts::read_key);
  // The narrow form of this call leaks its copies of the names.
  el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", Parts::complete_word);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", nullptr);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
}

Terminal::~Terminal() = default;

void Terminal::complete_with(Complete complete) {
  parts_->complete = std::move(complete);
}

std::optional<std::string> Terminal::next_line(const Interrupt& interrupt) {
  const std::lock_guard lock(parts_->mutex);
  parts_->interrupt = &interrupt;
  int length = 0;
  const char* entered = el_gets(parts_->editor.get(), &length);
  if (parts_->ended) {
    return std::nullopt;
  }
  if (entered == nullptr) {
    write_all(STDOUT_FILENO, "\nTo stop the server, type \"stop\".\n");
    // A terminal that fails would otherwise be read in a busy loop.
    return length < 0 ? std::nullopt : std::optional<std::string>("");
  }
  std::string line(entered, std::string_view(entered).find_last_not_of('\n') + 1);
  if (!line.empty()) {
    HistEvent event;
    history(parts_->past.get(), &event, H_ENTER, line.c_str());
  }
  return line;
}

void Terminal::print(std::string_view lines) {
  const std::lock_guard lock(parts_->mutex);
  if (parts_->prompt_shown) {
    parts_->print_above(lines);
  } else {
    write_all(STDOUT_FILENO, lines);
  }
}

}  // namespace orrery::app
