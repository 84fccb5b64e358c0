#include "worlds/commands/social/template_text.hpp"

#include <algorithm>

#include "worlds/commands/limits.hpp"
#include "worlds/shared/scoreboard/scoreboard.hpp"

// Reading a text has bounded its depth, and with it the recursion here.

namespace orrery::commands {
namespace {

/// A score's holder is any word, unless it looks like a selector.
bool has_selector(const Text& text) {
  return text.kind == Text::Kind::selector || (text.kind == Text::Kind::score && text.content.starts_with('@'));
}

void gather_lookups(const Text& text, std::vector<const Text*>& lookups) {
  if (has_selector(text)) {
    lookups.push_back(&text);
  }
  for (const auto* parts : {&text.arguments, &text.children}) {
    for (const Text& part : *parts) {
      gather_lookups(part, lookups);
    }
  }
  for (const auto* part : {&details_of(text).separator, &details_of(text).hover_text}) {
    if (*part) {
      gather_lookups(**part, lookups);
    }
  }
}

class TextFiller {
 public:
  TextFiller(const Scoreboard& board, const TemplateText& source, const Target* reader)
      : board_(board), source_(source), reader_(reader) {}

  bool overflowed() const { return added_bytes_ > limits::resolved_text_bytes; }

  void fill(Text& text) {
    for (auto* parts : {&text.arguments, &text.children}) {
      for (Text& part : *parts) {
        fill(part);
      }
    }
    TextDetails details = details_of(text);
    for (auto* part : {&details.separator, &details.hover_text}) {
      if (*part) {
        fill(**part);
      }
    }
    if (text.kind == Text::Kind::selector || text.kind == Text::Kind::score) {
      const Text separator = std::exchange(details.separator, {}).value_or(colored(literal(", "), "gray"));
      const std::string objective = std::exchange(details.objective, {});
      text.children.insert(text.children.begin(),
                           text.kind == Text::Kind::score ? score_of(text, objective) : names_of(text, separator));
      text.kind = Text::Kind::literal;
      text.content.clear();
    }
    text = with_details(std::move(text), std::move(details));
  }

 private:
  bool has_room_for(const Text& text) {
    added_bytes_ += overflowed() ? 0 : encoded_bytes(text);
    return !overflowed();
  }

  Text names_of(const Text& part, const Text& separator) {
    std::vector<Text> names;
    for (const Target& target : source_.found.at(part.content)) {
      if (has_room_for(target.name) && has_room_for(separator)) {
        names.push_back(target.name);
      }
    }
    return join(names, separator);
  }

  Text score_of(const Text& part, const std::string& objective_name) {
    std::string holder = part.content == "*" && reader_ != nullptr ? holder_of(*reader_) : part.content;
    if (has_selector(part) && !source_.found.at(part.content).empty()) {
      holder = holder_of(source_.found.at(part.content).front());
    }
    const auto* score = board_.find<Score>(objective_name, holder);
    if (score == nullptr) {
      return {};
    }
    const auto& usual = board_.find<Objective>(objective_name)->format;
    const NumberFormat format =
        score->format ? *score->format : usual.value_or(NumberFormat{NumberFormat::Kind::styled});
    Text shown = format.text;
    if (format.kind == NumberFormat::Kind::styled) {
      shown.content = std::to_string(score->value);
    }
    return has_room_for(shown) ? shown : Text{};
  }

  const Scoreboard& board_;
  const TemplateText& source_;
  const Target* reader_;
  std::size_t added_bytes_ = 0;
};

Job<std::vector<Target>> find_for_text(Context& context, const std::string& written) {
  Reader reader(written);
  Selector selector = read_selector(reader);
  if (reader.failed()) {
    co_return failure("argument.component.invalid", {reader.error().message});
  }
  constexpr auto most = static_cast<std::int32_t>(limits::names_in_message);
  selector.limit = std::min(selector.limit.value_or(most), most);
  co_return co_await select(context, std::move(selector));
}

}  // namespace

Job<TemplateText> look_up(Context& context, Text text) {
  TemplateText result{std::move(text)};
  std::vector<const Text*> lookups;
  gather_lookups(result.text, lookups);
  if (lookups.size() > limits::lookups_in_text) {
    co_return Failure{literal("A text may have at most " + std::to_string(limits::lookups_in_text) + " selectors")};
  }
  for (const Text* part : lookups) {
    if (!result.found.contains(part->content)) {
      auto targets = co_await find_for_text(context, part->content);
      result.found.emplace(part->content, std::move(targets));
    }
    if (part->kind == Text::Kind::score && result.found.at(part->content).size() > 1) {
      co_return failure("argument.entity.toomany");
    }
  }
  co_return result;
}

Job<Text> fill_in(Context& context, const TemplateText& text, const Target* reader) {
  TextFiller filler(context.scoreboard(), text, reader);
  Text filled = text.text;
  filler.fill(filled);
  if (filler.overflowed()) {
    co_return Failure{literal("The names and scores in a text may take at most " +
                              std::to_string(limits::resolved_text_bytes) + " bytes")};
  }
  co_return filled;
}

Job<Text> resolve(Context& context, Text text) {
  const TemplateText looked_up = co_await look_up(context, std::move(text));
  co_return co_await fill_in(context, looked_up, context.source.entity ? &*context.source.entity : nullptr);
}

}  // namespace orrery::commands
