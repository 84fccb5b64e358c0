#pragma once

#include <string>
#include <string_view>

#include "net/gateway/account_checker.hpp"

namespace orrery::net {

/// Vanilla's rule: 1 to 16 visible ASCII characters.
bool is_valid_player_name(std::string_view name);

/// What the account service's reply means for a player who claims `name`. A profile that would upset other players'
/// clients is refused.
AccountAnswer read_account_answer(std::string_view name, long http_status, std::string_view body);

/// The refusal for a service that gave no usable reply.
Refusal account_service_down(std::string_view cause);

}  // namespace orrery::net
