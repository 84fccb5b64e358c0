#include "net/admin/api/json.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

namespace orrery::net {
namespace {

/// Keys are most of a long list, and hardly ever need an escape.
void append_key(std::string& text, std::string_view key) {
  if (std::ranges::all_of(key, [](char letter) { return letter >= ' ' && letter != '"' && letter != '\\'; })) {
    text.append("\"").append(key).append("\":");
  } else {
    text.append(json::serialize(json::string_view(key))).append(":");
  }
}

}  // namespace

void append_json(std::string& text, const json::value& value) {
  const char* separator = "";
  if (const auto* object = value.if_object()) {
    text += '{';
    for (const auto& [key, member] : *object) {
      append_key(text.append(std::exchange(separator, ",")), key);
      append_json(text, member);
    }
    text += '}';
  } else if (const auto* array = value.if_array()) {
    text += '[';
    for (const json::value& element : *array) {
      append_json(text.append(std::exchange(separator, ",")), element);
    }
    text += ']';
  } else if (const double* fraction = value.if_double()) {
    text += std::isfinite(*fraction) ? fmt::format("{}", *fraction) : "null";
  } else if (const std::int64_t* integer = value.if_int64()) {
    text += std::to_string(*integer);
  } else {
    text += json::serialize(value);
  }
}

AdminResponse json_response(const json::value& value) {
  AdminResponse response{.content_type = "application/json"};
  append_json(response.body, value);
  response.body += '\n';
  return response;
}

AdminResponse bad_request(const Error& error) {
  return {400, error.message + '\n'};
}

AdminResponse no_such_world() {
  return {404, "there is no such world\n"};
}

double rounded(double value) {
  constexpr double steps_per_unit = 10'000;
  return std::round(value * steps_per_unit) / steps_per_unit;
}

}  // namespace orrery::net
