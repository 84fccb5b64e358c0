#pragma once

#include <map>
#include <string>

#include "runtime/base/result.hpp"
#include "worlds/model/plugin_requests.hpp"

namespace orrery::commands {

/// Works out what a run of plugins' writes makes of the shared store.
class SharedWrites {
 public:
  /// `written` is laid over `stored`, which may be null, and takes each change.
  SharedWrites(const SharedPluginValues* stored, SharedPluginValues& written);

  /// These give the new value.
  Result<PlainData> apply(const std::string& plugin, const asks::SetShared& set);
  Result<PlainData> apply(const std::string& plugin, const asks::AddShared& add);

 private:
  PlainData value_at(const PluginKey& key) const;

  const SharedPluginValues& stored_;
  SharedPluginValues& written_;
  std::map<std::string, std::size_t> bytes_;
};

}  // namespace orrery::commands
