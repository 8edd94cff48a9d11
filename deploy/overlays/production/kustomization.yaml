# Needs CloudNativePG with its Barman Cloud plugin, the RabbitMQ Cluster Operator, KEDA and
# cert-manager, in the versions that docs/deployment.md names. Replace every example.com, and the
# bucket in backups.yaml.
namespace: sifang

resources:
  - namespace.yaml
  - secrets # made by: deploy/make-secrets deploy/overlays/production
  - ../../base
  - postgres.yaml
  - databases.yaml
  - backups.yaml
  - rabbitmq.yaml
  - certificates.yaml
  - scaling.yaml
  - ingress.yaml
  - network-policies.yaml
  - load-balancer.yaml

components:
  - queue-scaling

replicas:
  - {name: order-service, count: 2}

images:
  - {name: localhost/sifang/order-service, newName: registry.example.com/sifang/order-service}
  - {name: localhost/sifang/warehouse-east, newName: registry.example.com/sifang/warehouse-east}
  - {name: localhost/sifang/warehouse-north, newName: registry.example.com/sifang/warehouse-north}
  - {name: localhost/sifang/warehouse-south, newName: registry.example.com/sifang/warehouse-south}
  - {name: localhost/sifang/warehouse-west, newName: registry.example.com/sifang/warehouse-west}

configMapGenerator:
  - name: settings
    behavior: merge
    envs: [settings.properties]
