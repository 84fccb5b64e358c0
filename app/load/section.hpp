#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <toml++/toml.h>

#include "app/load/scenario_values.hpp"

namespace orrery::app {

/// What is wrong with a file. Only one is told: the first wrong line, or failing that, the first thing that is missing,
/// which a misspelt key would otherwise be taken for.
class Mistakes {
 public:
  enum class Kind : std::uint8_t { wrong, missing };

  void add(Kind kind, const toml::source_region& where, std::string message);
  std::optional<Error> first(const std::string& path) const;

 private:
  std::pair<Kind, std::uint32_t> rank_;
  std::optional<std::string> message_;
};

/// One table of a scenario. The keys that it is asked for are the ones that it may have.
class Section {
 public:
  using Read = std::function<void(Section&)>;

  /// Calls `read`, and then names any key that it did not ask for.
  static void visit(const toml::table& table, Mistakes& mistakes, const Read& read, const Section* parent = nullptr);

  /// Leaves `target` as it is if the key is absent.
  void read(const std::string& key, auto& target, const auto& parse) {
    if (const toml::node* node = find(key)) {
      with_value(key, *node, parse, [&](const auto& value) { target = value; });
    }
  }
  /// A list, or a single value.
  void read_list(const std::string& key, auto& target, const auto& parse) {
    for (const toml::node* node : elements(key)) {
      with_value(key, *node, parse, [&](const auto& value) { target.push_back(value); });
    }
  }
  void read_table(const std::string& key, const Read& read);
  /// `[[key]]`, or a single table.
  void read_tables(const std::string& key, const Read& read);

  /// At the key's line, or if it is absent, at the table's.
  void complain(const std::string& key, std::string message);
  void require(const std::string& key);
  void miss(std::string message) { mistakes_.add(Mistakes::Kind::missing, table_.source(), std::move(message)); }

 private:
  Section(const toml::table& table, Mistakes& mistakes, const Section* parent)
      : table_(table), mistakes_(mistakes), parent_(parent) {}

  const toml::node* find(const std::string& key);
  std::vector<const toml::node*> elements(const std::string& key);
  std::optional<std::string> text_in(const std::string& key, const toml::node& node);
  void refuse(const std::string& key, const toml::node& node, const std::string& text, const Error& error);
  void visit_inner(const std::string& key, const toml::node& node, const Read& read);
  std::string hint_for(const std::string& unknown) const;

  void with_value(const std::string& key, const toml::node& node, const auto& parse, const auto& use) {
    if (const auto text = text_in(key, node)) {
      if (const auto value = parse(*text)) {
        use(*value);
      } else {
        refuse(key, node, *text, value.error());
      }
    }
  }

  const toml::table& table_;
  Mistakes& mistakes_;
  const Section* parent_;
  std::vector<std::string> keys_;
};

}  // namespace orrery::app
