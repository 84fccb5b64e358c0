#include "tests/worlds/support/anvil_samples.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <lz4.h>
#include <xxhash.h>

#include "runtime/base/deflate.hpp"
#include "worlds/commands/parsing/reader.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/format/nbt_codec.hpp"

namespace orrery::testing {
namespace {

/// Small blocks, so that there are several; every other one is stored as it is.
Bytes in_lz4_blocks(ByteSpan plain) {
  Bytes stream;
  ByteWriter out(stream);
  for (bool stored = false, ended = false; !ended; stored = !stored) {
    const ByteSpan block = plain.first(std::min<std::size_t>(plain.size(), 1024));
    plain = plain.subspan(block.size());
    ended = block.empty();
    std::string packed(text_of(block));
    if (!stored && !ended) {
      packed.resize(2048);
      packed.resize(LZ4_compress_default(reinterpret_cast<const char*>(block.data()), packed.data(),
                                         static_cast<int>(block.size()), 2048));
    }
    out.raw(bytes_of("LZ4Block"));
    out.put<std::uint8_t>(stored || ended ? 0x10 : 0x20);
    const std::size_t checksum = ended ? 0 : XXH32(block.data(), block.size(), 0x9747b28c) & 0xfffffff;
    for (const std::size_t number : {packed.size(), block.size(), checksum}) {
      out.put<std::uint32_t>(__builtin_bswap32(number));
    }
    out.raw(bytes_of(packed));
  }
  return stream;
}

/// The palette's second entry is at x 1, its third at x 2, and so on.
nbt::Compound chunk_of(const std::string& palette, int entries, int version, ChunkPos at, const std::string& more) {
  std::uint64_t first_cells = 0;
  for (std::uint64_t cell = 1; cell <= static_cast<std::uint64_t>(entries); ++cell) {
    first_cells |= cell << 4 * cell;
  }
  std::string longs = fmt::format("{}L", first_cells);
  for (int more_longs = 255; more_longs > 0; --more_longs) {
    longs += ",0L";
  }
  return snbt(
      fmt::format(R"({{DataVersion:{},xPos:{},zPos:{},Status:"minecraft:full",isLightOn:1b,{} sections:[{{Y:0b,)"
                  R"(block_states:{{palette:[{{Name:"minecraft:stone"}},{}],data:[L;{}]}}}}]}})",
                  version, at.x, at.z, more, palette, longs));
}

}  // namespace

nbt::Compound snbt(const std::string& text) {
  std::string line = text;
  std::ranges::replace(line, '\n', ' ');
  commands::Reader reader(line);
  nbt::Tag tag = commands::read_snbt(reader);
  if (reader.failed()) {
    throw std::invalid_argument("no SNBT from: " + line.substr(reader.error().position));
  }
  return std::get<nbt::Compound>(std::move(tag.value));
}

nbt::Compound chunk_with(const std::string& second, int version, ChunkPos at) {
  return chunk_of(fmt::format(R"({{Name:"{}",Properties:{{axis:"z"}}}})", second), 1, version, at, "");
}

Bytes packed_tree(const nbt::Compound& tree, int compression) {
  Bytes plain;
  ByteWriter root(plain);
  nbt::write_type(root, nbt::Type::compound);
  nbt::write_string(root, "");
  nbt::write_payload(root, tree);
  if (compression == 1 || compression == 2) {
    return deflate(plain, compression == 1 ? Wrapping::gzip : Wrapping::zlib);
  }
  return compression == 4 ? in_lz4_blocks(plain) : plain;
}

Bytes region_of(const std::map<int, PackedChunk>& chunks) {
  Bytes region(8192);
  for (const auto& [index, chunk] : chunks) {
    region.resize((region.size() + 4095) / 4096 * 4096);
    region[index * 4 + 1] = region.size() / 4096 >> 8U;
    region[index * 4 + 2] = region.size() / 4096;
    region[index * 4 + 3] = chunk.bytes.size() / 4096 + 1;
    ByteWriter out(region);
    out.put<std::uint32_t>(chunk.bytes.size() + 1);
    out.put<std::uint8_t>(chunk.compression);
    out.raw(chunk.bytes);
  }
  return region;
}

Bytes region_with(const nbt::Compound& chunk, int compression) {
  return region_of({{3, {compression, packed_tree(chunk, compression)}}});
}

nbt::Compound furnished_chunk() {
  return chunk_of(R"({Name:"chest"},{Name:"oak_sign"},{Name:"furnace"},{Name:"red_banner"},{Name:"hopper"},
                     {Name:"water",Properties:{level:"3"}},{Name:"repeater"},{Name:"nether_portal"},{Name:"nether_portal"})",
                  9, 2860, {3, 0}, R"(InhabitedTime:77L,structures:{starts:{fortress:{id:"fortress"}}},
    fluid_ticks:[{i:"minecraft:flowing_water",x:54,y:0,z:0,t:4,p:0}],
    block_ticks:[{i:"minecraft:sand",x:55,y:0,z:0,t:1,p:0},{i:"minecraft:repeater",x:55,y:0,z:0,t:2,p:-1}],
    block_entities:[
      {id:"minecraft:chest",x:49,y:0,z:0,CustomName:'{"text":"Hoard"}',Items:[
        {Slot:0b,id:"minecraft:diamond",Count:64b},
        {Slot:1b,id:"minecraft:iron_sword",Count:1b,tag:{Damage:3,Enchantments:[{id:"minecraft:sweeping",lvl:2s}],owner:"Alex"}},
        {Slot:2b,id:"minecraft:shulker_box",Count:1b,tag:{BlockEntityTag:{Items:[{Slot:4b,id:"minecraft:grass",Count:9b}]}}},
        {Slot:3b,id:"minecraft:bow",Count:1b,tag:{Enchantments:[{id:"pack:homing",lvl:1s}]}}]},
      {id:"minecraft:sign",x:50,y:0,z:0,Text1:'{"text":"Hello"}',Text2:'""',Text3:'""',Text4:'""',Color:"red"},
      {id:"minecraft:furnace",x:51,y:0,z:0,BurnTime:100s,CookTime:150s,CookTimeTotal:200s,Items:[{Slot:0b,id:"raw_iron",Count:2b}]},
      {id:"minecraft:banner",x:52,y:0,z:0,Patterns:[{Pattern:"cre",Color:15}],PublicBukkitValues:{"a:b":1}}],)");
}

nbt::Compound old_entities() {
  return snbt(R"({DataVersion:2860,Position:[I;3,0],Entities:[
    {id:"minecraft:boat",Type:"birch",UUID:[I;0,0,0,1],Pos:[50.5,16.0,2.5],Passengers:[
      {id:"minecraft:cat",UUID:[I;0,0,0,2],Pos:[50.5,16.0,2.5],CatType:4,Owner:[I;0,0,0,99],CollarColor:3b,
       CustomName:'{"text":"Tom"}',Health:7f}]},
    {id:"minecraft:zombie",UUID:[I;0,0,0,3],Pos:[52.5,16.0,8.5],IsBaby:1b,CanBreakDoors:1b,
     HandItems:[{id:"minecraft:chain",Count:1b},{}],ActiveEffects:[{Id:1b,Amplifier:1b,Duration:600}]},
    {id:"minecraft:donkey",UUID:[I;0,0,0,4],Pos:[54.5,16.0,8.5],ChestedHorse:1b,Tame:1b,Leash:{X:54,Y:16,Z:9},
     SaddleItem:{id:"minecraft:saddle",Count:1b},Items:[{Slot:2b,id:"minecraft:scute",Count:5b}],
     Attributes:[{Name:"minecraft:horse.jump_strength",Base:0.5}]},
    {id:"minecraft:villager",UUID:[I;0,0,0,5],Pos:[56.5,16.0,8.5],Xp:12,
     VillagerData:{type:"minecraft:desert",profession:"minecraft:mason",level:2},
     Brain:{memories:{"minecraft:job_site":{value:{dimension:"minecraft:overworld",pos:[I;56,16,9]}}}},
     Gossips:[{Type:"major_positive",Value:20,Target:[I;0,0,0,99]}],
     Offers:{Recipes:[{buy:{id:"minecraft:clay_ball",Count:10b},buyB:{id:"minecraft:air",Count:1b},
                       sell:{id:"minecraft:emerald",Count:1b},uses:3,maxUses:16,xp:2,priceMultiplier:0.05f}]}},
    {id:"minecraft:painting",UUID:[I;0,0,0,6],Pos:[58.96,10.5,3.5],Motive:"minecraft:kebab",Facing:1b,TileX:58,TileY:10,TileZ:3},
    {id:"minecraft:axolotl",UUID:[I;0,0,0,7],Pos:[60.5,16.0,8.5],Variant:4}]})");
}

nbt::Compound old_player() {
  return snbt(R"({DataVersion:2860,UUID:[I;0,0,0,99],Pos:[50.5,16.0,4.5],Dimension:"minecraft:overworld",Health:13f,
    playerGameType:0,XpLevel:30,foodLevel:17,SelectedItemSlot:2,Score:41,SpawnX:49,SpawnY:16,SpawnZ:1,SpawnAngle:90f,
    Inventory:[{Slot:0b,id:"minecraft:diamond",Count:5b},{Slot:9b,id:"minecraft:bread",Count:3b},
               {Slot:103b,id:"minecraft:iron_helmet",Count:1b},{Slot:-106b,id:"minecraft:shield",Count:1b}],
    EnderItems:[{Slot:26b,id:"minecraft:diamond",Count:1b}]})");
}

nbt::Compound old_level() {
  return snbt(
      R"({DataVersion:2860,LevelName:"Home",Time:90000L,DayTime:18000L,SpawnX:52,SpawnY:16,SpawnZ:4,Difficulty:3b,
    raining:1b,rainTime:500,BorderSize:4000.0,BorderWarningTime:15.0,WorldGenSettings:{seed:42L},
    GameRules:{keepInventory:"true",doDaylightCycle:"false",disableRaids:"true",doFireTick:"false",randomTickSpeed:"7"}})");
}

}  // namespace orrery::testing
