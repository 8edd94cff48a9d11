apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata:
  name: rabbitmq
spec:
  replicas: 3
  image: rabbitmq:4.1-management
  persistence: {storage: 20Gi}
  resources:
    requests: {cpu: "1", memory: 2Gi}
    limits: {memory: 2Gi}
  tls:
    secretName: rabbitmq-tls
    disableNonTLSListeners: true
  rabbitmq:
    # The users and their rights. The services declare exchanges and queues themselves.
    additionalConfig: |
      load_definitions = /etc/sifang/definitions.json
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
