apiVersion: v1
kind: Service
metadata:
  name: orrery
spec:
  type: LoadBalancer
  # So that nodes see players' own addresses, which bans and limits go by.
  externalTrafficPolicy: Local
  selector: { app.kubernetes.io/name: orrery }
  ports:
    - { name: game, port: 25565, targetPort: game }
---
# Its name gives the address of every node, ready or not, for Prometheus.
apiVersion: v1
kind: Service
metadata:
  name: orrery-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app.kubernetes.io/name: orrery }
  ports:
    - { name: telemetry, port: 25580, targetPort: telemetry }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: orrery
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: orrery }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: game }]
    - ports: [{ port: cluster }]
      from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: orrery }
    - ports: [{ port: telemetry }]
      from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
