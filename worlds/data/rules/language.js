/** The first words of the translation keys that a server sends. */
export const serverKeyGroups = `advMode argument arguments attribute biome block build chat clear color command commands
  connect container death disconnect effect enchantment entity event gameMode gamerule item menu multiplayer
  options.difficulty parsing particle permissions predicate recipe sleep slot snbt team`;
