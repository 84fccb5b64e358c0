# For nodes that are scraped in a job called orrery. The rules of the cluster stay quiet for a server by itself.
groups:
  - name: orrery
    rules:
      - alert: OrreryNotScraped
        expr: absent(up{job="orrery"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Prometheus knows of no node in the job orrery."

      - alert: OrreryNodeDown
        expr: up{job="orrery"} == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer, or refuses the token."

      - alert: OrreryNotReady
        expr: orrery_ready == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "No player can join through {{ $labels.instance }}."

      - alert: OrrerySavingFails
        expr: orrery_saving_failing == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot save. Its /api/storage says why."

      - alert: OrrerySavesAreLate
        expr: orrery_save_pending_seconds > 30
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "Saves on {{ $labels.instance }} wait over 30 seconds for the store."

      - alert: OrreryLagging
        expr: orrery_lowest_tps < 18
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "A world on {{ $labels.instance }} is under 18 TPS. The command lag says why."

      - alert: OrreryWorkFails
        expr: increase(orrery_failures_total[10m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "Work on {{ $labels.instance }} failed and was undone. See its log."

      - alert: OrreryMailboxIsDeep
        expr: orrery_actor_deepest_mailbox_messages > 10000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "An actor of the kind {{ $labels.kind }} on {{ $labels.instance }} does not keep up."

      - alert: OrreryLeaseLost
        expr: orrery_cluster_lease_held == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot renew its lease, so it runs no world. Check the database."

      - alert: OrreryLinksMissing
        expr: orrery_cluster_links < orrery_cluster_members - 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has no link to some other node. Its log says why."

      - alert: OrreryNoSingleDirectory
        expr: sum by (job) (orrery_cluster_seat) != 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value }} nodes keep the directory, and one should."

      - alert: OrreryFailover
        expr: sum by (job) (increase(orrery_cluster_failovers_total[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: "A node was lost, and its worlds went back to their last save."

      - alert: OrreryWorldsKeepMoving
        expr: sum by (job) (increase(orrery_cluster_migrations_total[10m])) > 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "Worlds have been migrating for an hour. The nodes may be overloaded."
