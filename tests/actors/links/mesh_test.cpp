#include <fstream>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "actors/cluster/links/frames.hpp"
#include "actors/cluster/links/greeting.hpp"
#include "runtime/base/random.hpp"
#include "tests/actors/links/rig.hpp"

namespace orrery::actors {
namespace {

using Events = std::vector<std::string>;

/// A TLS client that says whatever the test likes. With an empty folder it has no certificate.
class HandCaller {
 public:
  HandCaller(const MeshNode& to, const std::string& folder) {
    if (const CertificateFiles files(folder); !folder.empty()) {
      SSL_CTX_use_certificate_chain_file(context_.get(), files.node.c_str());
      SSL_CTX_use_PrivateKey_file(context_.get(), files.node_key.c_str(), SSL_FILETYPE_PEM);
    }
    stream_.reset(BIO_new_ssl_connect(context_.get()));
    BIO_set_conn_hostname(stream_.get(), fmt::format("127.0.0.1:{}", to.member.link.port).c_str());
    EXPECT_EQ(BIO_do_connect(stream_.get()), 1);
  }
  ~HandCaller() {
    // A last word to a closed socket would raise SIGPIPE.
    SSL* session = nullptr;
    BIO_get_ssl(stream_.get(), &session);
    SSL_set_quiet_shutdown(session, 1);
    ERR_clear_error();
  }

  void write(const Bytes& bytes) { BIO_write(stream_.get(), bytes.data(), static_cast<int>(bytes.size())); }

 private:
  std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context_{SSL_CTX_new(TLS_client_method()), SSL_CTX_free};
  std::unique_ptr<BIO, decltype(&BIO_free_all)> stream_{nullptr, BIO_free_all};
};

TEST_F(Links, MessagesOfAnySizeArriveWholeAndInOrderOverAllChannels) {
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  MeshNode three(settings(3));
  link({&one, &two, &three});
  Events expected = two.heard();
  Random random(1);
  constexpr std::size_t frame = frame_body_limit_bytes;
  for (const std::size_t size :
       std::vector<std::size_t>{0, 1, frame - 1, frame, frame + 1, 7, 2 * frame, 6'000'000, 0, 9}) {
    std::string text(size, ' ');
    std::ranges::generate(text, [&] { return static_cast<char>(random.next()); });
    one.say(two, text, size % 2 == 0 ? Channel::directory : Channel::delivery);
    one.say(two, "nobody listens to this", Channel::telemetry);
    expected.push_back("1:" + text);
  }
  three.say(one, "to one");
  one.say(three, "to three");
  ASSERT_TRUE(two.hears(expected.back()));
  EXPECT_TRUE(two.heard() == expected);
  EXPECT_TRUE(one.hears("3:to one"));
  EXPECT_TRUE(three.hears("1:to three"));
}

TEST_F(Links, UnderCutsEachLinkCarriesAGaplessRunFromItsStart) {
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  one.mesh->listen(Channel::telemetry, {.linked = [&](NodeId) {
                     for (int number = 0; number < 300; ++number) {
                       one.say(two, std::to_string(number));
                     }
                   }});
  link({&one, &two});
  constexpr int cuts = 8;
  for (int cut = 1; cut <= cuts; ++cut) {
    (cut % 2 == 0 ? one : two).mesh->cut(NodeId(cut % 2 == 0 ? 2 : 1));
    ASSERT_TRUE(one.hears("+2", cut + 1) && two.hears("+1", cut + 1));
  }
  ASSERT_TRUE(eventually([&] { return two.heard().back() == "1:299"; }));
  int next = -1;
  for (const std::string& event : two.heard()) {
    ASSERT_TRUE(next < 0 ? event == "+1" : event == "-1" || event == fmt::format("1:{}", next)) << event;
    next = event == "-1" ? -1 : next + 1;
  }
  EXPECT_EQ(std::ranges::count(two.heard(), "-1"), cuts);
}

TEST_F(Links, NothingIsHeardAfterTheMessageThatCausedACut) {
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  two.mesh->listen(Channel::telemetry, {.received = [&](NodeId from, const Bytes&) { two.mesh->cut(from); }});
  std::once_flag first;
  one.mesh->listen(Channel::telemetry, {.linked = [&](NodeId) {
                     std::call_once(first, [&] {
                       one.say(two, "unreadable", Channel::telemetry);
                       one.say(two, "next");
                     });
                   }});
  link({&one, &two});
  ASSERT_TRUE(one.hears("+2", 2) && two.hears("+1", 2));
  EXPECT_EQ(two.heard(), (Events{"+1", "-1", "+1"}));
}

TEST_F(Links, ALinkNeedsBothEndsToWantIt) {
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  two.mesh->keep_linked({one.member});
  two.say(one, "too early");
  one.mesh->keep_linked({two.member});
  ASSERT_TRUE(one.hears("+2") && two.hears("+1"));
  one.mesh->keep_linked({});
  ASSERT_TRUE(one.hears("-2") && two.hears("-1"));
  EXPECT_EQ(one.heard(), (Events{"+2", "-2"}));
  one.mesh->keep_linked({two.member});
  EXPECT_TRUE(two.hears("+1", 2));
}

TEST_F(Links, AClosedMeshIsSilentAndItsPeerLearnsOfIt) {
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  link({&one, &two});
  one.say(two, "last words");
  one.mesh->close();
  two.say(one, "too late");
  ASSERT_TRUE(two.hears("-1"));
  EXPECT_EQ(one.heard(), Events{"+2"});
  EXPECT_EQ(two.heard(), (Events{"+1", "1:last words", "-1"}));
  ASSERT_TRUE(logs("Connection refused"));

  MeshSettings again = settings(1);
  again.port = one.member.link.port;
  MeshNode reopened(again);
  reopened.mesh->keep_linked({two.member});
  EXPECT_TRUE(two.hears("+1", 2));
}

TEST_F(Links, AFrozenPeerIsNoticedAndLinkedAgainWhenItThaws) {
  MeshSettings impatient = settings(2);
  impatient.silence = second;
  MeshSettings sleeper = settings(1);
  sleeper.silence = second;
  MeshNode one(sleeper);
  MeshNode two(impatient);
  one.frozen = true;
  two.mesh->listen(Channel::telemetry, {.linked = [&](NodeId) { two.say(one, "freeze"); }});
  link({&one, &two});
  EXPECT_TRUE(two.hears("-1"));
  EXPECT_TRUE(logs("nothing came for 1000 ms"));
  one.thaw();
  EXPECT_TRUE(one.hears("+2", 2) && two.hears("+1", 2));
}

TEST_F(Links, HeartbeatsKeepAnIdleLinkUp) {
  MeshSettings first = settings(1);
  MeshSettings other = settings(2);
  first.silence = other.silence = second;
  MeshNode one(first);
  MeshNode two(other);
  link({&one, &two});
  // A stalled machine may break it; but without heartbeats it never lasts this long.
  EXPECT_TRUE(eventually([&] {
    const Events before = one.heard();
    std::this_thread::sleep_for(std::chrono::milliseconds(1500));
    return before.back() == "+2" && one.heard() == before;
  }));
}

TEST_F(Links, AFrozenPeersBacklogIsBoundedAndRedialsHoldUpNobody) {
  MeshSettings sender = settings(3);
  sender.backlog_limit_bytes = 1'000'000;
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  MeshNode three(sender);
  link({&one, &two, &three});
  one.frozen = true;
  EXPECT_TRUE(eventually([&] {
    three.say(one, std::string(100'000, 'x'));
    return three.heard().back() == "-1";
  }));
  EXPECT_TRUE(logs("more than 1000000 bytes were waiting"));
  three.say(two, "still here");
  EXPECT_TRUE(two.hears("3:still here"));
}

TEST_F(Links, AMessageOverTheLimitBreaksTheLinkAtEitherEnd) {
  MeshSettings strict = settings(1);
  strict.message_limit_bytes = 100'000;
  MeshNode one(strict);
  MeshNode two(settings(2));
  link({&one, &two});
  one.say(two, std::string(100'001, 'x'));
  EXPECT_TRUE(logs("a message of 100001 bytes is over the limit of 100000"));
  ASSERT_TRUE(two.hears("+1", 2));
  two.say(one, std::string(100'001, 'x'));
  EXPECT_TRUE(logs("a message came that is over the limit of 100000 bytes"));
  ASSERT_TRUE(one.hears("+2", 3));
  EXPECT_EQ(one.heard(), (Events{"+2", "-2", "+2", "-2", "+2"}));
}

TEST_F(Links, ADamagedMessageBreaksTheLinkWithItsCause) {
  MeshNode one(settings(1));
  one.mesh->keep_linked({{.node = NodeId(2), .name = "n2"}});
  HandCaller caller(one, folder.path());
  Bytes hello;
  append_frame(hello, {FrameKind::hello, 0, encode_greeting({"1.0", {NodeId(2), "n2"}, {NodeId(1), "n1"}})});
  caller.write(hello);
  ASSERT_TRUE(one.hears("+2"));
  Bytes frames;
  append_frame(frames, {FrameKind::last_piece, 0, bytes_of("sound")});
  append_frame(frames, {FrameKind::last_piece, 0, bytes_of("damaged")});
  frames[frames.size() - 10] ^= 1U;
  caller.write(frames);
  EXPECT_TRUE(logs("Lost the link with n2 (node 2): a frame is damaged: its checksum is wrong"));
  ASSERT_TRUE(one.hears("-2"));
  EXPECT_EQ(one.heard(), (Events{"+2", "2:sound", "-2"}));
}

TEST_F(Links, WrongAndMissingCertificatesAreRefusedAndHarmNoOtherLink) {
  const testing::ScratchFolder foreign;
  ASSERT_TRUE(issue_certificates(foreign.path()));
  MeshSettings outsider = settings(3);
  outsider.certificate_folder = foreign.path();
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  MeshNode three(outsider);
  link({&one, &two});
  one.mesh->keep_linked({two.member, three.member});
  three.mesh->keep_linked({one.member});
  const std::string refused = "No link with a caller at 127.0.0.1: it refused this node's certificate";
  EXPECT_TRUE(logs(refused));
  EXPECT_TRUE(logs(fmt::format("No link with n1 (node 1) at 127.0.0.1:{}: its certificate is not from this cluster's",
                               one.member.link.port)));
  const HandCaller forged(one, foreign.path());
  EXPECT_TRUE(logs("a caller at 127.0.0.1: its certificate is not from this cluster's authority"));
  for (int attempt = 0; attempt < 5; ++attempt) {
    const HandCaller anonymous(one, "");
  }
  EXPECT_TRUE(logs("a caller at 127.0.0.1: it has no certificate"));
  EXPECT_LE(lines_with("it has no certificate"), 2);
  two.say(one, "unharmed");
  ASSERT_TRUE(one.hears("2:unharmed"));
  EXPECT_EQ(one.heard(), (Events{"+2", "2:unharmed"}));
  EXPECT_EQ(three.heard(), Events{});
}

TEST_F(Links, AnotherVersionIsRefusedByNameOnBothSides) {
  MeshSettings newer = settings(2);
  newer.version = "2.0\nforged";
  MeshNode one(settings(1));
  MeshNode two(newer);
  introduce({&one, &two});
  const std::string why = R"(n2 (node 2) runs version 2.0\nforged, but n1 (node 1) runs version 1.0)";
  EXPECT_TRUE(logs("No link with n2 (node 2): " + why));
  EXPECT_TRUE(logs("it said that " + why));
  EXPECT_TRUE(one.heard().empty() && two.heard().empty());
}

TEST_F(Links, ANodeThatIsNotTheMemberExpectedIsRefusedByName) {
  MeshSettings hasty = settings(2);
  hasty.silence = second;
  MeshNode two(hasty);
  MeshNode three(settings(3));
  three.mesh->keep_linked({{.node = NodeId(1), .name = "gone", .link = two.member.link}});
  EXPECT_TRUE(logs("it said that n3 (node 3) dialled gone (node 1), but reached n2 (node 2)"));
  three.mesh->keep_linked({two.member});
  EXPECT_TRUE(logs("it said that n2 (node 2) does not know n3 (node 3) as a member"));
  two.mesh->keep_linked({{.node = NodeId(3), .name = "other"}});
  EXPECT_TRUE(logs("it said that n2 (node 2) expected other (node 3), not n3 (node 3)"));
  EXPECT_TRUE(two.heard().empty() && three.heard().empty());
}

TEST_F(Links, CertificatesAreRenewedWithoutARestart) {
  MeshNode one(settings(1));
  MeshNode two(settings(2));
  link({&one, &two});
  const CertificateFiles files(folder.path());
  std::filesystem::remove(files.node);
  std::filesystem::remove(files.node_key);
  one.mesh->cut(two.member.node);
  EXPECT_TRUE(logs("cannot read " + files.node));
  EXPECT_EQ(*issue_certificates(folder.path()), Issued::node_only);
  EXPECT_TRUE(one.hears("+2", 2));
}

TEST_F(Links, APortInUseIsNamed) {
  const MeshNode one(settings(1));
  MeshSettings same = settings(2);
  same.port = one.member.link.port;
  EXPECT_EQ(open_caf_mesh(same).error().message,
            fmt::format("cannot open the cluster port 127.0.0.1:{}: Address already in use", same.port));
}

/// Prints the figures of docs/links.md.
TEST_F(Links, DISABLED_Measure) {
  MeshSettings first = settings(1);
  MeshSettings other = settings(2);
  first.silence = other.silence = MeshSettings().silence;
  MeshNode one(first);
  MeshNode two(other);
  std::atomic<int> left = 0;
  one.mesh->listen(Channel::telemetry, {.received = [&](NodeId from, Bytes message) {
                     if (!message.empty() && message[0] == 1) {
                       one.mesh->send(from, Channel::telemetry, std::move(message));
                     } else if (--left == 0) {
                       left.notify_all();
                     }
                   }});
  two.mesh->listen(Channel::telemetry, {.received = [&](NodeId, const Bytes&) {
                     left = 0;
                     left.notify_all();
                   }});
  const auto timed = [](const std::function<void()>& work) {
    const Nanoseconds start = steady_now();
    const std::clock_t cpu = std::clock();
    work();
    return std::pair(in_ms(steady_now() - start), 1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC);
  };
  const auto send = [&](int count, const Bytes& message) {
    return timed([&] {
      left = count;
      for (int sent = 0; sent < count; ++sent) {
        two.mesh->send(NodeId(1), Channel::telemetry, message);
      }
      for (int seen = left; seen > 0; seen = left) {
        left.wait(seen);
      }
    });
  };
  const auto show = [](std::string_view what, std::pair<double, double> cost) {
    fmt::print("{}: {:.3f} ms, {:.3f} ms of CPU for both ends\n", what, cost.first, cost.second);
  };
  show("linking", timed([&] { link({&one, &two}); }));
  std::vector<std::pair<double, double>> trips(2001);
  std::ranges::generate(trips, [&] { return send(1, Bytes(100, 1)); });
  std::ranges::sort(trips);
  show("median round trip", trips[trips.size() / 2]);
  show("200 messages of 1 MB", send(200, Bytes(1'000'000)));
  show("1 message of 100 MB", send(1, Bytes(100'000'000)));
  show("500,000 messages of 100 bytes", send(500'000, Bytes(100)));
  show("idle", timed([] { std::this_thread::sleep_for(std::chrono::seconds(10)); }));
  EXPECT_EQ(one.heard(), Events{"+2"});
}

}  // namespace
}  // namespace orrery::actors
