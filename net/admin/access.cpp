#include "net/admin/access.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>
#include <openssl/crypto.h>

namespace orrery::net {
namespace {

/// Nothing slows a guesser down, so the token must be out of reach.
constexpr std::size_t shortest_token = 16;
constexpr std::size_t longest_token = 512;

/// Any port will do, so that a tunnel works.
bool names_loopback(std::string_view host) {
  const std::size_t colon = host.find_last_not_of("0123456789");
  if (colon != std::string_view::npos && host[colon] == ':') {
    host = host.substr(0, colon);
  }
  return host == "localhost" || host == "127.0.0.1" || host == "[::1]";
}

/// HTTPS is for a proxy in front.
bool is_own_origin(std::string_view origin, const std::string& host) {
  return origin.empty() || boost::iequals(origin, "http://" + host) || boost::iequals(origin, "https://" + host);
}

bool bears(std::string_view authorization, std::string_view token) {
  constexpr std::string_view scheme = "Bearer ";
  return boost::istarts_with(authorization, scheme) && authorization.size() == scheme.size() + token.size() &&
         CRYPTO_memcmp(authorization.substr(scheme.size()).data(), token.data(), token.size()) == 0;
}

}  // namespace

std::optional<Error> check_telemetry_settings(const TelemetrySettings& settings) {
  const std::string& token = settings.token;
  if (token.empty()) {
    if (settings.bind_address == "127.0.0.1" || settings.bind_address == "::1") {
      return std::nullopt;
    }
    return Error{"telemetry.bind is neither 127.0.0.1 nor ::1, so telemetry.token must be set"};
  }
  const bool plain = std::ranges::all_of(token, [](char letter) { return letter > ' ' && letter <= '~'; });
  if (!plain || token.size() < shortest_token || token.size() > longest_token) {
    return Error{
        fmt::format("telemetry.token must be {} to {} ASCII characters without spaces", shortest_token, longest_token)};
  }
  return std::nullopt;
}

std::optional<AdminResponse> refuse_access(const AdminRequest& request, Secrecy secrecy, std::string_view token) {
  // A page in the operator's browser can reach loopback, directly or by pointing its own name there. Browsers always
  // send Host, so a request without one is not theirs. With a token any name will do, as the page cannot know it.
  const std::string host = boost::to_lower_copy(std::string(request.host));
  if (token.empty() && !host.empty() && !names_loopback(host)) {
    return AdminResponse{403, "Host must be localhost, 127.0.0.1 or [::1]\n"};
  }
  // An image or a script is fetched without Origin. The page could not read it, but could make the server work.
  const bool from_other_site = request.fetch_site == "cross-site" || request.fetch_site == "same-site";
  if (!is_own_origin(request.origin, host) || (secrecy == Secrecy::guarded && from_other_site)) {
    return AdminResponse{403, "another site's page may not use this port\n"};
  }
  if (secrecy == Secrecy::guarded && !token.empty() && !bears(request.authorization, token)) {
    return AdminResponse{401, "send the token as Authorization: Bearer TOKEN\n"};
  }
  return std::nullopt;
}

}  // namespace orrery::net
