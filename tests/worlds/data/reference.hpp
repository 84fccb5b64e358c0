#pragma once

#include <fstream>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

namespace orrery::testing {

/// For tests that compare our tables with the game's own values. They skip where those are absent.
class GameReference : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::ifstream{path_of("registries")}) {
      GTEST_SKIP() << "the game's own data is not at " << path_of("registries");
    }
  }

  static boost::json::object load(std::string_view name) {
    std::ostringstream text;
    text << std::ifstream{path_of(name)}.rdbuf();
    return boost::json::parse(text.str()).as_object();
  }

 private:
  static std::string path_of(std::string_view name) {
    return std::string{"../shared/reference/game-26.1/"}.append(name).append(".json");
  }
};

inline std::string namespaced(std::string_view name) {
  return std::string{"minecraft:"}.append(name);
}

/// A string of the reference without "minecraft:" or "#minecraft:".
inline std::string_view bare(const boost::json::value& name) {
  const std::string_view text = name.as_string();
  return text.substr(text.find(':') + 1);
}

inline double number(const boost::json::value& value) {
  return value.to_number<double>();
}

/// Null if it is missing.
inline const boost::json::value* field(const boost::json::value& owner, std::string_view key) {
  return owner.as_object().if_contains(key);
}

// These give what the game assumes for a field that is missing.

inline std::span<const boost::json::value> list(const boost::json::value& owner, std::string_view key) {
  const auto* found = field(owner, key);
  return found != nullptr ? std::span{found->as_array()} : std::span<const boost::json::value>{};
}

inline double number_or(const boost::json::value& owner, std::string_view key, double usual) {
  const auto* found = field(owner, key);
  return found != nullptr ? number(*found) : usual;
}

inline bool flag(const boost::json::value& owner, std::string_view key, bool usual) {
  const auto* found = field(owner, key);
  return found != nullptr ? found->as_bool() : usual;
}

inline std::string_view name_or(const boost::json::value& owner, std::string_view key, std::string_view usual) {
  const auto* found = field(owner, key);
  return found != nullptr ? bare(*found) : usual;
}

}  // namespace orrery::testing
