#pragma once

#include <string_view>

/// Lists a struct's members once, so that hashing and saving are written once for every struct.
/// The members' names are the keys of the save format: renaming one that is saved changes the format.
#define ORRERY_FIELDS(...)                            \
  static constexpr std::string_view field_names() {   \
    return #__VA_ARGS__;                              \
  }                                                   \
  decltype(auto) with_fields(auto&& take_all) {       \
    return take_all(__VA_ARGS__);                     \
  }                                                   \
  decltype(auto) with_fields(auto&& take_all) const { \
    return take_all(__VA_ARGS__);                     \
  }

namespace orrery {

template <class T>
concept HasFields = requires { T::field_names(); };

/// Calls `visit(name, member)` for each member, in the order listed.
template <HasFields T>
void for_each_field(T& value, auto&& visit) {
  value.with_fields([&](auto&... members) {
    std::string_view rest = T::field_names();
    const auto next_name = [&rest] {
      const auto name = rest.substr(0, rest.find(','));
      rest.remove_prefix(name.size() == rest.size() ? name.size() : name.size() + 2);
      return name;
    };
    (visit(next_name(), members), ...);
  });
}

}  // namespace orrery
