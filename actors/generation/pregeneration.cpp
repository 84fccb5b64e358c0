#include "actors/generation/pregeneration.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "actors/limits.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::actors {

Pregeneration::Pregeneration(std::shared_ptr<const WorldInfo> info, std::int32_t radius_chunks, Nanoseconds now)
    : info_(std::move(info)), side_(2 * radius_chunks + 1), started_(now), counted_(now), reported_(now) {
  const ChunkPos middle = spawn_of(*info_).chunk();
  corner_ = {middle.x - radius_chunks, middle.z - radius_chunks};
}

std::vector<ChunkPos> Pregeneration::take(std::size_t count) {
  // Row by row down one strip after another: three rows of a strip fit among the drafts that are kept.
  constexpr std::int64_t strip_width = 64;
  std::vector<ChunkPos> chunks;
  for (; chunks.size() < count && has_more(); ++handed_out_) {
    const std::int64_t left = handed_out_ / (strip_width * side_) * strip_width;
    const std::int64_t width = std::min(strip_width, side_ - left);
    const std::int64_t within = handed_out_ - left * side_;
    chunks.push_back({corner_.x + static_cast<std::int32_t>(left + within % width),
                      corner_.z + static_cast<std::int32_t>(within / width)});
  }
  return chunks;
}

void Pregeneration::count(std::size_t made, std::size_t skipped, Nanoseconds now) {
  made_ += static_cast<std::int64_t>(made);
  skipped_ += static_cast<std::int64_t>(skipped);
  counted_ = now;
}

std::string Pregeneration::progress() const {
  const std::int64_t done = made_ + skipped_;
  const double seconds = static_cast<double>(counted_ - started_) / second;
  std::string line = fmt::format("Pregeneration of world {} {}: {} of {} chunks ({}%), {} of them new, in {:.0f} s",
                                 info_->name, ending_.value_or(running() ? "is running" : "has finished"), done,
                                 total(), done * 100 / total(), made_, seconds);
  if (running() && done > 0) {
    line += fmt::format("; about {:.0f} s to go",
                        seconds * static_cast<double>(total() - done) / static_cast<double>(done));
  }
  return line;
}

bool Pregeneration::take_report_due() {
  if (ending_ || (running() && counted_ < reported_ + limits::pregeneration_report_period)) {
    return false;
  }
  reported_ = counted_;
  return true;
}

}  // namespace orrery::actors
