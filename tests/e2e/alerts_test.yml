rule_files: [../../deploy/monitoring/alerts.yml]

tests:
  - name: a restart and a short lag raise nothing
    interval: 1m
    input_series:
      - series: 'up{job="orrery",instance="a"}'
        values: 1x70
      - series: 'orrery_ready{job="orrery",instance="a"}'
        values: 1x9 0x2 1x60
      - series: 'orrery_saving_failing{job="orrery",instance="a"}'
        values: 0x70
      - series: 'orrery_save_pending_seconds{job="orrery",instance="a"}'
        values: 2x70
      - series: 'orrery_lowest_tps{job="orrery",instance="a"}'
        values: 20x9 9x2 20x60
      - series: 'orrery_failures_total{job="orrery",instance="a"}'
        values: 3x70
      - series: 'orrery_actor_deepest_mailbox_messages{job="orrery",instance="a",kind="world"}'
        values: 40x70
      - series: 'orrery_cluster_lease_held{job="orrery",instance="a"}'
        values: 1x70
      - series: 'orrery_cluster_members{job="orrery",instance="a"}'
        values: 2x70
      - series: 'orrery_cluster_links{job="orrery",instance="a"}'
        values: 1x9 0 1x60
      - series: 'orrery_cluster_seat{job="orrery",instance="a"}'
        values: 1x9 0x60
      - series: 'orrery_cluster_seat{job="orrery",instance="b"}'
        values: 0x10 1x59
      - series: 'orrery_cluster_failovers_total{job="orrery",instance="a"}'
        values: 1x9 0x60
      - series: 'orrery_cluster_migrations_total{job="orrery",instance="a"}'
        values: 0x9 50x60
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertstate="firing"}[70m])
        eval_time: 70m
        exp_samples: []

  - name: each lasting fault raises its alert
    interval: 1m
    input_series:
      - series: 'up{job="orrery",instance="b"}'
        values: 0x70
      - series: 'orrery_ready{job="orrery",instance="a"}'
        values: 0x70
      - series: 'orrery_saving_failing{job="orrery",instance="a"}'
        values: 1x70
      - series: 'orrery_save_pending_seconds{job="orrery",instance="a"}'
        values: 31x70
      - series: 'orrery_lowest_tps{job="orrery",instance="a"}'
        values: 17x70
      - series: 'orrery_failures_total{job="orrery",instance="a"}'
        values: 0+1x70
      - series: 'orrery_actor_deepest_mailbox_messages{job="orrery",instance="a",kind="world"}'
        values: 10001x70
      - series: 'orrery_cluster_lease_held{job="orrery",instance="a"}'
        values: 0x70
      - series: 'orrery_cluster_members{job="orrery",instance="a"}'
        values: 3x70
      - series: 'orrery_cluster_links{job="orrery",instance="a"}'
        values: 1x70
      - series: 'orrery_cluster_seat{job="orrery",instance="a"}'
        values: 0x70
      - series: 'orrery_cluster_failovers_total{job="orrery",instance="a"}'
        values: 0+1x70
      - series: 'orrery_cluster_migrations_total{job="orrery",instance="a"}'
        values: 0+1x70
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 70m
        exp_samples:
          - { labels: '{alertname="OrreryNodeDown"}', value: 1 }
          - { labels: '{alertname="OrreryNotReady"}', value: 1 }
          - { labels: '{alertname="OrrerySavingFails"}', value: 1 }
          - { labels: '{alertname="OrrerySavesAreLate"}', value: 1 }
          - { labels: '{alertname="OrreryLagging"}', value: 1 }
          - { labels: '{alertname="OrreryWorkFails"}', value: 1 }
          - { labels: '{alertname="OrreryMailboxIsDeep"}', value: 1 }
          - { labels: '{alertname="OrreryLeaseLost"}', value: 1 }
          - { labels: '{alertname="OrreryLinksMissing"}', value: 1 }
          - { labels: '{alertname="OrreryNoSingleDirectory"}', value: 1 }
          - { labels: '{alertname="OrreryFailover"}', value: 1 }
          - { labels: '{alertname="OrreryWorldsKeepMoving"}', value: 1 }

  - name: so does a job with no nodes
    interval: 1m
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples:
          - { labels: '{alertname="OrreryNotScraped"}', value: 1 }
