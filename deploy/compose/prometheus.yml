global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: orrery
    authorization:
      credentials_file: /run/secrets/telemetry_token
    static_configs:
      - targets: ["a:25580", "b:25580", "c:25580"]
