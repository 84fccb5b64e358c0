#include <gtest/gtest.h>

#include "tests/worlds/format/byte_tools.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/format/utf8.hpp"

namespace orrery {
namespace {

using namespace std::string_literals;
using nbt::Compound;
using nbt::List;
using nbt::Tag;
using testing::from_hex;

Bytes encoded(const Tag& tag) {
  Bytes bytes;
  ByteWriter out(bytes);
  nbt::write(out, tag);
  return bytes;
}

Tag decoded(ByteSpan bytes) {
  ByteReader in(bytes);
  return nbt::read(in);
}

std::string refusal(const Bytes& bytes) {
  return testing::refusal_of([&] { decoded(bytes); });
}

Tag list_of(List elements) {
  return {std::move(elements)};
}

Tag compound_of(std::string name, Tag value) {
  Compound compound;
  compound.set(std::move(name), std::move(value));
  return {std::move(compound)};
}

std::string random_text(Random& random) {
  constexpr std::array<char32_t, 9> edges{0, 'a', 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff};
  std::string text;
  for (int left = random.below(4); left > 0; --left) {
    append_code_point(text, edges[random.below(edges.size())]);
  }
  return text;
}

Tag random_tag(Random& random, int depth) {
  const auto number = static_cast<std::int64_t>(random.next());
  const auto length = static_cast<std::size_t>(random.below(4));
  if (depth == 0 || random.below(4) == 0) {
    const List leaves{{static_cast<std::int8_t>(number)},  {static_cast<std::int16_t>(number)},
                      {static_cast<std::int32_t>(number)}, {number},
                      {static_cast<float>(number)},        {random.fraction()},
                      {nbt::ByteArray(length, -1)},        {random_text(random)},
                      {nbt::IntArray(length, -2)},         {nbt::LongArray(length, number)}};
    return leaves[random.below(static_cast<int>(leaves.size()))];
  }
  List list;
  Compound compound;
  while (list.size() < length) {
    list.push_back(random_tag(random, depth - 1));
    compound.set(random_text(random), list.back());
  }
  return random.below(2) == 0 ? Tag{list} : Tag{compound};
}

TEST(Nbt, HasTheGamesBytes) {
  const std::vector<std::pair<Tag, std::string>> cases{
      {{std::int16_t{-2}}, "02 fffe"},
      {{1.5F}, "05 3fc00000"},
      {{nbt::IntArray{1}}, "0b 00000001 00000001"},
      {{"a\0é😀"s}, "08 000b 61 c080 c3a9 eda0bd edb880"},
      {list_of({}), "09 00 00000000"},
      {list_of({{std::int8_t{1}}, {std::int8_t{2}}}), "09 01 00000002 01 02"},
      {list_of({{std::int8_t{1}}, {Compound{}}}), "09 0a 00000002 01 0000 01 00 00"},
      {list_of({compound_of("", {std::int8_t{1}})}), "09 0a 00000001 0a 0000 01 0000 01 00 00"},
      {compound_of("k", {std::int64_t{3}}), "0a 04 0001 6b 0000000000000003 00"},
  };
  for (const auto& [tag, hex] : cases) {
    EXPECT_EQ(encoded(tag), from_hex(hex)) << hex;
    EXPECT_TRUE(decoded(from_hex(hex)) == tag) << hex;
  }
}

TEST(Nbt, ReadsEveryRegistryEntryToItsEnd) {
  for (const data::Registry& registry : data::synced_registries()) {
    for (std::size_t id = 0; id < registry.size(); ++id) {
      EXPECT_EQ(encoded(decoded(registry.nbt(id))).size(), registry.nbt(id).size()) << registry.name_of(id);
    }
  }
}

TEST(Nbt, RandomTagsComeBackEqual) {
  Random random(1);
  for (int round = 0; round < 1000; ++round) {
    const Tag tag = random_tag(random, 4);
    ASSERT_TRUE(decoded(encoded(tag)) == tag) << "round " << round;
  }
}

TEST(Nbt, DamagedBytesAreRefusedOrGiveATagThatCanBeWritten) {
  Random random(2);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    const Bytes damaged = testing::mutated(encoded(compound_of("root", random_tag(random, 3))), random);
    if (refusal(damaged) == "accepted") {
      const Bytes again = encoded(decoded(damaged));
      ASSERT_EQ(encoded(decoded(again)), again) << "round " << round;
    } else {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

TEST(Nbt, NamesWhatItRefuses) {
  EXPECT_EQ(refusal(from_hex("00")), "NBT has an end tag in place of a value");
  EXPECT_EQ(refusal(from_hex("09 00 00000001 00")), "NBT has an end tag in place of a value");
  EXPECT_EQ(refusal(from_hex("0d")), "NBT has a tag of the unknown type 13");
  EXPECT_EQ(refusal(from_hex("07 ffffffff")), "an NBT list or array has the impossible length -1");
  EXPECT_EQ(refusal(from_hex("0c 7fffffff 00")), "an NBT list or array has the impossible length 2147483647");
  EXPECT_EQ(refusal(from_hex("08 0004 f09f9880")), "an NBT string is not modified UTF-8");
  EXPECT_EQ(refusal(from_hex("0a 01 0001 6b 01")), "the data ends too early");
}

TEST(Nbt, ReplacesWhatIsNotUnicode) {
  EXPECT_TRUE(decoded(from_hex("08 0004 eda0bd 61")) == Tag{"\uFFFDa"s});
  EXPECT_TRUE(decoded(encoded({"\xff!"s})) == Tag{"\uFFFD!"s});
}

TEST(Nbt, LimitsDepthAlikeInBothDirections) {
  Tag tag = list_of({});
  for (int depth = 1; depth < nbt::max_depth; ++depth) {
    tag = compound_of("", std::move(tag));
  }
  Bytes bytes = encoded(tag);
  EXPECT_EQ(refusal(bytes), "accepted");
  EXPECT_THROW(encoded(compound_of("", tag)), std::length_error);
  bytes.insert(bytes.begin() + 1, {0x0a, 0, 0});
  bytes.push_back(0);
  EXPECT_EQ(refusal(bytes), "NBT is nested too deeply");
}

TEST(Nbt, LimitsStrings) {
  EXPECT_EQ(refusal(encoded({std::string(nbt::max_string_bytes, 'a')})), "accepted");
  EXPECT_THROW(encoded({std::string(nbt::max_string_bytes - 1, 'a') + '\0'}), std::length_error);
}

TEST(Nbt, LimitsMemory) {
  // Each nested list claims all the bytes that are left.
  Bytes lying = from_hex("09 09 000003e8 09 000003e8 09 000003e8");
  lying.resize(1100);
  EXPECT_EQ(refusal(lying), "NBT would take too much memory");

  const Bytes honest = encoded(list_of(List(60'000, {std::int8_t{1}})));
  EXPECT_EQ(refusal(honest), "NBT would take too much memory");
  ByteReader saved(honest);
  EXPECT_EQ(nbt::read_payload(saved, nbt::read_type(saved)).as<List>()->size(), 60'000U);
}

TEST(TextCodec, ABareLiteralIsAStringTagAndAJsonObject) {
  EXPECT_TRUE(to_nbt(literal("hi")) == Tag{"hi"s});
  EXPECT_EQ(to_json(literal("\"}\n\xff")), "{\"text\":\"\\\"}\\n\uFFFD\"}");
}

TEST(TextCodec, CarriesStyleArgumentsAndChildren) {
  Text text = colored(translate("chat.type.text", {player_name("Alex"), literal("hi")}), "red");
  text.italic = text.underlined = true;
  text.children = {literal("!")};
  EXPECT_EQ(to_json(text),
            R"({"color":"red","extra":["!"],"italic":true,"translate":"chat.type.text","underlined":true,)"
            R"("with":[{"insertion":"Alex","text":"Alex"},"hi"]})");
  EXPECT_EQ(plain_text(text), "<Alex> hi!");
}

TEST(TextCodec, SplitsALongLiteralBetweenCharacters) {
  Text text{.children = {literal("end")}};
  while (text.content.size() < 100'000) {
    text.content += "a😀";
  }
  const Compound compound = *decoded(encoded(to_nbt(text))).as<Compound>();
  std::string joined = *compound.get<std::string>("text");
  for (const Tag& piece : *compound.get<List>("extra")) {
    joined += *piece.as<std::string>();
  }
  EXPECT_TRUE(joined == text.content + "end");
}

TEST(TextCodec, FillsInPatternsAsTheClientDoes) {
  const std::vector arguments{literal("%s"), literal("b")};
  EXPECT_EQ(plain_text(translate("%2$s %s %s 5%%", arguments)), "b %s b 5%");
  EXPECT_EQ(plain_text(translate("death.attack.player", arguments)), "%s was slain by b");
  for (const char* broken : {"%s %s %s", "%0$s", "%3$s", "%d", "100%", "%99999999999999999999$s"}) {
    EXPECT_EQ(plain_text(translate(broken, arguments)), broken);
  }
  EXPECT_EQ(plain_text(literal("100%% %s")), "100%% %s");
}

TEST(TextCodec, PrintableTextStaysOnOneLine) {
  EXPECT_EQ(printable("café 😀 {}"), "café 😀 {}");
  EXPECT_EQ(printable("a\r\n\x1b[2J\x7f\0"s), R"(a\x0d\n\x1b[2J\x7f\x00)");
  EXPECT_EQ(printable("\u009b\u2028\u202e\u202c"), R"(\u009b\u2028\u202e\u202c)");
  EXPECT_EQ(printable("\xc0\x8a\xed\xa0\x80\xe2\x80"), R"(\xc0\x8a\xed\xa0\x80\xe2\x80)");
}

}  // namespace
}  // namespace orrery
