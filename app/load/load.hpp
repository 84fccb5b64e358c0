#pragma once

#include <string>
#include <vector>

#include "app/system/process.hpp"

namespace orrery::app {

/// As typed. An empty one was not given.
struct LoadOptions {
  std::string scenario_file;
  std::string host = "127.0.0.1";
  std::string port = "25565";
  std::string data_folder;
  std::string operator_name;
  std::string server_process;
  std::string clients;
  std::string duration;
  std::string seed;
  std::vector<std::string> thresholds;
  std::string report_path = "load-report";
  bool check_only = false;
};

/// `orrery load`.
ExitCode load(const LoadOptions& options);

}  // namespace orrery::app
