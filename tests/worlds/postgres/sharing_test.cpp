// Clones that share chunks, saved by several nodes at once.
#include <future>

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"
#include "runtime/storage/postgres/postgres_storage.hpp"
#include "tests/runtime/support/test_postgres.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/sharing/index_audit.hpp"

namespace orrery::testing {
namespace {

/// Two share a lowest node, a third the node above it, and the last only the root.
constexpr std::array spots{ChunkPos{0, 0}, ChunkPos{1, 3}, ChunkPos{9, 0}, ChunkPos{700, -40}};
constexpr WorldId template_world{1};
using Terrain = std::array<Bytes, spots.size()>;

Changes writing(WorldId world, std::size_t spot, const Bytes& value) {
  return {.writes = {{keys::terrain(world, spots.at(spot)), [value] { return value; }}}};
}

/// Clones, changes and deletes worlds of its own, and reads them back while the other nodes do the same.
class CloningNode {
 public:
  CloningNode(const std::string& url, std::uint32_t number)
      : storage_(std::move(*open_postgres_storage(url))), random_(number), last_world_(number * 10'000) {}

  void run(int steps) {
    for (int step = 0; step < steps; ++step) {
      change().commit_to(*storage_);
      for (const auto& [world, terrain] : worlds_) {
        const std::size_t spot = random_.below(spots.size());
        ASSERT_EQ(find_chunk(*storage_, world, spots.at(spot)).terrain.value().bytes, terrain.at(spot));
      }
    }
  }

  void delete_all() {
    for (const auto& [world, terrain] : worlds_) {
      changes_to_delete(world, {}).commit_to(*storage_);
    }
  }

 private:
  Changes change() {
    if (worlds_.size() < 2) {
      return clone(template_world, {});
    }
    auto& [world, terrain] = *std::next(worlds_.begin(), random_.below(static_cast<int>(worlds_.size())));
    const int choice = random_.below(6);
    if (choice == 0) {
      return clone(world, terrain);
    }
    if (choice <= 2) {
      return changes_to_delete(worlds_.extract(world).key(), {});
    }
    const std::size_t spot = random_.below(spots.size());
    terrain.at(spot) = {static_cast<std::uint8_t>(random_.next())};
    return writing(world, spot, terrain.at(spot));
  }

  Changes clone(WorldId original, const Terrain& terrain) {
    const WorldId id{++last_world_};
    worlds_.emplace(id, terrain);
    return changes_to_clone(original, {.id = id});
  }

  std::unique_ptr<Storage> storage_;
  Random random_;
  std::uint32_t last_world_;
  std::map<WorldId, Terrain> worlds_;
};

TEST(SharingAcrossNodes, KeepsEveryCountAndEveryChunk) {
  const std::string url = TestPostgres::shared().url_of(TestPostgres::shared().create_database());
  const auto storage = std::move(*open_postgres_storage(url));
  for (std::size_t spot = 0; spot < spots.size(); ++spot) {
    writing(template_world, spot, {}).commit_to(*storage);
  }
  std::array nodes{CloningNode(url, 1), CloningNode(url, 2), CloningNode(url, 3)};
  const auto on_all = [&nodes](const auto& work) {
    std::vector<std::future<void>> running;
    running.reserve(nodes.size());
    for (CloningNode& node : nodes) {
      running.push_back(std::async(std::launch::async, work, std::ref(node)));
    }
    for (auto& each : running) {
      each.get();
    }
  };
  on_all([](CloningNode& node) { node.run(150); });

  IndexAudit audit;
  storage->scan("", [&audit](std::string_view key, ByteSpan bytes) {
    if (!audit.read(std::string(key), bytes) && keys::chunk_in(key)) {
      audit.note_record(std::string(key));
    }
  });
  audit.check([](std::string_view key, std::string_view problem) { ADD_FAILURE() << key << ": " << problem; });

  changes_to_delete(template_world, {}).commit_to(*storage);
  on_all([](CloningNode& node) { node.delete_all(); });
  storage->scan_keys("", [](std::string_view key) { EXPECT_TRUE(key.starts_with(keys::all_tombstones)) << key; });
}

}  // namespace
}  // namespace orrery::testing
