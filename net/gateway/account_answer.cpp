#include "net/gateway/account_answer.hpp"

#include <algorithm>
#include <cctype>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "net/protocol/packet_reader.hpp"

namespace orrery::net {
namespace {

namespace json = boost::json;

constexpr long http_ok = 200;
constexpr long http_no_content = 204;

/// None if it is missing, of another type or too long.
std::optional<std::string> string_at(const json::value& parent, std::string_view key, std::size_t max_bytes) {
  const json::value* member = parent.is_object() ? parent.get_object().if_contains(key) : nullptr;
  if (member == nullptr || !member->is_string() || member->get_string().size() > max_bytes) {
    return std::nullopt;
  }
  return std::string(member->get_string());
}

std::optional<GameProfile> read_profile(const json::value& root) {
  const auto uuid = parse_uuid(string_at(root, "id", max_string_units).value_or(""));
  const auto name = string_at(root, "name", max_name_units);
  if (!uuid || !name) {
    return std::nullopt;
  }
  GameProfile profile{*uuid, *name};
  const json::value* properties = root.get_object().if_contains("properties");
  if (properties == nullptr) {
    return profile;
  }
  if (!properties->is_array() || properties->get_array().size() > max_properties) {
    return std::nullopt;
  }
  for (const json::value& property : properties->get_array()) {
    const auto property_name = string_at(property, "name", max_property_name_units);
    const auto value = string_at(property, "value", max_string_units);
    if (!property_name || !value) {
      return std::nullopt;
    }
    profile.properties.push_back({*property_name, *value, string_at(property, "signature", max_signature_units)});
  }
  return profile;
}

bool same_but_for_case(std::string_view left, std::string_view right) {
  const auto lower = [](std::uint8_t character) { return std::tolower(character); };
  return std::ranges::equal(left, right, {}, lower, lower);
}

}  // namespace

bool is_valid_player_name(std::string_view name) {
  const auto is_visible = [](std::uint8_t character) { return character > ' ' && character <= '~'; };
  return !name.empty() && name.size() <= max_name_units && std::ranges::all_of(name, is_visible);
}

AccountAnswer read_account_answer(std::string_view name, long http_status, std::string_view body) {
  if (http_status == http_no_content) {
    return Refusal{translate("multiplayer.disconnect.unverified_username")};
  }
  if (http_status != http_ok) {
    return account_service_down(fmt::format("it answered with status {}", http_status));
  }
  json::error_code error;
  const json::value root = json::parse(body, error);
  auto profile = error ? std::nullopt : read_profile(root);
  if (!profile) {
    return account_service_down("its answer is not a profile");
  }
  if (!same_but_for_case(profile->name, name)) {
    return account_service_down("its answer is about another player");
  }
  return std::move(*profile);
}

Refusal account_service_down(std::string_view cause) {
  return {translate("multiplayer.disconnect.authservers_down"), fmt::format("the account service failed: {}", cause)};
}

}  // namespace orrery::net
