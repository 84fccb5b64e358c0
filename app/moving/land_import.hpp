#pragma once

#include <atomic>

#include "app/moving/files.hpp"
#include "app/moving/staging.hpp"
#include "app/moving/tally.hpp"
#include "app/moving/workers.hpp"
#include "worlds/anvil/chunk_tags.hpp"
#include "worlds/anvil/region.hpp"

namespace orrery::app::moving {

/// Brings one dimension's chunks into one world.
class LandImport {
 public:
  struct Findings {
    Tally tally;
    std::int64_t unfinished_chunks = 0;
    anvil::Remarks remarks;
    anvil::PortalSurvey portals;
    /// The chunk nearest to the origin.
    std::optional<ChunkPos> middle;
    std::optional<ChunkPos> dragon_chunk;
    /// Entities that were saved with another chunk than they are in.
    std::vector<anvil::ImportedEntity> strays;
    /// Why some chunk could not be read.
    std::string refusal;

    void absorb(Findings other);
  };

  LandImport(Path folder, anvil::Passage passage, Staging& staging);
  void read_regions(const Progress& progress);
  void add_stray(anvil::ImportedEntity stray) { findings_.strays.push_back(std::move(stray)); }
  /// Places the strays, and adds to the record what the chunks have shown.
  void finish(WorldRecord& record);

  const anvil::Passage& passage() const { return passage_; }
  const Findings& findings() const { return findings_; }

 private:
  void read_slice(ChunkPos region, int first_index);
  void read_chunk(const anvil::RegionSource& terrain, const anvil::RegionSource& entities, int index, ChunkPos at,
                  Findings& found);
  void admit(anvil::ImportedEntity imported, ChunkContents& contents, Findings& found);
  void place_strays();
  Placement highest_place_in(ChunkPos at) const;

  Path folder_;
  anvil::Passage passage_;
  Staging& staging_;
  std::atomic<std::uint64_t> last_entity_id_ = 0;
  std::mutex mutex_;
  Findings findings_;
};

}  // namespace orrery::app::moving
