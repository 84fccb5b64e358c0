#include <fstream>
#include <sstream>

#include "tests/actors/links/rig.hpp"

namespace orrery::actors {
namespace {

namespace fs = std::filesystem;

std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

class Certificates : public Links {
 protected:
  std::string refusal() const {
    const auto mesh = open_caf_mesh(settings(1));
    return mesh ? "opened" : mesh.error().message;
  }

  const CertificateFiles files{folder.path()};
};

TEST_F(Certificates, KeysAreForTheOwnerOnlyAndNothingIsOverwritten) {
  for (const std::string& key : {files.authority_key, files.node_key}) {
    EXPECT_EQ(fs::status(key).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  }
  EXPECT_NEAR(*check_certificates(files), node_certificate_years * 365, 1);
  const std::string before = contents_of(files.node_key);
  EXPECT_TRUE(issue_certificates(folder.path()).error().message.starts_with(files.node + " is already there"));
  EXPECT_EQ(contents_of(files.node_key), before);
}

TEST_F(Certificates, RenewingNeedsTheAuthoritysKeyButANodeDoesNot) {
  fs::remove(files.authority_key);
  EXPECT_EQ(refusal(), "opened");
  fs::remove(files.node);
  fs::remove(files.node_key);
  EXPECT_EQ(issue_certificates(folder.path()).error().message,
            "cannot read " + files.authority_key + ": No such file or directory");
  EXPECT_FALSE(fs::exists(files.node_key));
}

TEST_F(Certificates, AMissingOrDamagedFileIsNamed) {
  for (const std::string& path : {files.authority, files.node, files.node_key}) {
    const std::string sound = contents_of(path);
    fs::remove(path);
    EXPECT_TRUE(refusal().starts_with("cannot read " + path)) << refusal();
    std::ofstream(path) << sound.substr(0, sound.size() / 2);
    EXPECT_TRUE(refusal().starts_with(path + " does not hold")) << refusal();

    std::string from_windows = "\xef\xbb\xbf";
    for (const char letter : sound) {
      from_windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    std::ofstream(path) << from_windows;
    EXPECT_EQ(refusal(), "opened");
  }
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  link({&one, &two});
}

TEST_F(Certificates, FilesOfTwoClustersDoNotMix) {
  const CertificateFiles other(folder.path() + "/made/too");
  ASSERT_TRUE(issue_certificates(folder.path() + "/made/too"));
  fs::rename(other.node_key, files.node_key);
  EXPECT_TRUE(refusal().starts_with(files.node_key + " is not the key of " + files.node)) << refusal();
  fs::rename(other.node, files.node);
  EXPECT_TRUE(refusal().starts_with(files.node + " is not valid under " + files.authority)) << refusal();
}

TEST_F(Certificates, OneThatRunsOutIsWarnedOfAndThenRefused) {
  const auto renew = [&](int days) {
    fs::remove(files.node);
    fs::remove(files.node_key);
    ASSERT_TRUE(issue_certificates(folder.path(), days));
  };
  renew(10);
  EXPECT_EQ(refusal(), "opened");
  EXPECT_EQ(lines_with("certificates run out in"), 1);
  renew(-1);
  EXPECT_NE(refusal().find("certificate has expired"), std::string::npos) << refusal();
}

}  // namespace
}  // namespace orrery::actors
