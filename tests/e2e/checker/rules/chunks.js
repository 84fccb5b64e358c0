// The contents of chunks, and changes to them.
import { Column, readHeightmap } from '../column.js';
import { need, needWithin } from '../fault.js';
import { blockEntityKindCount, blockState } from '../game.js';
import { chunkKey } from '../view.js';

const heightmapTypes = ['motion_blocking', 'motion_blocking_no_leaves', 'world_surface'];
/** These have no model of their own: without a block entity they are invisible. */
const drawnByBlockEntity = /(chest|shulker_box|_bed|_sign|_banner|_skull)$/;
/** Some blocks that stop motion for certain. */
const solid = /^(bedrock|dirt|grass_block|stone|netherrack|end_stone|glass|\w+_planks)$/;

function checkHeightmaps(column, heightmaps, { height, hasSky }) {
  const types = heightmaps.map(({ type }) => type).sort();
  need(String(types) === String(heightmapTypes), `the heightmaps are ${types}`);
  const maps = Object.fromEntries(heightmaps.map(({ type, data }) => [type, readHeightmap(data, height)]));
  for (let index = 0; index < 256; index++) {
    const [x, z] = [index & 15, index >> 4];
    const surface = column.heightOf(x, z, (state) => !state.air);
    const floor = column.heightOf(x, z, (state) => state.wet || solid.test(state.name));
    needWithin(maps.world_surface[index], surface, surface, 'the world surface');
    needWithin(maps.motion_blocking[index], floor, surface, 'the motion blocking height');
    needWithin(maps.motion_blocking_no_leaves[index], floor, maps.motion_blocking[index], 'the height without leaves');
    need(!hasSky || column.lightAt('sky', x, surface, z) === 15, 'the open sky is not fully lit');
  }
}

function checkBlockEntities(column, blockEntities, { minY }) {
  const sent = new Set();
  for (const { x, y, z, type } of blockEntities) {
    needWithin(type, 0, blockEntityKindCount - 1, 'the kind of a block entity');
    need(column.stateAt(x, y - minY, z)?.air === false, `a block entity at ${x} ${y} ${z} has no block`);
    sent.add((y - minY) * 256 + z * 16 + x);
  }
  column.sections.forEach((blocks, section) => {
    if (typeof blocks === 'number') return;
    const drawn = new Set([...new Set(blocks)].filter((id) => drawnByBlockEntity.test(blockState(id).name)));
    const bare = blocks.find((id, index) => drawn.has(id) && !sent.has(section * blocks.length + index));
    need(bare === undefined, `a ${blockState(bare)?.name} has no block entity`);
  });
}

export function chunks(view) {
  function held(x, z) {
    need(view.chunks.has(chunkKey(x, z)), `the client does not hold chunk ${x},${z}`);
    return view.chunks.get(chunkKey(x, z));
  }

  function setLight(column, packet) {
    need(view.world.hasSky || packet.skyLight.length === 0, 'sky light in a world without a sky');
    column.setLight('sky', { mask: packet.skyLightMask, emptyMask: packet.emptySkyLightMask, arrays: packet.skyLight });
    column.setLight('block', {
      mask: packet.blockLightMask,
      emptyMask: packet.emptyBlockLightMask,
      arrays: packet.blockLight,
    });
  }

  function setBlock({ x, y, z }, id) {
    const { minY, height } = view.world;
    need(blockState(id), `unknown block state ${id}`);
    needWithin(y, minY, minY + height - 1, 'the height of a block');
    held(x >> 4, z >> 4).setState(x, y - minY, z, id);
  }

  return {
    map_chunk(packet) {
      const column = new Column(packet.chunkData, view.world.height / 16, view.registries.get('worldgen/biome').length);
      view.chunks.set(chunkKey(packet.x, packet.z), column);
      setLight(column, packet);
      checkHeightmaps(column, packet.heightmaps, view.world);
      checkBlockEntities(column, packet.blockEntities, view.world);
    },
    unload_chunk({ chunkX, chunkZ }) {
      held(chunkX, chunkZ);
      view.chunks.delete(chunkKey(chunkX, chunkZ));
    },
    update_light: (packet) => setLight(held(packet.chunkX, packet.chunkZ), packet),
    tile_entity_data({ location: { x, y, z }, action, nbtData }) {
      needWithin(action, 0, blockEntityKindCount - 1, 'the kind of a block entity');
      const state = held(x >> 4, z >> 4).stateAt(x & 15, y - view.world.minY, z & 15);
      need(state?.air === false, `a block entity at ${x} ${y} ${z} has no block`);
      need(nbtData, 'a block entity has no data');
      need(!('Items' in nbtData) || /(campfire|_shelf)$/.test(state.name), `a ${state.name} gives its items away`);
    },
    block_change: ({ location, type }) => setBlock(location, type),
    multi_block_change({ chunkCoordinates: section, records }) {
      for (const record of records) {
        const along = (axis, shift) => section[axis] * 16 + ((record >> shift) & 15);
        setBlock({ x: along('x', 8), y: along('y', 0), z: along('z', 4) }, record >> 12);
      }
    },
  };
}
