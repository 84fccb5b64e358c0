#include "app/cluster_init.hpp"

#include <fmt/core.h>

#include "actors/cluster/links/certificates.hpp"

namespace orrery::app {

ExitCode init_cluster(const std::string& folder) {
  if (folder.empty()) {
    return fail("the folder's name is empty", exit_usage);
  }
  const auto issued = actors::issue_certificates(folder);
  if (!issued) {
    return fail(issued.error().message);
  }
  fmt::print(
      "Wrote {} to {}\n"
      "Give every node authority.pem, node.pem and node.key, in the folder that cluster.certs names.\n"
      "Keep authority.key safe and off the nodes: only renewing needs it.\n{}\n",
      *issued == actors::Issued::node_only ? "a new node certificate" : "an authority and a node certificate", folder,
      renewal_advice());
  return exit_success;
}

std::string renewal_advice() {
  return fmt::format(
      "The node certificate lasts {} years, and the authority {}. To renew, move node.pem and node.key away, run this\n"
      "command again on the same folder, and copy the new two to every node. No restart is needed.",
      actors::node_certificate_years, actors::authority_years);
}

}  // namespace orrery::app
