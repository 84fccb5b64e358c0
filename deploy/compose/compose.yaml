# Three nodes, PostgreSQL and Prometheus on one machine. See docs/deploy.md for the .env file that it needs.
name: orrery

x-program: &program
  image: orrery:local
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-node: &node
  <<: *program
  restart: unless-stopped
  # SIGTERM moves the node's worlds and players to the others, and saves.
  stop_grace_period: 2m
  volumes: ["certs:/certs:ro"]
  depends_on:
    certificates: { condition: service_completed_successfully }
    postgres: { condition: service_healthy }

x-settings: &settings
  ORRERY_STORAGE_URL: postgresql://orrery@postgres/orrery
  PGPASSWORD: ${DATABASE_PASSWORD:?set it in .env}
  ORRERY_CLUSTER_CERTS: /certs
  ORRERY_CLUSTER_BIND: 0.0.0.0
  ORRERY_TELEMETRY_BIND: 0.0.0.0
  ORRERY_TELEMETRY_TOKEN: ${TELEMETRY_TOKEN:?set it in .env}

services:
  a:
    <<: *node
    environment:
      <<: *settings
      ORRERY_CLUSTER_NODE: a
      ORRERY_CLUSTER_ADDRESS: a
      ORRERY_CLUSTER_GAME_ADDRESS: ${PUBLIC_HOST:?set it in .env}:25565
    ports: ["25565:25565", "127.0.0.1:25580:25580"]

  b:
    <<: *node
    environment:
      <<: *settings
      ORRERY_CLUSTER_NODE: b
      ORRERY_CLUSTER_ADDRESS: b
      ORRERY_CLUSTER_GAME_ADDRESS: ${PUBLIC_HOST}:25566
    ports: ["25566:25565", "127.0.0.1:25581:25580"]

  c:
    <<: *node
    environment:
      <<: *settings
      ORRERY_CLUSTER_NODE: c
      ORRERY_CLUSTER_ADDRESS: c
      ORRERY_CLUSTER_GAME_ADDRESS: ${PUBLIC_HOST}:25567
    ports: ["25567:25565", "127.0.0.1:25582:25580"]

  # The authority's key stays in a volume that no node has.
  certificates:
    <<: *program
    network_mode: none
    entrypoint: [sh, -ec]
    command:
      - |
        test -e /data/node.pem || orrery cluster init /data
        cp -p /data/authority.pem /data/node.pem /data/node.key /certs
    volumes: ["authority:/data", "certs:/certs"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: orrery
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      # Over TCP, since a new database first runs for a while on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, orrery]
      interval: 5s
      start_period: 1m
    volumes: ["database:/var/lib/postgresql/data"]

  prometheus:
    image: prom/prometheus:v2.53.4
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    secrets: [telemetry_token]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
      - metrics:/prometheus

secrets:
  telemetry_token:
    environment: TELEMETRY_TOKEN

volumes:
  authority:
  certs:
  database:
  metrics:
