#include "app/server_files/lists.hpp"

#include <ctime>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "app/settings/text_file.hpp"
#include "app/settings/values.hpp"
#include "net/gateway/account_answer.hpp"
#include "net/gateway/crypto.hpp"
#include "runtime/base/ip_address.hpp"

namespace orrery::app {
namespace {

namespace json = boost::json;

/// Room for 100,000 bans.
constexpr std::size_t largest_list_bytes = 32 << 20;
/// For each file. The rest are only counted.
constexpr std::size_t most_remarks = 20;

Result<json::array> read_list(const std::string& path) {
  const auto text = read_typed_file(path, largest_list_bytes);
  if (!text) {
    return text.error();
  }
  if (boost::trim_copy(*text).empty()) {
    return json::array();
  }
  json::parse_options lenient;
  lenient.allow_comments = lenient.allow_trailing_commas = true;
  json::error_code error;
  json::value root = json::parse(*text, error, {}, lenient);
  if (error || !root.is_array()) {
    return Error{error ? "it is not valid JSON: " + error.message() : "it is not a JSON list"};
  }
  return std::move(root.get_array());
}

/// Empty if there is none.
std::string field_of(const json::value& entry, std::string_view key) {
  if (const auto* fields = entry.if_object()) {
    for (const auto& [name, value] : *fields) {
      if (same_name(name, key) && value.is_double()) {
        // Some tools write 4 as 4.0.
        return fmt::format("{}", value.get_double());
      }
      if (same_name(name, key) && !value.is_null()) {
        return boost::trim_copy(value.is_string() ? std::string(value.get_string()) : json::serialize(value));
      }
    }
  }
  return "";
}

/// The game writes "2027-01-02 12:00:00 +0100". Without a zone it is UTC.
std::optional<UnixTime> parse_date(const std::string& text) {
  for (const char* form : {"%Y-%m-%d %T %z", "%Y-%m-%dT%T%z", "%Y-%m-%d %T", "%Y-%m-%d"}) {
    std::tm fields{};
    if (const char* end = strptime(text.c_str(), form, &fields); end != nullptr && *end == '\0') {
      const long ahead_s = fields.tm_gmtoff;
      return timegm(&fields) - ahead_s;
    }
  }
  return std::nullopt;
}

/// Reads the entries of one file.
class ListReader {
 public:
  ListReader(UuidSource uuids, UnixTime now) : uuids_(uuids), now_(now) {}

  std::optional<ListedPlayer> whitelisted(const json::value& entry) {
    auto player = player_in(entry);
    if (player && is_of_other_mode(*player)) {
      remark(player->name + " has the UUID of the other online-mode, and is matched by name");
      player->uuid.reset();
    }
    return player;
  }

  std::optional<Operator> operator_in(const json::value& entry) {
    const auto player = player_in(entry);
    if (!player) {
      return std::nullopt;
    }
    // Matching by name would hand the server to whoever has that name.
    if (is_of_other_mode(*player)) {
      remark(fmt::format(
          "{0} has the UUID of the other online-mode, which matches nobody; once they have joined, run: op {0}",
          player->name));
    }
    const std::string written = field_of(entry, "level");
    const auto level = parse_integer(written, 0, highest_permission_level);
    if (!written.empty() && !level) {
      remark(fmt::format("{} is left out: the level {} is not from 0 to 4", player->name, written));
      return std::nullopt;
    }
    return Operator{*player, level ? static_cast<std::int32_t>(*level) : highest_permission_level};
  }

  std::optional<Ban> ban_in(const json::value& entry) {
    const auto player = whitelisted(entry);
    return player ? with_terms(Ban{*player}, player->name, entry) : std::nullopt;
  }

  std::optional<AddressBan> address_ban_in(const json::value& entry) {
    const auto address = canonical_address(field_of(entry, "ip"));
    if (!address) {
      remark(fmt::format("\"{}\" is left out: it is no IP address", field_of(entry, "ip")));
      return std::nullopt;
    }
    return with_terms(AddressBan{*address}, *address, entry);
  }

  void remark(std::string line) { remarks.push_back(std::move(line)); }

  std::vector<std::string> remarks;

 private:
  std::optional<ListedPlayer> player_in(const json::value& entry) {
    const std::string name = entry.is_string() ? std::string(entry.get_string()) : field_of(entry, "name");
    const std::string written = field_of(entry, "uuid");
    const auto uuid = parse_uuid(written);
    if (!written.empty() && !uuid) {
      remark(fmt::format("\"{}\" is left out: \"{}\" is no UUID", name, written));
      return std::nullopt;
    }
    if (net::is_valid_player_name(name)) {
      return ListedPlayer{name, uuid};
    }
    if (!uuid) {
      remark(fmt::format("\"{}\" is left out: it is no player's name, and has no UUID", name));
      return std::nullopt;
    }
    // It takes its name at the first login.
    return ListedPlayer{to_string(*uuid), uuid};
  }

  bool is_of_other_mode(const ListedPlayer& player) const {
    if (!player.uuid || uuids_ == UuidSource::proxy || !net::is_valid_player_name(player.name)) {
      return false;
    }
    // A UUID that is made from a name has version 3.
    const bool from_name = (player.uuid->high >> 12U & 0xfU) == 3;
    return from_name != (uuids_ == UuidSource::name);
  }

  template <class AnyBan>
  std::optional<AnyBan> with_terms(AnyBan ban, const std::string& who, const json::value& entry) {
    ban.reason = field_of(entry, "reason");
    ban.source = field_of(entry, "source").empty() ? "(Unknown)" : field_of(entry, "source");
    const std::string end = field_of(entry, "expires");
    ban.expires = parse_date(end);
    if (!ban.expires && !end.empty() && !same_name(end, "forever")) {
      remark(
          fmt::format("the ban of {} is for ever, since \"{}\" is no date like 2027-01-31 12:00:00 +0000", who, end));
    }
    if (ban.expires && *ban.expires <= now_) {
      remark(fmt::format("the ban of {} has expired", who));
      return std::nullopt;
    }
    return ban;
  }

  UuidSource uuids_;
  UnixTime now_;
};

std::string identity_of(const ListedPlayer& player) {
  return player.uuid ? to_string(*player.uuid) : boost::to_lower_copy(player.name);
}

std::string identity_of(const AddressBan& ban) {
  return ban.address;
}

std::string identity_of(const auto& entry) {
  return identity_of(entry.player);
}

template <class Entry>
void add_list(const std::filesystem::path& path, ListReader reader,
              std::optional<Entry> (ListReader::*read)(const json::value&), std::vector<Entry>& list,
              std::vector<std::string>& lines) {
  if (std::error_code ignored; !exists(symlink_status(path, ignored))) {
    return;
  }
  const std::string file = path.filename();
  const auto entries = read_list(path);
  if (!entries) {
    lines.push_back(fmt::format("{}: nothing was brought, because {}", file, entries.error().message));
    return;
  }
  std::set<std::string> listed;
  for (const Entry& entry : list) {
    listed.insert(identity_of(entry));
  }
  std::size_t brought = 0;
  for (const json::value& written : *entries) {
    auto entry = (reader.*read)(written);
    brought += entry ? 1 : 0;
    if (entry && listed.insert(identity_of(*entry)).second) {
      list.push_back(std::move(*entry));
    }
  }
  lines.push_back(fmt::format("{}: {} of {} brought", file, brought, entries->size()));
  if (const std::size_t count = reader.remarks.size(); count > most_remarks) {
    reader.remarks.resize(most_remarks);
    reader.remark(fmt::format("and {} more such remarks", count - most_remarks));
  }
  for (const std::string& remark : reader.remarks) {
    lines.push_back(fmt::format("{}: {}", file, remark));
  }
}

}  // namespace

std::vector<std::string> add_lists(const std::filesystem::path& folder, UuidSource uuids, UnixTime now,
                                   SharedState& state) {
  const ListReader reader(uuids, now);
  std::vector<std::string> lines;
  add_list(folder / "ops.json", reader, &ListReader::operator_in, state.operators, lines);
  add_list(folder / "whitelist.json", reader, &ListReader::whitelisted, state.whitelist, lines);
  add_list(folder / "banned-players.json", reader, &ListReader::ban_in, state.bans, lines);
  add_list(folder / "banned-ips.json", reader, &ListReader::address_ban_in, state.address_bans, lines);
  return lines;
}

}  // namespace orrery::app
