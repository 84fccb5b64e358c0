#pragma once

#include <string>

#include <boost/json/array.hpp>
#include <boost/json/object.hpp>
#include <boost/json/value.hpp>

#include "net/admin/exchange.hpp"
#include "runtime/base/result.hpp"

namespace orrery::net {

namespace json = boost::json;

/// As Boost would write it, but for fractions, which it gives as 1.95E1 and with every digit.
void append_json(std::string& text, const json::value& value);

AdminResponse json_response(const json::value& value);
AdminResponse bad_request(const Error& error);
AdminResponse no_such_world();

template <class Items>
json::array json_array(const Items& items, const auto& convert) {
  json::array array;
  array.reserve(items.size());
  for (const auto& item : items) {
    array.emplace_back(convert(item));
  }
  return array;
}

/// For a measurement, whose further digits are noise.
double rounded(double value);

}  // namespace orrery::net
