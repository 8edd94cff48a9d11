apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rabbitmq
spec:
  serviceName: rabbitmq
  selector: {matchLabels: {app.kubernetes.io/name: rabbitmq}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 2Gi}}
  template:
    metadata:
      labels: {app.kubernetes.io/name: rabbitmq}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: rabbitmq
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          image: rabbitmq:4.1
          env: [{name: RABBITMQ_NODENAME, value: sifang@localhost}]
          ports: [{containerPort: 5672}]
          readinessProbe:
            tcpSocket: {port: 5672}
            periodSeconds: 5
          resources:
            requests: {cpu: 200m, memory: 384Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            # The cookie stays off the data volume, where fsGroup would open it to the group.
            - {name: home, mountPath: /var/lib/rabbitmq}
            - {name: data, mountPath: /var/lib/rabbitmq/mnesia}
            - {name: configuration, mountPath: /etc/rabbitmq/conf.d/20-definitions.conf, subPath: definitions.conf}
            - {name: definitions, mountPath: /etc/sifang, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: home, emptyDir: {}}
        - {name: configuration, configMap: {name: rabbitmq}}
        - {name: definitions, secret: {secretName: rabbitmq-definitions}}
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: rabbitmq
spec:
  selector: {app.kubernetes.io/name: rabbitmq}
  ports: [{port: 5672}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rabbitmq
spec:
  podSelector: {matchLabels: {app.kubernetes.io/name: rabbitmq}}
  ingress:
    - from: [{podSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}}]
      ports: [{port: 5672}]
