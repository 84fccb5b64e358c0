#pragma once

#include <string>

#include "runtime/base/result.hpp"

namespace orrery::actors {

/// Whoever has the node's certificate and key may join. The authority's key only signs, and no node needs it.
struct CertificateFiles {
  explicit CertificateFiles(const std::string& folder);

  std::string authority;
  std::string authority_key;
  std::string node;
  std::string node_key;
};

inline constexpr int authority_years = 20;
inline constexpr int node_certificate_years = 5;

enum class Issued : unsigned char { authority_and_node, node_only };

/// Makes the folder if need be. If it holds an authority, that signs the node's certificate. Never overwrites a file,
/// and leaves none behind if it fails.
Result<Issued> issue_certificates(const std::string& folder, int node_days = node_certificate_years * 365);

/// The days for which a node with these files can still link, or why it cannot, naming the file.
Result<int> check_certificates(const CertificateFiles& files);

}  // namespace orrery::actors
