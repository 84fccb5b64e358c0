#include "worlds/scripts/engine/machine.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <span>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "worlds/scripts/limits.hpp"

namespace orrery::scripts {
namespace {

/// A table that grows past the limit doubles first, and is stopped at the next instruction, whose line is known.
constexpr std::size_t heap_bytes = limits::load_bytes + 3 * limits::call_bytes;
constexpr std::size_t alignment = alignof(std::max_align_t);
constexpr int instructions_per_count = 100;
constexpr std::size_t longest_error_bytes = 1024;

constexpr std::size_t aligned(std::size_t size) {
  return (size + alignment - 1) / alignment * alignment;
}

/// The head of Lua 5.4's global state.
struct GlobalState {
  struct Value {
    std::int64_t bits;
    std::uint8_t type;
  };

  lua_Alloc allocator;
  void* allocator_data;
  std::array<std::size_t, 4> collector_counts;
  void* strings;
  std::array<int, 2> string_counts;
  Value registry;
  /// The integer 0 while the state is being built.
  Value marker;
  unsigned seed;
};

/// Lua seeds its hashes with the time and with addresses, and has no call to choose the seed. When a table grows, and
/// so what a handler allocates, follows from them. This is due before the state's first string is made.
bool fix_hash_seed(std::span<std::byte> block, lua_Alloc allocator, const void* allocator_data) {
  for (std::size_t offset = 0; offset + sizeof(GlobalState) <= block.size(); offset += alignof(GlobalState)) {
    GlobalState state{};
    std::memcpy(&state, &block[offset], sizeof state);
    if (state.allocator == allocator && state.allocator_data == allocator_data && state.marker.bits == 0 &&
        state.marker.type == LUA_TNUMBER) {
      std::memset(&block[offset + offsetof(GlobalState, seed)], 0, sizeof state.seed);
      return true;
    }
  }
  return false;
}

}  // namespace

Machine::Machine() : heap_(std::make_unique_for_overwrite<std::byte[]>(heap_bytes)) {
  allowance_.bytes = limits::load_bytes;
  lua_ = lua_newstate(reallocate, this);
  if (lua_ == nullptr) {
    throw std::runtime_error("this Lua library is not laid out as Lua 5.4 is");
  }
  lua_gc(lua_, LUA_GCSTOP);
}

Machine& Machine::of(lua_State* lua) {
  void* self = nullptr;
  lua_getallocf(lua, &self);
  return *static_cast<Machine*>(self);
}

void* Machine::reallocate(void* self, void* block, std::size_t old_size, std::size_t size) {
  Machine& machine = *static_cast<Machine*>(self);
  if (size == 0 || (block != nullptr && size <= old_size)) {
    // A table that makes room for a key counts its whole list, and then asks for that at the same size.
    machine.steps_ += size / prices::bytes_passed_over;
    return size == 0 ? nullptr : block;
  }
  // The first block is the state itself, and the second its stack.
  if (machine.lua_ == nullptr && ++machine.steps_ == 2 &&
      !fix_hash_seed({machine.heap_.get(), machine.used_}, reallocate, self)) {
    return nullptr;
  }
  // For a new block, Lua gives its type in place of a size.
  std::size_t& most = block == nullptr && old_size == LUA_TSTRING ? machine.longest_string_ : machine.largest_block_;
  most = std::max(most, size);
  return machine.take(static_cast<std::byte*>(block), block != nullptr ? old_size : 0, size);
}

std::byte* Machine::take(std::byte* block, std::size_t old_size, std::size_t size) {
  const bool is_last = block != nullptr && block + aligned(old_size) == heap_.get() + used_;
  const std::size_t start = is_last ? used_ - aligned(old_size) : used_;
  const bool fits = size <= heap_bytes - start;
  if (!fits || start + size > used_at_start_ + allowance_.bytes) {
    // While a block moves, it may be the stack, so Lua cannot be asked for the line.
    if (block == nullptr) {
      doom(fmt::format("it allocated more than {} KiB", allowance_.bytes / 1024));
    }
    memory_exhausted_ = true;
    lua_sethook(lua_, count_instructions, LUA_MASKCOUNT, 1);
    // Each refusal makes Lua go through all its objects, so what it needs on its way out is not refused.
    if (!fits || (block == nullptr && size > allowance_.bytes)) {
      return nullptr;
    }
  }
  used_ = start + aligned(size);
  if (block != nullptr && !is_last) {
    std::memcpy(heap_.get() + start, block, old_size);
  }
  return heap_.get() + start;
}

std::string Machine::place() const {
  lua_Debug frame;
  for (int level = 0; lua_getstack(lua_, level, &frame) != 0; ++level) {
    if (lua_getinfo(lua_, "Sl", &frame) != 0 && frame.currentline > 0) {
      return fmt::format("{}:{}: ", frame.source + 1, frame.currentline);
    }
  }
  return blamed_;
}

void Machine::blame_function() {
  lua_Debug function;
  lua_pushvalue(lua_, -1);
  lua_getinfo(lua_, ">S", &function);
  blamed_ = function.linedefined < 0 ? "" : fmt::format("{}:{}: ", function.source + 1, function.linedefined);
}

void Machine::doom(std::string_view why) {
  if (!std::exchange(doomed_, true)) {
    error_ = place().append(why);
    // Whatever still runs, such as a __close method, ends at its first instruction.
    lua_sethook(lua_, count_instructions, LUA_MASKCOUNT, 1);
  }
}

void Machine::abort(std::string_view why) {
  doom(why);
  lua_settop(lua_, std::max(lua_gettop(lua_), 1));
  lua_error(lua_);
  std::abort();
}

void Machine::abort_if_doomed() {
  if (doomed_ || memory_exhausted_) {
    abort(fmt::format("it allocated more than {} KiB", allowance_.bytes / 1024));
  }
}

void Machine::charge(std::size_t steps) {
  steps_ += std::min(steps, allowance_.steps + 1);
  if (steps_ > allowance_.steps) {
    abort(fmt::format("it took more than {} steps", allowance_.steps));
  }
  abort_if_doomed();
}

void Machine::charge_traversal() {
  charge(largest_block_ / prices::bytes_passed_over);
}

void Machine::owe_unwinding() {
  lua_Debug frame;
  int depth = 1;
  while (lua_getstack(lua_, depth, &frame) != 0) {
    depth *= 2;
  }
  steps_ += depth * prices::unwound_call;
}

void Machine::count_instructions(lua_State* lua, lua_Debug* where) {
  Machine& machine = of(lua);
  machine.abort_if_doomed();
  machine.charge(instructions_per_count * (1 + machine.longest_string_ / prices::bytes_compared));
  if (lua_Debug deep; lua_getstack(lua, limits::call_depth, &deep) != 0) {
    machine.abort(fmt::format("its calls nested more than {} deep", limits::call_depth));
  }
  if (lua_getlocal(lua, where, -limits::values - 1) != nullptr) {
    machine.abort(fmt::format("a function was given more than {} arguments", limits::values));
  }
}

int Machine::shield(const std::function<int()>& work) {
  std::string why;
  try {
    return work();
  } catch (const std::bad_alloc&) {
    // Lua would swallow it, so `run` throws it again.
    body_ = nullptr;
  } catch (const std::exception& error) {
    why = error.what();
  }
  abort(why);
}

int Machine::enter(lua_State* lua) {
  Machine& machine = of(lua);
  return machine.shield([&] {
    (*machine.body_)(lua);
    machine.abort_if_doomed();
    return 0;
  });
}

int Machine::describe_error(lua_State* lua) {
  Machine& machine = of(lua);
  machine.owe_unwinding();
  if (!machine.doomed_) {
    const std::string_view text =
        lua_type(lua, 1) == LUA_TSTRING ? view_at(lua, 1) : "an error that is not a string was raised";
    const bool has_place = text.substr(0, text.find(": ")).find(".lua:") != std::string_view::npos;
    machine.error_ = (has_place ? "" : machine.place()).append(text.substr(0, longest_error_bytes));
  }
  return 1;
}

std::optional<std::string> Machine::try_call(int arguments) {
  const int function = lua_gettop(lua_) - arguments;
  lua_pushcfunction(lua_, describe_error);
  lua_insert(lua_, function);
  lua_pcall(lua_, arguments, 0, function);
  abort_if_doomed();
  return std::exchange(error_, {});
}

Ending Machine::run(Allowance allowance, const std::function<void(lua_State*)>& body) {
  body_ = &body;
  allowance_ = allowance;
  used_at_start_ = used_;
  steps_ = largest_block_ = 0;
  doomed_ = memory_exhausted_ = false;
  blamed_.clear();
  lua_sethook(lua_, count_instructions, LUA_MASKCOUNT, instructions_per_count);
  lua_pushcfunction(lua_, describe_error);
  lua_pushcfunction(lua_, enter);
  if (lua_pcall(lua_, 0, 0, 1) != LUA_OK && !error_) {
    error_ = blamed_ + fmt::format("it allocated more than {} KiB", allowance_.bytes / 1024);
  }
  lua_settop(lua_, 0);
  const std::size_t memory_steps =
      (used_ - used_at_start_) / prices::bytes_allocated + sealed_heap_.size() / prices::bytes_restored;
  Ending ending{std::exchange(error_, {}), prices::call + std::min(steps_, allowance.steps) + memory_steps};
  if (!sealed_heap_.empty()) {
    std::memcpy(heap_.get(), sealed_heap_.data(), sealed_heap_.size());
    used_ = sealed_heap_.size();
    longest_string_ = sealed_longest_string_;
  }
  if (body_ == nullptr) {
    throw std::bad_alloc();
  }
  return ending;
}

void Machine::seal() {
  sealed_heap_.assign(heap_.get(), heap_.get() + used_);
  sealed_longest_string_ = longest_string_;
}

void raise(lua_State* lua, std::string_view message) {
  luaL_where(lua, 1);
  push(lua, message);
  lua_concat(lua, 2);
  lua_error(lua);
  std::abort();
}

}  // namespace orrery::scripts
