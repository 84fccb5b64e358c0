#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <lua.hpp>

#include "runtime/base/random.hpp"

namespace orrery::scripts {

struct Allowance {
  std::size_t steps = 0;
  std::size_t bytes = 0;
};

struct Ending {
  /// It starts with the file and the line.
  std::optional<std::string> error;
  std::size_t steps = 0;
};

/// A Lua state that lives in one block of memory and never collects garbage. Once sealed, the block is put back as it
/// was after every run. So no run can leave anything for the next, and each counts the same steps and bytes on any
/// thread and in any replay.
class Machine {
 public:
  /// The state is empty.
  Machine();
  Machine(const Machine&) = delete;

  static Machine& of(lua_State* lua);

  /// `body` may raise Lua's errors. Throws only std::bad_alloc.
  Ending run(Allowance allowance, const std::function<void(lua_State*)>& body);
  void seal();

  /// Ends the run if it has no steps left.
  void charge(std::size_t steps);
  /// For going through a table. Lua does not tell how many empty slots one has, so it is taken to be the run's largest.
  void charge_traversal();
  /// For a message handler, which must not raise an error itself. The run ends at its next step if it has none left.
  void owe_unwinding();
  /// Ends the run with an error that cannot be caught.
  [[noreturn]] void abort(std::string_view why);
  void abort_if_doomed();
  /// Names the place of errors that have no place of their own: where the function at the top of the stack starts.
  void blame_function();
  /// Calls the function that is under its arguments on the stack, and gives its error, with the place.
  std::optional<std::string> try_call(int arguments);
  /// A C++ exception in `work` may have left a write half done, so it ends the run.
  int shield(const std::function<int()>& work);

  /// For the length of a run.
  void* host = nullptr;
  std::optional<Random> random;

 private:
  static void* reallocate(void* self, void* block, std::size_t old_size, std::size_t size);
  static void count_instructions(lua_State* lua, lua_Debug* where);
  static int enter(lua_State* lua);
  static int describe_error(lua_State* lua);

  std::byte* take(std::byte* block, std::size_t old_size, std::size_t size);
  void doom(std::string_view why);
  std::string place() const;

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): its pages are not touched until they are used.
  std::unique_ptr<std::byte[]> heap_;
  std::size_t used_ = 0;
  std::size_t longest_string_ = 0;
  std::vector<std::byte> sealed_heap_;
  std::size_t sealed_longest_string_ = 0;
  lua_State* lua_ = nullptr;

  // Of the present run.
  const std::function<void(lua_State*)>* body_ = nullptr;
  Allowance allowance_;
  std::size_t used_at_start_ = 0;
  std::size_t steps_ = 0;
  /// Strings aside.
  std::size_t largest_block_ = 0;
  std::string blamed_;
  std::optional<std::string> error_;
  bool doomed_ = false;
  bool memory_exhausted_ = false;
};

/// Raises an error that `pcall` can catch, with the place of the caller.
[[noreturn]] void raise(lua_State* lua, std::string_view message);

inline void charge(lua_State* lua, std::size_t steps) {
  Machine::of(lua).charge(steps);
}

/// It lasts as long as the run.
inline std::string_view view_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* text = luaL_checklstring(lua, index, &size);
  return {text, size};
}

inline void push(lua_State* lua, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
}

}  // namespace orrery::scripts
