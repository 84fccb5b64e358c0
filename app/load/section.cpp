#include "app/load/section.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/settings/near_match.hpp"

namespace orrery::app {
namespace {

constexpr std::size_t longest_quote_bytes = 60;

std::string in_quotes(std::string_view text) {
  return fmt::format("\"{}{}\"", text.substr(0, longest_quote_bytes), text.size() > longest_quote_bytes ? "..." : "");
}

bool is_among(const std::vector<std::string>& keys, std::string_view key) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

}  // namespace

void Mistakes::add(Kind kind, const toml::source_region& where, std::string message) {
  const std::pair rank(kind, std::max<std::uint32_t>(where.begin.line, 1));
  if (!message_ || rank < rank_) {
    rank_ = rank;
    message_ = std::move(message);
  }
}

std::optional<Error> Mistakes::first(const std::string& path) const {
  return message_ ? std::optional(Error{fmt::format("{}:{}: {}", path, rank_.second, *message_)}) : std::nullopt;
}

void Section::visit(const toml::table& table, Mistakes& mistakes, const Read& read, const Section* parent) {
  Section section(table, mistakes, parent);
  read(section);
  for (const auto& [key, node] : table) {
    if (!is_among(section.keys_, key.str())) {
      mistakes.add(Mistakes::Kind::wrong, key.source(),
                   fmt::format("unknown key {}; {}", in_quotes(key.str()), section.hint_for(std::string(key.str()))));
    }
  }
}

std::string Section::hint_for(const std::string& unknown) const {
  // In TOML, a key that follows a heading is inside it however it is indented.
  if (parent_ != nullptr && is_among(parent_->keys_, unknown)) {
    return "it belongs further up, before this table starts";
  }
  const auto meant = near_match(unknown, keys_);
  return meant ? fmt::format("did you mean \"{}\"?", *meant) : fmt::format("expected {}", fmt::join(keys_, ", "));
}

const toml::node* Section::find(const std::string& key) {
  keys_.push_back(key);
  return table_.get(key);
}

std::vector<const toml::node*> Section::elements(const std::string& key) {
  const toml::node* node = find(key);
  if (node == nullptr) {
    return {};
  }
  const toml::array* list = node->as_array();
  if (list == nullptr) {
    return {node};
  }
  std::vector<const toml::node*> nodes(list->size());
  std::transform(list->begin(), list->end(), nodes.begin(), [](const toml::node& element) { return &element; });
  return nodes;
}

std::optional<std::string> Section::text_in(const std::string& key, const toml::node& node) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* integer = node.as_integer()) {
    return std::to_string(integer->get());
  }
  if (const auto* real = node.as_floating_point()) {
    return fmt::format("{}", real->get());
  }
  mistakes_.add(Mistakes::Kind::wrong, node.source(), fmt::format("{}: expected a number, or a text in quotes", key));
  return std::nullopt;
}

void Section::refuse(const std::string& key, const toml::node& node, const std::string& text, const Error& error) {
  mistakes_.add(Mistakes::Kind::wrong, node.source(), fmt::format("{} = {}: {}", key, in_quotes(text), error.message));
}

void Section::visit_inner(const std::string& key, const toml::node& node, const Read& read) {
  if (const toml::table* inner = node.as_table()) {
    visit(*inner, mistakes_, read, this);
  } else {
    mistakes_.add(Mistakes::Kind::wrong, node.source(), fmt::format("{0}: expected a table, such as {0} = {{}}", key));
  }
}

void Section::read_table(const std::string& key, const Read& read) {
  if (const toml::node* node = find(key)) {
    visit_inner(key, *node, read);
  }
}

void Section::read_tables(const std::string& key, const Read& read) {
  for (const toml::node* node : elements(key)) {
    visit_inner(key, *node, read);
  }
}

void Section::complain(const std::string& key, std::string message) {
  const toml::node* node = table_.get(key);
  mistakes_.add(Mistakes::Kind::wrong, node != nullptr ? node->source() : table_.source(), std::move(message));
}

void Section::require(const std::string& key) {
  if (!table_.contains(key)) {
    miss(fmt::format("\"{}\" is missing", key));
  }
}

}  // namespace orrery::app
