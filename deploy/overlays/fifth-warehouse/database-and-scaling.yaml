apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata: {name: warehouse-central}
spec: {cluster: {name: postgres}, name: warehouse-central, owner: warehouse-central}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: warehouse-central}
spec:
  scaleTargetRef: {name: warehouse-central}
  triggers: [{metadata: {queueName: sifang.warehouse.central}}]
