apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

patches:
  - target: {kind: ScaledObject}
    patch: |
      # Never none: a warehouse also serves its scanners.
      - {op: add, path: /spec/minReplicaCount, value: 2}
      - {op: add, path: /spec/maxReplicaCount, value: 4}
      - {op: add, path: /spec/triggers/0/type, value: rabbitmq}
      - {op: add, path: /spec/triggers/0/authenticationRef, value: {name: autoscaler}}
      - {op: add, path: /spec/triggers/0/metadata/host, value: "amqps://rabbitmq.sifang.svc:5671/"}
      - {op: add, path: /spec/triggers/0/metadata/protocol, value: amqp}
      - {op: add, path: /spec/triggers/0/metadata/mode, value: QueueLength}
      - {op: add, path: /spec/triggers/0/metadata/value, value: "2000"}
