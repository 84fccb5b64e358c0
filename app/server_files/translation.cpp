#include "app/server_files/translation.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

#include "app/server_files/paper_settings.hpp"
#include "app/settings/settings.hpp"
#include "app/settings/values.hpp"
#include "worlds/model/environment.hpp"

namespace orrery::app {
namespace {

/// Theirs, and ours.
constexpr auto plain_counterparts = std::to_array<std::pair<const char*, const char*>>({
    {"server-ip", "server.bind"},
    {"server-port", "server.port"},
    {"motd", "server.motd"},
    {"max-players", "server.max-players"},
    {"view-distance", "server.view-distance"},
    {"simulation-distance", "server.simulation-distance"},
    {"resource-pack", "server.resource-pack"},
    {"resource-pack-sha1", "server.resource-pack-sha1"},
    {"require-resource-pack", "server.require-resource-pack"},
});

/// Before 1.14 the game wrote the number.
Result<std::size_t> parse_name_or_number(const std::string& text, std::span<const std::string_view> names) {
  const auto number = parse_integer(text, 0, std::ssize(names) - 1);
  return number ? Result<std::size_t>(static_cast<std::size_t>(*number)) : parse_choice(text, names);
}

/// Text that is no number counts as Java's hash of it.
std::int64_t seed_from(const std::string& text) {
  if (const auto number = parse_integer(text, INT64_MIN, INT64_MAX)) {
    return *number;
  }
  std::uint32_t hash = 0;
  for (const char16_t unit : boost::locale::conv::utf_to_utf<char16_t>(boost::trim_copy(text))) {
    hash = 31 * hash + unit;
  }
  return static_cast<std::int32_t>(hash);
}

/// The words of a text component, without their style.
std::string words_of(const boost::json::value& text) {
  std::string words;
  if (const auto* parts = text.if_array()) {
    for (const auto& part : *parts) {
      words += words_of(part);
    }
  } else if (const auto* fields = text.if_object()) {
    for (const char* key : {"text", "extra"}) {
      words += fields->contains(key) ? words_of(fields->at(key)) : "";
    }
  } else if (text.is_string()) {
    words = text.get_string();
  }
  return words;
}

class Translator {
 public:
  explicit Translator(Properties properties) : left_(std::move(properties)) {}

  void translate_server() {
    for (const auto& [theirs, ours] : plain_counterparts) {
      if (const auto value = take(theirs)) {
        set(theirs, ours, theirs == std::string_view("motd") ? *value : boost::trim_copy(*value));
      }
    }
    if (const auto mode = take_choice("gamemode", names_of(GameMode{}))) {
      set("gamemode", "server.game-mode", std::string(names_of(GameMode{})[*mode]));
    }
    if (const auto prompt = take("resource-pack-prompt")) {
      boost::json::error_code error;
      const boost::json::value text = boost::json::parse(*prompt, error);
      set("resource-pack-prompt", "server.resource-pack-prompt", error ? *prompt : words_of(text));
    }
  }

  void translate_access(const Result<VelocitySettings>& velocity) {
    // A value that cannot be read opens nothing.
    result_.whitelist_on = left_.contains("white-list") && !boost::trim_copy(left_["white-list"]).empty();
    result_.whitelist_on = take_flag("white-list").value_or(result_.whitelist_on);
    const bool online = take_flag("online-mode").value_or(true);
    if (!velocity) {
      result_.uuids = online ? UuidSource::account : UuidSource::proxy;
      result_.notes.push_back(
          fmt::format("Paper's settings cannot be read: {}. Accounts stay checked; behind Velocity, set proxy.secret",
                      velocity.error().message));
    } else if (velocity->enabled) {
      result_.uuids = UuidSource::proxy;
      bring_velocity_secret(velocity->secret);
    } else if (!online) {
      result_.uuids = UuidSource::name;
      set("online-mode", "server.check-accounts", "false");
      result_.notes.emplace_back(
          "online-mode is false, so anyone can join under any name. Behind Velocity, set "
          "proxy.secret; BungeeCord's forwarding is not supported");
    }
  }

  void translate_rcon() {
    const auto port = take("rcon.port");
    const auto password = take("rcon.password");
    if (take_flag("enable-rcon").value_or(false) && password) {
      set("rcon.port", "rcon.port", boost::trim_copy(port.value_or("25575")));
      set("rcon.password", "rcon.password", *password);
      result_.notes.emplace_back("RCON listens on this machine only; rcon.bind changes that");
    }
  }

  void translate_level(bool has_world) {
    result_.level.name = boost::trim_copy(take("level-name").value_or(result_.level.name));
    if (const auto difficulty = take_choice("difficulty", names_of(Difficulty{}))) {
      result_.level.difficulty = static_cast<Difficulty>(*difficulty);
      if (!has_world) {
        result_.notes.push_back(fmt::format("There is no world yet; once there is, run: difficulty {}",
                                            names_of(Difficulty{})[*difficulty]));
      }
    }
    const auto seed = take("level-seed");
    const std::string type = boost::to_lower_copy(boost::trim_copy(take("level-type").value_or("normal")));
    if (has_world) {
      for (const auto& [key, rule] : properties_that_became_rules) {
        take(key);
      }
      return;
    }
    const std::string kind = type.substr(type.find(':') + 1);
    set("level-type", "worlds.overworld.generator", kind == "flat" ? "flat" : "terrain");
    if (kind != "flat" && kind != "normal" && kind != "default") {
      result_.notes.push_back(fmt::format("There is no level-type {} here, so the land is the usual one", kind));
    }
    if (seed) {
      set("level-seed", "worlds.overworld.seed", std::to_string(seed_from(*seed)));
    }
  }

  Translation finish() {
    result_.settings = "# Brought from server.properties by orrery import.\n";
    for (const auto& [section, lines] : sections_) {
      result_.settings += fmt::format("\n[{}]\n{}", section, lines);
    }
    std::vector<std::string> ignored;
    for (const auto& [key, value] : left_) {
      ignored.push_back(key);
    }
    if (!ignored.empty()) {
      result_.notes.push_back(
          fmt::format("Ignored in server.properties, having no counterpart: {}", fmt::join(ignored, ", ")));
    }
    return std::move(result_);
  }

 private:
  /// Paper may have had it from a variable. Accounts then stay checked, or anyone could come round the proxy.
  void bring_velocity_secret(const std::string& secret) {
    if (secret.empty()) {
      result_.notes.emplace_back(
          "Paper's settings have no secret for Velocity. Set proxy.secret, or nobody can join through it");
      return;
    }
    set("Paper's Velocity secret", "proxy.secret", secret);
    result_.notes.emplace_back("Players join through Velocity, with the forwarding secret from Paper's settings");
  }

  /// An empty value is as none.
  std::optional<std::string> take(const std::string& key) {
    const auto entry = left_.extract(key);
    return entry && !boost::trim_copy(entry.mapped()).empty() ? std::optional(entry.mapped()) : std::nullopt;
  }

  template <class Value>
  std::optional<Value> take_parsed(const std::string& key, const auto& parse) {
    const auto text = take(key);
    if (!text) {
      return std::nullopt;
    }
    const Result<Value> value = parse(*text);
    if (!value) {
      result_.notes.push_back(fmt::format("Not brought: {}: bad value \"{}\": {}", key, *text, value.error().message));
      return std::nullopt;
    }
    return *value;
  }

  std::optional<bool> take_flag(const std::string& key) { return take_parsed<bool>(key, parse_boolean); }

  std::optional<std::size_t> take_choice(const std::string& key, std::span<const std::string_view> names) {
    return take_parsed<std::size_t>(key,
                                    [names](const std::string& text) { return parse_name_or_number(text, names); });
  }

  /// What would stop the server from starting is left out.
  void set(const std::string& theirs, const std::string& ours, const std::string& value) {
    if (const auto checked = make_settings({{ours, value, theirs}}); !checked) {
      result_.notes.push_back("Not brought: " + checked.error().message);
      return;
    }
    const auto number = parse_integer(value, INT64_MIN, INT64_MAX);
    const bool is_bare = value == "true" || value == "false" || (number && std::to_string(*number) == value);
    // A JSON string is a TOML string, but for this one character.
    std::string spelling = is_bare ? value : boost::json::serialize(boost::json::string_view(value));
    std::erase(spelling, '\x7f');
    const std::size_t dot = ours.rfind('.');
    sections_[ours.substr(0, dot)] += fmt::format("{} = {}\n", ours.substr(dot + 1), spelling);
  }

  Properties left_;
  std::map<std::string, std::string> sections_;
  Translation result_;
};

}  // namespace

Translation translate_properties(Properties properties, const std::string& paper_settings, bool has_world) {
  Translator translator(std::move(properties));
  translator.translate_server();
  translator.translate_access(read_velocity_settings(paper_settings));
  translator.translate_rcon();
  translator.translate_level(has_world);
  return translator.finish();
}

}  // namespace orrery::app
