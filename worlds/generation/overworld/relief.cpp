#include "worlds/generation/overworld/relief.hpp"

#include <array>
#include <cmath>

namespace orrery::generation {
namespace {

struct Contour {
  float inland;
  float height;
};

/// From the mushroom islands in the middle of the oceans, over the deeps and the shelf, to the heart of a continent.
constexpr std::array contours{Contour{-2.1F, 78}, Contour{-1.75F, 64},  Contour{-1.55F, 38}, Contour{-1.2F, 28},
                              Contour{-0.7F, 36}, Contour{-0.22F, 49},  Contour{-0.05F, 59}, Contour{0.02F, 63},
                              Contour{0.15F, 65}, Contour{0.7F, 68.5F}, Contour{2.4F, 78}};

float base_height(float inland) {
  float height = contours.front().height;
  for (std::size_t index = 1; index < contours.size() && inland > contours[index - 1].inland; ++index) {
    const auto [from, low] = contours[index - 1];
    const auto [to, high] = contours[index];
    height = mix(low, high, std::min((inland - from) / (to - from), 1.0F));
  }
  return height;
}

/// 1 along the lines where the noise is 0, falling away on both sides.
float crest(float noise) {
  return 1 / (1 + std::abs(noise) * 0.9F + noise * noise * 0.5F);
}

}  // namespace

Site mix(const Site& from, const Site& to, float share) {
  Site mixed;
  for (const auto field :
       {&Site::height, &Site::inland, &Site::warmth, &Site::wetness, &Site::variety, &Site::patch, &Site::opening,
        &Site::rift, &Site::ravine, &Site::mountain, &Site::swamp, &Site::mesa, &Site::river}) {
    mixed.*field = mix(from.*field, to.*field, share);
  }
  return mixed;
}

Relief::Relief(std::int64_t seed)
    : warp_x_(seed, "warp x", {120, 2}),
      warp_z_(seed, "warp z", {120, 2}),
      continents_(seed, "continents", {2000, 5}),
      warmth_(seed, "warmth", {2100, 2}),
      wetness_(seed, "wetness", {1000, 3}),
      variety_(seed, "variety", {620, 2}),
      patch_(seed, "patch", {26, 2}),
      ruggedness_(seed, "ruggedness", {1300, 2}),
      hills_(seed, "hills", {170, 4}),
      ridges_(seed, "ridges", {460, 2}),
      spurs_(seed, "spurs", {150, 2}),
      crags_(seed, "crags", {52, 2}),
      rivers_(seed, "rivers", {1000, 3}),
      openings_(seed, "openings", {70}),
      rifts_(seed, "rifts", {260, 2}),
      ravines_(seed, "ravines", {190}) {}

Site Relief::at(int x, int z) const {
  // Bending the map frays coasts and borders, and makes rivers wind.
  const double bent_x = x + 11.0 * warp_x_.at(x, z);
  const double bent_z = z + 11.0 * warp_z_.at(x, z);
  Site site{.inland = continents_.at(bent_x, bent_z) + 0.5F,
            .warmth = warmth_.at(bent_x, bent_z),
            .wetness = wetness_.at(bent_x, bent_z),
            .variety = variety_.at(bent_x, bent_z),
            .patch = patch_.at(x, z)};
  raise_land(site, bent_x, bent_z);
  cut_rivers(site, bent_x, bent_z);
  // Nothing opens near water, where it would have to end in a wall.
  const float dry = ramp(sea_level + 1, sea_level + 7, site.height);
  site.opening = openings_.at(x, z) - mix(4, 0.55F, dry);
  site.rift = rifts_.at(x, z);
  site.ravine = ramp(1.25F, 1.9F, ravines_.at(x, z)) * dry * ramp(125, 95, site.height);
  return site;
}

void Relief::raise_land(Site& site, double x, double z) const {
  const float rugged = ruggedness_.at(x, z);
  const float hills = hills_.at(x, z);
  const float ashore = ramp(0, 0.3F, site.inland);
  const float roughness = ramp(-0.9F, 1.0F, rugged);
  site.height = base_height(site.inland) + site.patch * 0.35F + hills * 3 * ramp(-0.1F, -0.7F, site.inland) +
                ashore * (hills * mix(2.6F, 8.5F, roughness) + mix(2, 15, roughness));
  // Bluffs rise where one noise crosses a level. Another makes them sheer here and gentle there.
  const float spurs = spurs_.at(x, z);
  const float run = mix(0.7F, 0.05F, ramp(-0.8F, 0.8F, hills));
  site.height += ramp(-0.6F, 0.6F, rugged) * ramp(-0.05F, 0.15F, site.inland) * 10 *
                 ramp(0.75F - run, 0.75F + run, spurs + 0.06F * site.patch);

  site.mountain = ramp(0.45F, 1.45F, rugged) * ramp(0.1F, 0.75F, site.inland);
  if (site.mountain > 0) {
    const float ridge = crest(ridges_.at(x, z));
    const float spur = crest(spurs);
    const float crag = crest(crags_.at(x, z));
    site.height += site.mountain * (ridge * (70 + 52 * spur + 16 * crag) + 10 * spur + 5 * crag + site.patch);
  }

  site.mesa = ramp(0.8F, 1.0F, site.warmth) * ramp(0.1F, -0.1F, site.wetness) * ramp(0.2F, 0.5F, site.variety) * ashore;
  const float tier = hills + site.patch * 0.07F;
  site.height +=
      ramp(0.5F, 1, site.mesa) * (1 - site.mountain) * (15 * ramp(-0.15F, 0.05F, tier) + 14 * ramp(0.6F, 0.8F, tier));

  site.swamp = ramp(0.35F, 0.75F, site.wetness) * ramp(-0.3F, 0, site.warmth) * ramp(-0.2F, -0.7F, rugged) *
               ramp(-0.05F, 0.1F, site.inland) * ramp(1.5F, 1.0F, site.inland);
  site.height = mix(site.height, sea_level + 0.2F + site.patch * 0.8F + hills * 0.5F, site.swamp);
}

void Relief::cut_rivers(Site& site, double x, double z) const {
  constexpr float bank = sea_level + 1.2F;
  constexpr float bed = sea_level - 4.5F;
  // A river narrows and ends as it nears the mountains.
  const float away = std::abs(rivers_.at(x, z)) + 1.2F * site.mountain * site.mountain;
  if (site.height > bank) {
    site.height = mix(bank, site.height, ramp(0.03F, 0.16F + (site.height - bank) * 0.007F, away));
  }
  site.river = ramp(0.065F, 0.005F, away);
  site.height = std::min(site.height, mix(site.height, bed + site.patch * 0.6F, site.river));
}

}  // namespace orrery::generation
