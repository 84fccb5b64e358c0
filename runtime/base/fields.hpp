#pragma once

#include <array>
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

/// For members that another macro lists.
#define ORRERY_EXPANDED_FIELDS(...) ORRERY_FIELDS(__VA_ARGS__)

namespace orrery {

template <class T>
concept HasFields = requires { T::field_names(); };

namespace detail {

template <std::size_t count>
constexpr std::array<std::string_view, count> split_field_names(std::string_view rest) {
  std::array<std::string_view, count> names;
  for (std::string_view& name : names) {
    rest.remove_prefix(rest.find_first_not_of(", "));
    name = rest.substr(0, rest.find_first_of(", "));
    rest.remove_prefix(name.size());
  }
  return names;
}

}  // namespace detail

/// Calls `visit(name, member)` for each member, in the order listed.
template <HasFields T>
void for_each_field(T& value, auto&& visit) {
  value.with_fields([&](auto&... members) {
    static constexpr auto names = detail::split_field_names<sizeof...(members)>(T::field_names());
    [[maybe_unused]] std::size_t index = 0;
    (visit(names[index++], members), ...);
  });
}

}  // namespace orrery
