#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <thread>

#include <gtest/gtest.h>
#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>

#include "actors/cluster/caf_mesh.hpp"
#include "actors/cluster/links/certificates.hpp"
#include "tests/runtime/support/scratch_folder.hpp"

namespace orrery::actors {

inline bool eventually(const std::function<bool()>& holds) {
  const Nanoseconds deadline = steady_now() + 60 * second;
  while (!holds()) {
    if (steady_now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return true;
}

inline Bytes message_of(std::string_view text) {
  return {text.begin(), text.end()};
}

/// A real mesh on loopback, and all that it has heard: `+2` for linked, `-2` for unlinked, `2:text` for a message.
class MeshNode {
 public:
  explicit MeshNode(const MeshSettings& settings) {
    auto opened = open_caf_mesh(settings);
    if (!opened) {
      throw std::runtime_error(opened.error().message);
    }
    mesh = std::move(*opened);
    member = {.node = settings.node, .name = settings.name, .link = {"127.0.0.1", mesh->port()}};
    const auto received = [this](NodeId from, const Bytes& message) {
      note(fmt::format("{}:{}", static_cast<int>(from), text_of(message)));
      frozen.wait(true);
    };
    mesh->listen(Channel::directory,
                 {[this](NodeId peer) { note(fmt::format("+{}", static_cast<int>(peer))); },
                  [this](NodeId peer) { note(fmt::format("-{}", static_cast<int>(peer))); }, received});
    mesh->listen(Channel::delivery, {.received = received});
  }
  ~MeshNode() {
    thaw();
    mesh.reset();
  }

  void say(const MeshNode& to, std::string_view text, Channel channel = Channel::directory) const {
    mesh->send(to.member.node, channel, message_of(text));
  }

  std::vector<std::string> heard() const {
    const std::lock_guard lock(mutex_);
    return heard_;
  }

  bool hears(const std::string& event, std::ptrdiff_t times = 1) const {
    return eventually([&] {
      const std::lock_guard lock(mutex_);
      return std::ranges::count(heard_, event) >= times;
    });
  }

  void thaw() {
    frozen = false;
    frozen.notify_all();
  }

  std::unique_ptr<CafMesh> mesh;
  Member member;
  /// While set, the next message stops the mesh's thread, as SIGSTOP would.
  std::atomic<bool> frozen = false;

 private:
  void note(std::string event) {
    const std::lock_guard lock(mutex_);
    heard_.push_back(std::move(event));
  }

  mutable std::mutex mutex_;
  std::vector<std::string> heard_;
};

class Links : public ::testing::Test {
 protected:
  Links() {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("", log_));
    EXPECT_TRUE(issue_certificates(folder.path()));
  }
  ~Links() override { spdlog::set_default_logger(usual_logger_); }

  /// The silence is long, so that no link breaks because the machine is slow.
  MeshSettings settings(int node) const {
    return {.node = NodeId(node),
            .name = fmt::format("n{}", node),
            .version = "1.0",
            .certificate_folder = folder.path(),
            .silence = 600 * second};
  }

  static void introduce(const std::vector<MeshNode*>& nodes) {
    std::vector<Member> members;
    std::ranges::transform(nodes, std::back_inserter(members), &MeshNode::member);
    for (MeshNode* node : nodes) {
      node->mesh->keep_linked(members);
    }
  }

  static void link(const std::vector<MeshNode*>& nodes) {
    introduce(nodes);
    for (const MeshNode* node : nodes) {
      for (const MeshNode* other : nodes) {
        ASSERT_TRUE(node == other || node->hears(fmt::format("+{}", static_cast<int>(other->member.node))));
      }
    }
  }

  std::ptrdiff_t lines_with(const std::string& words) const {
    return std::ranges::count_if(log_->last_formatted(),
                                 [&](const std::string& line) { return line.find(words) != std::string::npos; });
  }

  ::testing::AssertionResult logs(const std::string& words) const {
    return eventually([&] { return lines_with(words) > 0; })
               ? ::testing::AssertionSuccess()
               : ::testing::AssertionFailure() << ::testing::PrintToString(log_->last_formatted());
  }

  testing::ScratchFolder folder;

 private:
  std::shared_ptr<spdlog::logger> usual_logger_ = spdlog::default_logger();
  std::shared_ptr<spdlog::sinks::ringbuffer_sink_mt> log_ = std::make_shared<spdlog::sinks::ringbuffer_sink_mt>(1000);
};

}  // namespace orrery::actors
