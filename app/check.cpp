#include "app/check.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "app/storage.hpp"
#include "app/system/descriptor.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/items.hpp"
#include "worlds/format/store_audit.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::app {
namespace {

using Totals = std::map<std::string_view, std::int64_t>;

template <class Kind>
void add(Totals& totals, const std::map<Kind, std::int64_t>& counts) {
  for (const auto& [kind, count] : counts) {
    if (count != 0) {
      totals[data::name_of(kind)] += count;
    }
  }
}

std::string lines_of(std::string_view label, const Totals& totals) {
  std::string lines;
  for (const auto& [name, count] : totals) {
    lines += fmt::format("{} {}: {}\n", label, name, count);
  }
  return lines;
}

std::string summary_of(const Audit& audit) {
  Totals entities;
  Totals items;
  for (const auto& [world, held] : audit.holdings) {
    add(entities, held.entities);
    add(items, held.items);
  }
  std::int64_t all_entities = 0;
  for (const auto& [name, count] : entities) {
    all_entities += count;
  }
  return fmt::format(
             "records: {}\nworlds: {}\nchunks: {}\nplayers: {}\nentities: {}\ntravellers: {}\nquarantined: {}\n",
             audit.records, audit.worlds, audit.chunks, audit.players, all_entities, audit.travellers,
             audit.quarantined) +
         lines_of("entity", entities) + lines_of("item", items);
}

}  // namespace

ExitCode check(const ServeOptions& options) {
  const auto settings = load_settings(options, environment_entries());
  if (!settings) {
    return fail(settings.error().message, exit_usage);
  }
  const auto storage = view_store({settings->storage_url, options.data_folder});
  if (!storage) {
    return fail(storage.error().message);
  }
  const Audit audit = audit_store(**storage);
  std::string report;
  for (const std::string& problem : audit.problems) {
    report += "problem: " + printable(problem) + '\n';
  }
  report += summary_of(audit);
  if (audit.problems.empty()) {
    write_all(STDOUT_FILENO, report + "The store is sound\n");
    return exit_success;
  }
  write_all(STDOUT_FILENO, report);
  return fail(fmt::format("the store has {} problem(s)", audit.problems.size()));
}

}  // namespace orrery::app
