// Paints the land from above, in dull colours, so that the heat stands out.

/** The first that matches a block's name. @type {[RegExp, number[]][]} */
const groundColours = [
  [/water|kelp|seagrass|bubble/, [92, 124, 170]],
  [/lava|magma|fire/, [150, 104, 84]],
  [/snow|ice|quartz|white/, [216, 224, 230]],
  [/sand|end_stone|birch_planks/, [200, 194, 164]],
  [/leaves|vine|cactus|bamboo/, [78, 110, 84]],
  [/nether|crimson|soul/, [116, 84, 86]],
  [/grass|fern|moss|bush|flower|poppy|dandelion|tulip|wheat|carrots|potatoes|cane/, [122, 150, 116]],
  [/dirt|farmland|podzol|mud|log|planks|wood|terracotta|chest|oak|spruce/, [142, 124, 104]],
  [/obsidian|bedrock|black|basalt|deepslate/, [70, 70, 80]],
];
const stoneColour = [142, 144, 148];

/** @param {string} block */
const colourOf = (block) => groundColours.find(([pattern]) => pattern.test(block))?.[1] ?? stoneColour;

/**
 * One pixel for each cell. Slopes are lit from the north, as on the game's maps.
 * @param {Terrain} terrain @param {ChunkPlace} corner @param {number} chunksAcross
 */
export function paintTerrain({ cells, palette, chunks }, corner, chunksAcross) {
  const side = cells * chunksAcross;
  const colours = palette.map(colourOf);
  const image = new ImageData(side, side);
  const heights = new Float32Array(side * side).fill(NaN);
  // Within one x the chunks come from north to south, so the height to the north is known in time.
  for (const chunk of chunks) {
    chunk.blocks.forEach((block, cell) => {
      if (palette[block] === 'air') return;
      const row = (chunk.z - corner.z) * cells + Math.floor(cell / cells);
      const pixel = row * side + (chunk.x - corner.x) * cells + (cell % cells);
      heights[pixel] = chunk.heights[cell];
      const light = 1 + 0.04 * Math.max(-3, Math.min(3, heights[pixel] - heights[pixel - side] || 0));
      image.data.set([...colours[block].map((part) => part * light), 255], pixel * 4);
    });
  }
  const picture = Object.assign(document.createElement('canvas'), { width: side, height: side });
  picture.getContext('2d')?.putImageData(image, 0, 0);
  return picture;
}
