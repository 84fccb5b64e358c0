#pragma once

#include <any>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "worlds/commands/job.hpp"
#include "worlds/commands/parsing/reader.hpp"
#include "worlds/commands/tree.hpp"

namespace orrery::commands {

class Context;
struct Source;

/// The game's permission levels.
namespace levels {
inline constexpr int everyone = 0;
inline constexpr int game_master = 2;
inline constexpr int admin = 3;
inline constexpr int owner = 4;
}  // namespace levels

struct KnownNames {
  std::span<const std::string> players;
  std::span<const std::string> worlds;
  const ScoreboardNames& scoreboard;
};

using Suggester = std::function<std::vector<std::string>(const KnownNames&)>;

struct ArgumentType {
  ParserSpec spec;
  std::function<std::any(Reader&)> read;
  /// May be empty.
  Suggester suggest;
  /// Set if the client cannot make the same suggestions itself.
  bool asks_server = false;
};

/// What one command, or one subcommand of `execute`, was given.
class Arguments {
 public:
  void add(std::string_view name, std::any value) { values_.emplace_back(name, std::move(value)); }

  /// Null if the line does not have it. `T` is the type that the argument's reader gives.
  template <class T>
  const T* find(std::string_view name) const {
    return std::any_cast<T>(value_of(name, true));
  }
  template <class T>
  std::optional<T> optional(std::string_view name) const {
    const T* value = find<T>(name);
    return value != nullptr ? std::optional{*value} : std::nullopt;
  }
  /// For an argument that the line must have had to get here.
  template <class T>
  const T& get(std::string_view name) const {
    const std::any* value = value_of(name, true);
    return value != nullptr ? std::any_cast<const T&>(*value) : throw std::bad_any_cast();
  }
  bool has_word(std::string_view word) const { return value_of(word, false) != nullptr; }
  std::string_view last_word() const;

 private:
  const std::any* value_of(std::string_view name, bool argument) const;

  /// A literal word has an empty value.
  std::vector<std::pair<std::string_view, std::any>> values_;
};

using Handler = Job<> (*)(Context&, const Arguments&);
/// Turns the branches of an `execute` into those that its next subcommand starts from.
using Modifier = Job<std::vector<Source>> (*)(Context&, const Arguments&, std::vector<Source>);

/// A word or an argument of a command, and all that may follow it.
struct Node {
  std::string_view name;
  /// None for a word.
  std::optional<ArgumentType> type;
  int level = levels::everyone;
  bool pipelines = false;
  Handler handler = nullptr;
  /// The line goes on as after this command's name; if that is empty, with a whole command.
  std::optional<std::string_view> redirect;
  Modifier modifier = nullptr;
  std::vector<Node> children;

  Node then(Node child) &&;
  /// The line may end here.
  Node runs(Handler run) &&;
  Node redirects(std::string_view command, Modifier modify = nullptr) &&;
  Node needs(int permission_level) &&;
  /// Lets a command start while its sender's earlier tasks are under way. It must act only through Context's tasks,
  /// which keep their order.
  Node pipelined() &&;
};

Node word(std::string_view name);
Node argument(std::string_view name, ArgumentType type);

/// Its children are the commands.
const Node& root_node();
/// The node's children, and for the root those of `added` too, which may be null.
std::vector<const Node*> children_of(const Node& node, const Node* added);
/// The node whose children may follow this one.
const Node* continuation(const Node* node);

}  // namespace orrery::commands
