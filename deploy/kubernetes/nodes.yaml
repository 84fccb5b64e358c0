# A node keeps nothing but its log, so any pod can replace any other.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orrery
spec:
  replicas: 3
  minReadySeconds: 10
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app.kubernetes.io/name: orrery }
  template:
    metadata:
      labels: { app.kubernetes.io/name: orrery }
    spec:
      # SIGTERM moves the node's worlds and players to the others, and saves.
      terminationGracePeriodSeconds: 130
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: orrery }
      containers:
        - name: orrery
          image: orrery
          envFrom:
            - configMapRef: { name: orrery-settings }
          env:
            - name: ORRERY_CLUSTER_NODE
              valueFrom: { fieldRef: { fieldPath: metadata.name } }
            - name: ORRERY_CLUSTER_BIND
              valueFrom: { fieldRef: { fieldPath: status.podIP } }
            - name: ORRERY_CLUSTER_CERTS
              value: /certs
            - name: ORRERY_STORAGE_URL
              valueFrom: { secretKeyRef: { name: orrery, key: storage-url } }
            - name: ORRERY_TELEMETRY_BIND
              valueFrom: { fieldRef: { fieldPath: status.podIP } }
            - name: ORRERY_TELEMETRY_TOKEN
              valueFrom: { secretKeyRef: { name: orrery, key: telemetry-token } }
          ports:
            - { name: game, containerPort: 25565 }
            - { name: telemetry, containerPort: 25580 }
            - { name: cluster, containerPort: 25590 }
          startupProbe:
            httpGet: { path: /healthz, port: telemetry }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: telemetry }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: telemetry }
            periodSeconds: 2
            timeoutSeconds: 2
          lifecycle:
            # The service must drop this pod first, or it would get back the players that it hands on.
            preStop:
              exec: { command: [sleep, "10"] }
          # No limit on CPU: a throttled process misses its ticks.
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 4Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: certs, mountPath: /certs, readOnly: true }
            - { name: data, mountPath: /data }
      volumes:
        - name: certs
          # The mode is 0440: the owner and the group may read.
          secret: { secretName: orrery-certs, defaultMode: 288 }
        - name: data
          emptyDir: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: orrery
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: orrery }
