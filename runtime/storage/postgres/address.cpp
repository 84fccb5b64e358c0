#include "runtime/storage/postgres/address.hpp"

#include <map>
#include <memory>

#include <fmt/core.h>
#include <libpq-fe.h>

#include "runtime/storage/storage.hpp"

namespace orrery::postgres {
namespace {

[[noreturn]] void refuse_url(std::string_view cause) {
  throw StorageError(
      fmt::format("the database's URL {}; expected postgresql://USER:PASSWORD@HOST:PORT/DATABASE", cause));
}

/// With its scheme in the one spelling that libpq takes for a URL's.
std::string tidied(const std::string& url) {
  constexpr const char* blanks = " \t\r\n";
  constexpr std::string_view scheme_end = "://";
  const std::size_t start = url.find_first_not_of(blanks);
  const std::size_t split = url.find(scheme_end);
  std::string scheme = split == std::string::npos ? "" : url.substr(start, split - start);
  for (char& letter : scheme) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (scheme != "postgresql" && scheme != "postgres") {
    refuse_url("is not one of PostgreSQL");
  }
  const std::string rest = url.substr(0, url.find_last_not_of(blanks) + 1).substr(split + scheme_end.size());
  // libpq would take a part of such a password for the host or the database, and quote it in its errors.
  if (const std::size_t at = rest.rfind('@'); at != std::string::npos && rest.find_first_of("@/?") != at) {
    refuse_url("has an @, / or ? in a name or a password, where they are written %40, %2F and %3F");
  }
  return "postgresql://" + rest;
}

}  // namespace

Address parse_address(const std::string& url) {
  Address address{tidied(url)};
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(address.url.c_str(), nullptr), PQconninfoFree);
  if (!options) {
    refuse_url("has an unknown option, or a % or a bracket out of place");
  }
  std::map<std::string, std::string> parts;
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    parts[option->keyword] = option->val != nullptr ? option->val : "";
  }
  // With the host left out, the password stands where the port does.
  if (parts["port"].find_first_not_of("0123456789,") != std::string::npos) {
    refuse_url("has a port that is no number");
  }
  // An option that is not behind a ? is taken for a part of a name, and it may be the password.
  if ((parts["user"] + parts["host"] + parts["dbname"]).find('=') != std::string::npos) {
    refuse_url("has an option that does not follow a ?");
  }
  address.label = fmt::format("the database{}{}{}{}", parts["dbname"].empty() ? "" : " ", parts["dbname"],
                              parts["host"].empty() ? "" : " at " + parts["host"],
                              parts["port"].empty() ? "" : ":" + parts["port"]);
  return address;
}

}  // namespace orrery::postgres
