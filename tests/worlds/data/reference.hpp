#pragma once

#include <fstream>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "worlds/data/effects.hpp"

namespace orrery::testing {

/// For tests that compare our tables with the game's own values. They skip where those are absent.
class GameReference : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::ifstream{path_of("registries")}) {
      GTEST_SKIP() << "the game's own data is not at " << path_of("registries");
    }
  }

  static boost::json::object load(std::string_view name) { return parse(name).as_object(); }

  static boost::json::value parse(std::string_view name) {
    std::ostringstream text;
    text << std::ifstream{path_of(name)}.rdbuf();
    return boost::json::parse(text.str());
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

/// `holders` is a name or a list of names.
inline std::set<std::string_view> names_in(const boost::json::value& holders) {
  std::set<std::string_view> names;
  for (const auto& name :
       holders.is_array() ? std::span<const boost::json::value>{holders.as_array()} : std::span{&holders, 1}) {
    names.insert(bare(name));
  }
  return names;
}

inline void expect_doses(const data::EffectDoses& ours, std::span<const boost::json::value> expected) {
  ASSERT_EQ(ours.size(), expected.size());
  for (std::size_t index = 0; index < ours.size(); ++index) {
    EXPECT_EQ(data::name_of(ours[index].effect), bare(expected[index].at("id")));
    EXPECT_EQ(ours[index].amplifier, number_or(expected[index], "amplifier", 0));
    EXPECT_EQ(ours[index].duration_ticks, number(expected[index].at("duration")));
  }
}

}  // namespace orrery::testing
