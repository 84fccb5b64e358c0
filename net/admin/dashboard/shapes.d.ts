// What the telemetry port answers, as far as the dashboard reads it. See docs/telemetry.md.

type Phase = 'input' | 'systems' | 'services' | 'entities' | 'population' | 'close';
type ByPhase = Record<Phase, number>;
type ChunkPlace = { x: number; z: number };
type Place = { x: number; y: number; z: number };

interface World {
  name: string;
  state: 'awake' | 'asleep' | 'detached';
  node: string | null;
  silent: boolean;
  players: number;
  entities: number;
  chunks: number;
  failures: number;
  quarantined: number;
  tps: number;
  tick_ms: { p50: number; p99: number };
  tick_mean_ms: number;
  phase_ms: ByPhase;
  phase_p50_ms: ByPhase;
  phase_p99_ms: ByPhase;
  backlog: Record<string, { limit: number; used: number; waiting: number }>;
  save_age_s: number | null;
  save_pending_s: number;
  stuck: { ms: number; phase: Phase; unit: string } | null;
}

interface WorkCost {
  kind: string;
  unit: string;
  phase: Phase;
  ms: number;
}

interface Costs {
  tick_ms: number;
  kinds: WorkCost[];
  chunks: (ChunkPlace & { ms: number; costliest: WorkCost })[];
}

interface Second {
  ticks: number;
  longest_ms: number;
  phase_ms: ByPhase;
}

interface WorldDetail extends World {
  costs: Costs;
  history: Second[];
  recent_failures: { tick: number; phase: Phase; unit: string; error: string; consequence: string }[];
}

interface Overview {
  health: 'idle' | 'healthy' | 'late' | 'lagging' | 'hung' | 'partial';
  verdict: string;
  clustered: boolean;
  costliest: (World & { costs: Costs }) | null;
  worlds: { awake: number; asleep: number; detached: number };
  players: number;
  entities: number;
  chunks: number;
  failures: number;
  lowest_tps: number | null;
  storage: { error: string | null };
  cpu_s: number;
  resident_bytes: number;
  history: Second[];
}

interface NodeFigures {
  ready: boolean;
  lease_held: boolean;
  worlds: number;
  players: number;
  entities: number;
  lowest_tps: number | null;
  cycle_ms: number;
  resident_bytes: number;
  migrations: number;
  failovers: number;
  save_error: string | null;
}

interface ClusterNode {
  name: string;
  self: boolean;
  seat: boolean;
  draining: boolean;
  figures: NodeFigures | null;
}

interface Actor {
  name: string;
  node: string;
  mailbox: number;
  handled: number;
  busy_ms: number;
  restarts: number;
}

type Sighting = Place & { kind: string; uuid: string };

interface Contents {
  entities: Record<string, number>;
  players: (Sighting & { name: string })[];
  quarantine: (Sighting & { reason: string })[];
}

interface Terrain {
  cells: number;
  palette: string[];
  chunks: (ChunkPlace & { entities: number; blocks: number[]; heights: number[] })[];
}

interface Chunk {
  ticking: boolean;
  entity_count: number;
  entities: Sighting[];
  block_entities: (Place & { kind: string })[];
}
