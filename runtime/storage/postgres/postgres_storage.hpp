#pragma once

#include <memory>
#include <string>

#include "runtime/storage/sqlite_storage.hpp"

// The URL is libpq's: postgresql://USER:PASSWORD@HOST:PORT/DATABASE. No message holds its password. A database that is
// not Orrery's, or is of a later version, is refused and left as it is; an empty one gets its tables from any writer.

namespace orrery {

/// For a member of a cluster. A call that gets no answer in time throws, and the next one connects again. A commit that
/// threw may have landed, but never lands after a later one. Commits of one Storage take turns.
Result<std::unique_ptr<Storage>> open_postgres_storage(const std::string& url, const VetStore& vet = {});

/// The store as it is at this moment, whatever is committed later. It refuses an empty database, and changes nothing.
/// Once it has lost its connection, every call throws.
Result<std::unique_ptr<Storage>> view_postgres_storage(const std::string& url);

/// For a writer that is no member. It refuses a database with live members, evicts the lapsed ones, and keeps everyone
/// else from joining or committing until it is destroyed. Once it has lost its connection, every commit throws.
Result<std::unique_ptr<Storage>> open_postgres_offline(const std::string& url, const VetStore& vet = {});

/// The same for a database without records. What `fill` commits becomes durable all together when it returns, or not at
/// all, and is not held in memory. A std::runtime_error from it is the refusal.
std::optional<Error> fill_postgres_storage(const std::string& url, const std::function<void(Storage&)>& fill);

}  // namespace orrery
