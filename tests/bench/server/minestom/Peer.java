import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.batch.AbsoluteBlockBatch;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** Minestom with flat, lit worlds, on loopback. It takes its orders from ../minestom.js on standard input. */
public final class Peer {
  private static final Pos SPAWN = new Pos(0.5, -60, 0.5);
  private static final int COMPRESSION_THRESHOLD_BYTES = 256;
  /** All that is seen from the four chunks around the spawn. */
  private static final int PRELOADED_RADIUS_CHUNKS = 9;

  private static InstanceContainer lobby;
  private static volatile int moveInterval = 1;
  private static volatile boolean playersApart;

  /** Minestom passes every move on. To send fewer it ignores the rest, and so is spared their work too. */
  private static final class Walker extends Player {
    private int moves;

    Walker(PlayerConnection connection, GameProfile profile) {
      super(connection, profile);
    }

    @Override
    public void addPacketToQueue(ClientPacket packet) {
      if (packet instanceof ClientPlayerPositionAndRotationPacket) {
        moves++;
        if (moves % moveInterval != 0) {
          return;
        }
      }
      super.addPacketToQueue(packet);
    }
  }

  /** A copied chunk comes with its light, which would take seconds a world to work out anew. */
  private static final class LobbyCopier implements ChunkLoader {
    @Override
    public Chunk loadChunk(Instance world, int x, int z) {
      Chunk original = lobby.loadChunk(x, z).join();
      original.lockReadLock();
      try {
        return original.copy(world, x, z);
      } finally {
        original.unlockReadLock();
      }
    }

    @Override
    public void saveChunk(Chunk chunk) {}
  }

  public static void main(String[] arguments) throws Exception {
    // It checks accounts only with the benchmark's own service.
    boolean checksAccounts = System.getProperty("minestom.auth.url") != null;
    MinecraftServer server = MinecraftServer.init(checksAccounts ? new Auth.Online() : new Auth.Offline());
    MinecraftServer.setCompressionThreshold(COMPRESSION_THRESHOLD_BYTES);
    MinecraftServer.getConnectionManager().setPlayerProvider(Walker::new);
    lobby = flatWorld();
    MinecraftServer.getGlobalEventHandler().addListener(AsyncPlayerConfigurationEvent.class, event -> {
      event.setSpawningInstance(playersApart ? copyOfLobby() : lobby);
      event.getPlayer().setRespawnPoint(SPAWN);
    });
    server.start("127.0.0.1", 0);
    System.out.println("Listening on " + MinecraftServer.getServer().getPort());
    try (var console = new BufferedReader(new InputStreamReader(System.in))) {
      for (String line = console.readLine(); line != null; line = console.readLine()) {
        obey(line.split(" "));
        System.out.println("Done");
      }
    } catch (RuntimeException error) {
      error.printStackTrace();
    }
    System.exit(0);
  }

  private static void obey(String[] words) throws InterruptedException {
    switch (words[0]) {
      case "scene" -> {
        moveInterval = Integer.parseInt(words[1]);
        playersApart = Boolean.parseBoolean(words[2]);
      }
      case "empty" -> empty();
      case "fill" -> fill(Arrays.stream(words, 1, 7).mapToInt(Integer::parseInt).toArray(), Block.fromKey(words[7]));
      default -> throw new IllegalArgumentException("Unknown order " + words[0]);
    }
  }

  private static InstanceContainer flatWorld() {
    var world = MinecraftServer.getInstanceManager().createInstanceContainer();
    world.setChunkSupplier(LightingChunk::new);
    world.setGenerator(unit -> {
      unit.modifier().fillHeight(-64, -63, Block.BEDROCK);
      unit.modifier().fillHeight(-63, -61, Block.DIRT);
      unit.modifier().fillHeight(-61, -60, Block.GRASS_BLOCK);
    });
    var loads = new ArrayList<CompletableFuture<?>>();
    for (int x = -PRELOADED_RADIUS_CHUNKS; x < PRELOADED_RADIUS_CHUNKS; x++) {
      for (int z = -PRELOADED_RADIUS_CHUNKS; z < PRELOADED_RADIUS_CHUNKS; z++) {
        loads.add(world.loadChunk(x, z));
      }
    }
    loads.forEach(CompletableFuture::join);
    LightingChunk.relight(world, world.getChunks());
    return world;
  }

  private static Instance copyOfLobby() {
    return MinecraftServer.getInstanceManager().createInstanceContainer(new LobbyCopier());
  }

  /** Waits for the players to go, and gives back the memory that they took. The lobby keeps its cached chunks. */
  private static void empty() throws InterruptedException {
    var worlds = MinecraftServer.getInstanceManager();
    for (Instance world : List.copyOf(worlds.getInstances())) {
      while (!world.getPlayers().isEmpty()) {
        Thread.sleep(MinecraftServer.TICK_MS);
      }
      if (world != lobby) {
        worlds.unregisterInstance(world);
      }
    }
    // The tick thread lets go of the chunks on its next tick.
    Thread.sleep(4L * MinecraftServer.TICK_MS);
    System.gc();
  }

  private static void fill(int[] box, Block block) throws InterruptedException {
    var batch = new AbsoluteBlockBatch();
    for (int x = box[0]; x <= box[3]; x++) {
      for (int z = box[2]; z <= box[5]; z++) {
        for (int y = box[1]; y <= box[4]; y++) {
          batch.setBlock(x, y, z, block);
        }
      }
    }
    var applied = new CountDownLatch(1);
    batch.apply(lobby, inverse -> applied.countDown());
    applied.await();
  }
}
