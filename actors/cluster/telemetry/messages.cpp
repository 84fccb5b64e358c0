#include "actors/cluster/telemetry/messages.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

#include "actors/cluster/telemetry/limits.hpp"
#include "worlds/format/envelope.hpp"
#include "worlds/format/saved_form.hpp"

namespace orrery::saved {

/// Telemetry's views are of static texts, so those that arrive are made static too.
template <>
struct Form<std::string_view> {
  static constexpr nbt::Type type = nbt::Type::string;
  static void write(ByteWriter& out, std::string_view text) { nbt::write_string(out, text); }

  static void read(Source& source, std::string_view& text) {
    namespace limits = actors::telemetry;
    static std::mutex mutex;
    static std::set<std::string, std::less<>> kept;
    const std::string_view name = read_name(source);
    const std::lock_guard lock(mutex);
    auto found = kept.find(name);
    if (found == kept.end()) {
      if (name.size() > limits::static_text_bytes || kept.size() == limits::static_texts) {
        throw MalformedData("a name is too long, or one too many");
      }
      found = kept.emplace(name).first;
    }
    text = *found;
  }
};

template <class Number>
struct Form<ByPhase<Number>> {
  static constexpr nbt::Type type = nbt::Type::list;

  static void write(ByteWriter& out, const ByPhase<Number>& values) {
    Form<std::vector<Number>>::write(out, {values.begin(), values.end()});
  }

  static void read(Source& source, ByPhase<Number>& values) {
    if (read_list_length(source, Form<Number>::type) != values.size()) {
      throw MalformedData("a list has not one figure for each phase");
    }
    for (Number& value : values) {
      Form<Number>::read(source, value);
    }
  }
};

}  // namespace orrery::saved

namespace orrery::actors::telemetry {
namespace {

/// Enumerators index tables, and fractions are sorted and written as JSON.
template <class T>
bool can_be_shown(const T& value) {
  if constexpr (std::is_floating_point_v<T>) {
    return std::isfinite(value);
  } else if constexpr (std::is_same_v<T, Phase>) {
    return static_cast<std::size_t>(value) < phase_names.size();
  } else if constexpr (std::is_same_v<T, WorldState>) {
    return static_cast<std::size_t>(value) < world_state_names.size();
  } else if constexpr (std::is_same_v<T, net::Topic>) {
    return static_cast<std::size_t>(value) < net::topic_count;
  } else if constexpr (std::is_integral_v<T> || std::is_convertible_v<T, std::string_view>) {
    return true;
  } else if constexpr (HasFields<T>) {
    return value.with_fields([](const auto&... members) { return (can_be_shown(members) && ...); });
  } else if constexpr (saved::Optional<T>) {
    return !value || can_be_shown(*value);
  } else {
    return std::ranges::all_of(value, [](const auto& element) { return can_be_shown(element); });
  }
}

}  // namespace

Bytes encode(const Message& message) {
  return seal_record(saved::to_body(message));
}

Message decode(ByteSpan bytes) {
  auto message = saved::from_body<Message>(open_record(bytes));
  const auto* relayed = std::get_if<Relayed>(&message);
  if (!std::visit([](const auto& fields) { return can_be_shown(fields); }, message) ||
      (relayed != nullptr && (relayed->status < 200 || relayed->status > 599))) {
    throw MalformedData("it holds an impossible value");
  }
  return message;
}

}  // namespace orrery::actors::telemetry
