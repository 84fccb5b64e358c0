# Generates the game's tables from the minecraft-data package.
