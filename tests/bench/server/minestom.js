import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Child } from './child.js';
import { scratch } from './scratch.js';

const sources = fileURLToPath(new URL('minestom', import.meta.url));
const folder = fileURLToPath(new URL('../../../build/minestom', import.meta.url));
const classPath = `${folder}:${folder}/lib/*`;
const pom = readFileSync(join(sources, 'pom.xml'), 'utf8');
const leastJdk = 25;
const systemJdks = '/usr/lib/jvm';

/** The collector with the least CPU and memory overhead, and a heap that shrinks again between workloads. */
const jvmFlags = ['-XX:+UseSerialGC', '-XX:+UseCompactObjectHeaders', '-Xms128m', '-XX:-ShrinkHeapInSteps'];
/** Minestom sends one ring more than its distance, so 7 is our 8. Its repeats of a position are made rare. */
const serviceFlags = ['-Dminestom.chunk-view-distance=7', '-Dminestom.entity-synchronization-ticks=400'];

function findJdk() {
  const homes = existsSync(systemJdks) ? readdirSync(systemJdks).map((name) => join(systemJdks, name)) : [];
  for (const home of [process.env.JAVA_HOME, ...homes]) {
    if (!home || !existsSync(join(home, 'bin/javac')) || !existsSync(join(home, 'release'))) continue;
    const version = /^JAVA_VERSION="(.*)"/m.exec(readFileSync(join(home, 'release'), 'utf8'))?.[1];
    if (parseInt(version) >= leastJdk) return { home, version };
  }
  throw new Error(`there is no JDK ${leastJdk} or later in JAVA_HOME or ${systemJdks}`);
}

function execute(path, args) {
  try {
    execFileSync(path, args, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch (error) {
    throw new Error(error.code === 'ENOENT' ? `${path} is not installed` : `${path} failed`, { cause: error });
  }
}

/** Fetches Minestom from Maven Central into build/, and compiles our main. Throws if it cannot. */
export function installMinestom() {
  const jdk = findJdk();
  const stamp = join(folder, 'fetched-pom.xml');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== pom) {
    rmSync(folder, { recursive: true, force: true });
    const goal = ['dependency:copy-dependencies', `-DoutputDirectory=${folder}/lib`];
    execute('mvn', ['--batch-mode', '--quiet', '--file', join(sources, 'pom.xml'), ...goal]);
    writeFileSync(stamp, pom);
  }
  execute(join(jdk.home, 'bin/javac'), ['-proc:none', '-cp', classPath, '-d', folder, join(sources, 'Peer.java')]);
  const version = /<artifactId>minestom<\/artifactId>\s*<version>(.*)</.exec(pom)[1];
  return {
    java: join(jdk.home, 'bin/java'),
    description: `${version} on JDK ${jdk.version}, \`${jvmFlags.join(' ')}\``,
  };
}

/** One run of minestom/Peer.java. It serves many workloads, and is suspended between them so that it costs no CPU. */
export class Minestom {
  child;
  port;

  async start(java, accounts) {
    const service = accounts ? [`-Dminestom.auth.url=${accounts.url}/session/minecraft/hasJoined`] : [];
    this.child = new Child(java, [...jvmFlags, ...serviceFlags, ...service, '-cp', classPath, 'Peer'], scratch);
    [, this.port] = await this.child.prints(/^Listening on (\d+)/);
  }

  /** Empties the server, and readies it for players who share a world or are `apart`. */
  async resume({ moveInterval = 2, apart = false }) {
    this.child.signal('SIGCONT');
    await this.#run(`scene ${moveInterval} ${apart}`);
  }

  async release() {
    try {
      await this.#run('empty');
    } finally {
      this.child.signal('SIGSTOP');
    }
  }

  fill(from, to, block) {
    return this.#run(`fill ${from.join(' ')} ${to.join(' ')} ${block}`);
  }

  async #run(command) {
    this.child.type([command]);
    await this.child.prints(/^Done$/);
  }
}
