#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "runtime/base/uuid.hpp"
#include "worlds/model/plugin_set.hpp"

/// Lua's values as UTF-8 text, for all that is saved, hashed or sent. Equal values have equal text.
///
///     z nil    t true    n false    i-5; integer    f1.5; float    s2:hi string    {KEY VALUE ...} table, keys in
///     order pUUID; player    eUUID; other entity    c the console
///
/// Values that follow each other are a list of arguments.
namespace orrery::scripts::plain {

inline constexpr const char* nil = "z";
inline constexpr const char* console = "c";

PlainData boolean(bool value);
PlainData integer(std::int64_t value);
PlainData number(double value);
/// Bytes that are not UTF-8 become U+FFFD.
PlainData text(std::string_view value);
PlainData entity(Uuid uuid, bool is_player);

inline PlainData or_nil(const PlainData& data) {
  return data.empty() ? nil : data;
}

/// `entries` is each key and then its value.
inline PlainData table(const PlainData& entries) {
  return "{" + entries + "}";
}

std::optional<std::int64_t> as_integer(std::string_view data);
/// An integer counts too.
std::optional<double> as_number(std::string_view data);
std::optional<std::string_view> as_text(std::string_view data);

/// Those that are not players, however deep. The data keeps its length.
void rename_entities(PlainData& data, const std::function<Uuid(Uuid)>& rename);

}  // namespace orrery::scripts::plain
