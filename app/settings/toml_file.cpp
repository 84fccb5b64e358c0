#include "app/settings/toml_file.hpp"

#include <array>
#include <fstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "app/system/descriptor.hpp"

namespace orrery::app {
namespace {

/// Room for the settings of 100,000 worlds. A larger file is surely the wrong one.
constexpr std::size_t largest_file_bytes = 16 << 20;

std::optional<std::string> text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) {
    return text->get();
  }
  if (const auto* integer = node.as_integer()) {
    return fmt::format("{}", integer->get());
  }
  if (const auto* real = node.as_floating_point()) {
    return fmt::format("{}", real->get());
  }
  if (const auto* flag = node.as_boolean()) {
    return fmt::format("{}", flag->get());
  }
  return std::nullopt;
}

std::optional<Error> flatten(const toml::table& table, const std::string& prefix, const std::string& path,
                             std::vector<Assignment>& assignments) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    const std::string source = fmt::format("{}:{}", path, node.source().begin.line);
    if (const auto* inner = node.as_table()) {
      if (auto error = flatten(*inner, key + ".", path, assignments)) {
        return error;
      }
    } else if (const auto value = text_of(node)) {
      assignments.push_back({key, *value, source});
    } else {
      return Error{fmt::format("{}: \"{}\" is a list or a date, which no setting takes", source, key)};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<std::string> read_text(const std::string& path, std::size_t largest_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 4096> block{};
  // Not by its size, since it may be a pipe.
  while (file && text.size() <= largest_bytes) {
    file.read(block.data(), block.size());
    text.append(block.data(), file.gcount());
  }
  if (text.size() > largest_bytes) {
    return Error{fmt::format("{}: such a file is at most {} KiB", path, largest_bytes >> 10)};
  }
  if (!file.eof()) {
    return last_system_error("cannot read " + path);
  }
  return text;
}

Result<std::vector<Assignment>> read_toml_file(const std::string& path) {
  const auto text = read_text(path, largest_file_bytes);
  if (!text) {
    return text.error();
  }
  try {
    std::vector<Assignment> assignments;
    if (const auto error = flatten(toml::parse(*text), "", path, assignments)) {
      return *error;
    }
    return assignments;
  } catch (const toml::parse_error& error) {
    return Error{fmt::format("{}:{}: not valid TOML: {}", path, error.source().begin.line, error.description())};
  }
}

}  // namespace orrery::app
