#include "worlds/commands/parsing/parse_line.hpp"

#include <algorithm>

#include "worlds/commands/limits.hpp"

namespace orrery::commands {
namespace {

/// Tries each way through the tree, and keeps the first that reads the whole line, or else the error that came
/// furthest.
class LineParser {
 public:
  LineParser(std::string_view line, int level, const Node* added) : line_(line), level_(level), added_(added) {}

  Result<ParsedLine, SyntaxError> parse() {
    if (line_.size() > limits::line_bytes) {
      return SyntaxError{literal("A command may be at most " + std::to_string(limits::line_bytes) + " bytes long")};
    }
    if (!descend(root_node(), 0, 0)) {
      return error_.value();
    }
    ParsedLine parsed;
    const Node* parent = &root_node();
    for (Step& step : path_) {
      if (parent == &root_node()) {
        parsed.pipelines = step.node->pipelines;
      }
      parent = continuation(step.node);
      parsed.last.node = step.node;
      parsed.last.arguments.add(step.node->name, std::move(step.value));
      if (step.node->modifier != nullptr && &step != &path_.back()) {
        parsed.modifiers.push_back(std::exchange(parsed.last, {}));
      }
    }
    return parsed;
  }

  const std::vector<Opening>& openings() const { return openings_; }

 private:
  struct Step {
    const Node* node;
    std::any value;
  };

  bool descend(const Node& parent, std::size_t position, std::size_t stages) {
    if (stages > limits::stages) {
      return refuse({literal("A command may have at most " + std::to_string(limits::stages) + " parts"), position});
    }
    openings_.push_back({&parent, position});
    Reader after_word(line_, position);
    const std::string_view next_word = after_word.token();
    bool tried = false;
    // As in the game, a word that matches rules out the arguments beside it.
    for (const Node* child : children_of(parent, added_)) {
      if (!child->type && child->name == next_word && child->level <= level_) {
        return enter({child, {}}, after_word, stages);
      }
    }
    for (const Node& child : parent.children) {
      if (child.type && position < line_.size()) {
        tried = true;
        Reader reader(line_, position);
        if (level_ < levels::game_master) {
          reader.forbid_selectors();
        }
        std::any value = child.type->read(reader);
        if (enter({&child, std::move(value)}, reader, stages)) {
          return true;
        }
      }
    }
    const bool unknown_command = &parent == &root_node() || position == line_.size();
    return !tried &&
           refuse({translate(unknown_command ? "command.unknown.command" : "command.unknown.argument"), position});
  }

  bool enter(Step step, Reader reader, std::size_t stages) {
    const Node& node = *step.node;
    if (reader.failed()) {
      return refuse(reader.error());
    }
    const bool ended = reader.at_end();
    if (ended && node.handler == nullptr) {
      return refuse({translate("command.unknown.command"), reader.position()});
    }
    if (!ended && !reader.skip(' ')) {
      return refuse({translate("command.expected.separator"), reader.position()});
    }
    path_.push_back(std::move(step));
    if (ended || descend(*continuation(&node), reader.position(), stages + (node.redirect ? 1 : 0))) {
      return true;
    }
    path_.pop_back();
    return false;
  }

  bool refuse(SyntaxError error) {
    if (!error_ || error.reach > error_->reach) {
      error_ = std::move(error);
    }
    return false;
  }

  std::string_view line_;
  int level_;
  const Node* added_;
  std::vector<Step> path_;
  std::vector<Opening> openings_;
  std::optional<SyntaxError> error_;
};

std::size_t start_of_character(std::string_view line, std::size_t position) {
  while (position > 0 && position < line.size() && continues_character(line[position])) {
    --position;
  }
  return std::min(position, line.size());
}

}  // namespace

Result<ParsedLine, SyntaxError> parse_line(std::string_view line, int level, const Node* added) {
  return LineParser(line, level, added).parse();
}

std::vector<Opening> openings_of(std::string_view line, int level, const Node* added) {
  LineParser parser(line, level, added);
  static_cast<void>(parser.parse());
  return parser.openings();
}

Text point_at(std::string_view line, std::size_t position) {
  constexpr std::size_t lead_bytes = 10;
  const std::size_t fault = start_of_character(line, position);
  const std::size_t start = start_of_character(line, fault - std::min(fault, lead_bytes));
  const std::size_t end = start_of_character(line, fault + limits::quoted_bytes);
  Text text = colored(literal((start > 0 ? "..." : "") + std::string(line.substr(start, fault - start))), "gray");
  text.children = {
      {.content = std::string(line.substr(fault, end - fault)) + (end < line.size() ? "..." : ""),
       .color = "red",
       .underlined = true},
      {.content = "command.context.here", .kind = Text::Kind::translated, .color = "red", .italic = true},
  };
  return text;
}

}  // namespace orrery::commands
