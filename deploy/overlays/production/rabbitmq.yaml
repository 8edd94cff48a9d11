apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata:
  name: rabbitmq
spec:
  replicas: 3
  # The operator's startup probe needs 4.2.4 or later. Upgrade one minor version at a time.
  image: rabbitmq:4.3-management
  persistence: {storage: 20Gi}
  resources:
    requests: {cpu: "1", memory: 4Gi}
    limits: {memory: 4Gi}
  tls:
    secretName: rabbitmq-tls
    disableNonTLSListeners: true
  rabbitmq:
    additionalConfig: |
      # The users and their rights. Sifang declares its exchanges and queues itself.
      load_definitions = /etc/sifang/definitions.json
      # The quorum queues' log is kept in memory. Publishers are blocked at the watermark, which
      # must be four times the log, and leave the container room.
      raft.wal_max_size_bytes = 536870912
      vm_memory_high_watermark.absolute = 2560MiB
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector: {matchLabels: {app.kubernetes.io/name: rabbitmq}}
  override:
    statefulSet:
      spec:
        template:
          spec:
            containers:
              - name: rabbitmq
                volumeMounts: [{name: definitions, mountPath: /etc/sifang, readOnly: true}]
            volumes:
              - {name: definitions, secret: {secretName: rabbitmq-definitions}}
---
# A quorum queue needs two of the three nodes.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rabbitmq
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app.kubernetes.io/name: rabbitmq}}
