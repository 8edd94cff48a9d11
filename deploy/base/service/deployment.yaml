apiVersion: apps/v1
kind: Deployment
metadata:
  name: service
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9000"
        prometheus.io/path: /q/metrics
    spec:
      automountServiceAccountToken: false
      # Else a Service named rabbitmq sets RABBITMQ_PORT to tcp://address:port.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}
      containers:
        - name: service
          image: service
          ports:
            - {name: http, containerPort: 8080}
            - {name: management, containerPort: 9000}
          envFrom:
            - secretRef: {name: service} # its own logins: see ../own-logins
            - secretRef: {name: api-keys}
            - configMapRef: {name: settings}
          # Ten minutes, because the port opens only after the migrations.
          startupProbe:
            httpGet: {path: /q/health/started, port: management}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /q/health/ready, port: management}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /q/health/live, port: management}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # Keeps serving until the Ingress has heard that the pod is going.
            preStop: {sleep: {seconds: 5}}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: authorities, mountPath: /etc/sifang/ca, readOnly: true}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 1Gi}
        # Only the public certificates: both secrets hold a private key as well.
        - name: authorities
          projected:
            sources:
              - secret:
                  name: postgres-ca
                  optional: true
                  items: [{key: ca.crt, path: postgres.crt}]
              - secret:
                  name: rabbitmq-tls
                  optional: true
                  items: [{key: ca.crt, path: rabbitmq.crt}]
