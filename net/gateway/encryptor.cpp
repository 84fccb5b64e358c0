#include "net/gateway/encryptor.hpp"

#include <algorithm>
#include <utility>

#ifdef __x86_64__
#include <wmmintrin.h>
#endif

namespace orrery::net {

#ifdef __x86_64__

namespace {

/// Enough to keep the AES units busy, and few enough for the registers.
constexpr std::size_t cipher_lanes = 8;

struct CipherLane {
  Encryptor::State* state = nullptr;
  std::span<std::uint8_t> left;
};

__m128i& words_of(Encryptor::Block& block) {
  return *reinterpret_cast<__m128i*>(block.data());
}

template <int RoundConstant>
[[gnu::target("aes")]] __m128i next_round_key(__m128i key) {
  const __m128i mixed = _mm_shuffle_epi32(_mm_aeskeygenassist_si128(key, RoundConstant), 0xff);
  key ^= _mm_slli_si128(key, 4);
  return key ^ _mm_slli_si128(key, 8) ^ mixed;
}

template <int... RoundConstants>
void expand_key(Encryptor::State& state) {
  Encryptor::Block* key = state.round_keys.data();
  ((words_of(key[1]) = next_round_key<RoundConstants>(words_of(key[0])), ++key), ...);
}

/// Takes `size` bytes of each of the lanes, round by round.
template <std::size_t... Lane>
[[gnu::target("aes")]] void encrypt_abreast(const CipherLane* lanes, std::size_t size,
                                            std::index_sequence<Lane...> /*lanes*/) {
  constexpr int last_round = 10;
  __m128i* const keys[]{&words_of(lanes[Lane].state->round_keys[0])...};
  std::uint8_t* const bytes[]{lanes[Lane].left.data()...};
  __m128i feedback[]{words_of(lanes[Lane].state->feedback)...};
  for (std::size_t index = 0; index < size; ++index) {
    __m128i blocks[]{(feedback[Lane] ^ keys[Lane][0])...};
    for (int round = 1; round < last_round; ++round) {
      ((blocks[Lane] = _mm_aesenc_si128(blocks[Lane], keys[Lane][round])), ...);
    }
    ((blocks[Lane] =
          _mm_aesenclast_si128(blocks[Lane], keys[Lane][last_round]) ^ _mm_cvtsi32_si128(bytes[Lane][index])),
     ...);
    ((bytes[Lane][index] = static_cast<std::uint8_t>(_mm_cvtsi128_si32(blocks[Lane]))), ...);
    ((feedback[Lane] = _mm_srli_si128(feedback[Lane], 1) | _mm_slli_si128(blocks[Lane], 15)), ...);
  }
  ((words_of(lanes[Lane].state->feedback) = feedback[Lane]), ...);
}

/// Runs until one of the lanes is done. Returns how many are not, which then come first.
template <std::size_t Most = cipher_lanes>
std::size_t encrypt_to_first_end(std::span<CipherLane> lanes) {
  if constexpr (Most > 1) {
    if (lanes.size() < Most) {
      return encrypt_to_first_end<Most - 1>(lanes);
    }
  }
  const auto bytes_left = [](const CipherLane& lane) { return lane.left.size(); };
  const std::size_t size = bytes_left(std::ranges::min(lanes, {}, bytes_left));
  encrypt_abreast(lanes.data(), size, std::make_index_sequence<Most>());
  for (CipherLane& lane : lanes) {
    lane.left = lane.left.subspan(size);
  }
  return std::partition(lanes.begin(), lanes.end(), bytes_left) - lanes.begin();
}

}  // namespace

Encryptor::Encryptor(const SharedSecret& secret) {
  if (!__builtin_cpu_supports("aes")) {
    fallback_.emplace(secret, StreamCipher::Direction::encrypt);
    return;
  }
  state_.round_keys[0] = state_.feedback = secret;
  expand_key<0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80, 0x1b, 0x36>(state_);
}

void Encryptor::apply(std::span<const Job> jobs) {
  std::array<CipherLane, cipher_lanes> lanes;
  std::size_t busy = 0;
  for (const auto& [stream, bytes] : jobs) {
    if (stream->fallback_) {
      stream->fallback_->apply(bytes);
      continue;
    }
    lanes[busy++] = {&stream->state_, bytes};
    if (busy == lanes.size()) {
      busy = encrypt_to_first_end(lanes);
    }
  }
  while (busy > 0) {
    busy = encrypt_to_first_end(std::span(lanes).first(busy));
  }
}

#else

Encryptor::Encryptor(const SharedSecret& secret) : fallback_(std::in_place, secret, StreamCipher::Direction::encrypt) {}

void Encryptor::apply(std::span<const Job> jobs) {
  for (const auto& [stream, bytes] : jobs) {
    stream->fallback_->apply(bytes);
  }
}

#endif

}  // namespace orrery::net
