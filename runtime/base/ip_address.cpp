#include "runtime/base/ip_address.hpp"

#include <array>

#include <arpa/inet.h>

namespace orrery {

std::optional<std::string> canonical_address(std::string_view text) {
  if (text.starts_with('[') && text.ends_with(']')) {
    text = text.substr(1, text.size() - 2);
  }
  const bool is_v6 = text.find(':') != std::string_view::npos;
  const std::string as_v6 = is_v6 ? std::string(text.substr(0, text.find('%'))) : "::ffff:" + std::string(text);
  in6_addr address{};
  if (inet_pton(AF_INET6, as_v6.c_str(), &address) != 1 || (!is_v6 && !IN6_IS_ADDR_V4MAPPED(&address))) {
    return std::nullopt;
  }
  std::array<char, INET6_ADDRSTRLEN> spelling{};
  return IN6_IS_ADDR_V4MAPPED(&address) ? inet_ntop(AF_INET, &address.s6_addr32[3], spelling.data(), spelling.size())
                                        : inet_ntop(AF_INET6, &address, spelling.data(), spelling.size());
}

}  // namespace orrery
