#include "actors/cluster/links/certificates.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>
#include <sys/stat.h>
#include <unistd.h>

namespace orrery::actors {
namespace {

template <class T, auto Free>
using Owned = std::unique_ptr<T, decltype([](T* object) { Free(object); })>;
using Certificate = Owned<X509, X509_free>;
using PrivateKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using PemFile = Owned<BIO, BIO_free>;

struct Credentials {
  Certificate certificate;
  PrivateKey key;
};

constexpr long seconds_per_day = 86'400;

void require_openssl(bool succeeded) {
  if (!succeeded) {
    throw std::runtime_error("OpenSSL could not make a certificate");
  }
}

std::system_error file_error(std::string_view verb, const std::string& path) {
  return {errno, std::generic_category(), fmt::format("cannot {} {}", verb, path)};
}

template <class Object>
Object read_pem(const std::string& path, auto parse, std::string_view what) {
  const PemFile file(BIO_new_file(path.c_str(), "r"));
  if (!file) {
    throw file_error("read", path);
  }
  // Without this, OpenSSL would ask the terminal for a passphrase.
  const auto no_passphrase = [](char*, int, int, void*) { return -1; };
  Object object(parse(file.get(), nullptr, no_passphrase, nullptr));
  if (!object) {
    throw std::runtime_error(fmt::format("{} does not hold {} in PEM form", path, what));
  }
  return object;
}

Certificate read_certificate(const std::string& path) {
  return read_pem<Certificate>(path, PEM_read_bio_X509, "a certificate");
}

Credentials read_credentials(const std::string& certificate, const std::string& key) {
  Credentials read{read_certificate(certificate),
                   read_pem<PrivateKey>(key, PEM_read_bio_PrivateKey, "a key without a passphrase")};
  if (X509_check_private_key(read.certificate.get(), read.key.get()) != 1) {
    throw std::runtime_error(fmt::format("{} is not the key of {}", key, certificate));
  }
  return read;
}

/// With no `signer` it is an authority, and signs itself.
Credentials make_credentials(const Credentials* signer, int days) {
  Credentials made{Certificate(X509_new()), PrivateKey(EVP_EC_gen("P-256"))};
  const Credentials& issuer = signer != nullptr ? *signer : made;
  X509* certificate = made.certificate.get();
  std::uint64_t serial = 0;
  require_openssl(made.certificate && made.key &&
                  RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1);
  // Authorities differ in name, so that one of another cluster is reported as unknown, not as a forgery.
  const std::string name = signer != nullptr ? "Orrery node" : fmt::format("Orrery cluster {:016x}", serial);
  require_openssl(X509_set_version(certificate, X509_VERSION_3) == 1);
  require_openssl(ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial) == 1);
  require_openssl(X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                                             reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0) == 1);
  require_openssl(X509_set_issuer_name(certificate, X509_get_subject_name(issuer.certificate.get())) == 1);
  // It starts a day ago, for machines whose clocks are behind.
  require_openssl(X509_gmtime_adj(X509_getm_notBefore(certificate), -seconds_per_day) != nullptr);
  require_openssl(X509_gmtime_adj(X509_getm_notAfter(certificate), days * seconds_per_day) != nullptr);
  require_openssl(X509_set_pubkey(certificate, made.key.get()) == 1);
  const auto extend = [&](int kind, const char* value) {
    const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value));
    require_openssl(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
  };
  if (signer != nullptr) {
    extend(NID_basic_constraints, "critical,CA:FALSE");
    extend(NID_key_usage, "critical,digitalSignature");
    extend(NID_ext_key_usage, "serverAuth,clientAuth");
  } else {
    extend(NID_basic_constraints, "critical,CA:TRUE,pathlen:0");
    extend(NID_key_usage, "critical,keyCertSign");
  }
  require_openssl(X509_sign(certificate, issuer.key.get(), EVP_sha256()) > 0);
  return made;
}

void write_credentials(const Credentials& credentials, const std::string& certificate, const std::string& key,
                       std::vector<std::string>& created) {
  const auto create = [&](const std::string& path, mode_t mode, auto write) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0) {
      throw file_error("create", path);
    }
    created.push_back(path);
    const PemFile file(BIO_new_fd(descriptor, BIO_CLOSE));
    if (!file || write(file.get()) != 1 || fsync(descriptor) != 0) {
      throw file_error("write", path);
    }
  };
  create(key, S_IRUSR | S_IWUSR, [&](BIO* file) {
    return PEM_write_bio_PrivateKey(file, credentials.key.get(), nullptr, nullptr, 0, nullptr, nullptr);
  });
  create(certificate, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH,
         [&](BIO* file) { return PEM_write_bio_X509(file, credentials.certificate.get()); });
}

bool is_taken(const std::string& path) {
  std::error_code ignored;
  return exists(std::filesystem::symlink_status(path, ignored));
}

int days_left(const Certificate& certificate) {
  int days = 0;
  int seconds = 0;
  ASN1_TIME_diff(&days, &seconds, nullptr, X509_get0_notAfter(certificate.get()));
  return days;
}

void verify_signed(const Certificate& node, const CertificateFiles& files) {
  const Owned<X509_STORE, X509_STORE_free> trusted(X509_STORE_new());
  const Owned<X509_STORE_CTX, X509_STORE_CTX_free> check(X509_STORE_CTX_new());
  if (X509_STORE_load_file(trusted.get(), files.authority.c_str()) != 1 ||
      X509_STORE_CTX_init(check.get(), trusted.get(), node.get(), nullptr) != 1) {
    throw std::runtime_error(fmt::format("{} is damaged", files.authority));
  }
  if (X509_verify_cert(check.get()) != 1) {
    throw std::runtime_error(fmt::format("{} is not valid under {}: {}", files.node, files.authority,
                                         X509_verify_cert_error_string(X509_STORE_CTX_get_error(check.get()))));
  }
}

}  // namespace

CertificateFiles::CertificateFiles(const std::string& folder)
    : authority(std::filesystem::path(folder) / "authority.pem"),
      authority_key(std::filesystem::path(folder) / "authority.key"),
      node(std::filesystem::path(folder) / "node.pem"),
      node_key(std::filesystem::path(folder) / "node.key") {}

Result<Issued> issue_certificates(const std::string& folder, int node_days) {
  const CertificateFiles files(folder);
  for (const std::string& path : {files.node, files.node_key}) {
    if (is_taken(path)) {
      return Error{fmt::format("{} is already there; to renew, move node.pem and node.key away first", path)};
    }
  }
  std::vector<std::string> created;
  try {
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
      throw std::system_error(error, "cannot create " + folder);
    }
    const bool renewing = is_taken(files.authority) || is_taken(files.authority_key);
    const Credentials authority = renewing ? read_credentials(files.authority, files.authority_key)
                                           : make_credentials(nullptr, authority_years * 365);
    if (!renewing) {
      write_credentials(authority, files.authority, files.authority_key, created);
    }
    write_credentials(make_credentials(&authority, node_days), files.node, files.node_key, created);
    return renewing ? Issued::node_only : Issued::authority_and_node;
  } catch (const std::runtime_error& error) {
    for (const std::string& path : created) {
      unlink(path.c_str());
    }
    ERR_clear_error();
    return Error{error.what()};
  }
}

Result<int> check_certificates(const CertificateFiles& files) {
  try {
    const Certificate authority = read_certificate(files.authority);
    const Credentials node = read_credentials(files.node, files.node_key);
    verify_signed(node.certificate, files);
    return std::min(days_left(authority), days_left(node.certificate));
  } catch (const std::runtime_error& error) {
    ERR_clear_error();
    return Error{error.what()};
  }
}

}  // namespace orrery::actors
