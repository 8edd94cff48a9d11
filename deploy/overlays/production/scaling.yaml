# Each warehouse follows the length of its queue. The rest of each trigger is in queue-scaling.
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: autoscaler
spec:
  secretTargetRef:
    - {parameter: username, name: autoscaler, key: username}
    - {parameter: password, name: autoscaler, key: password}
    - {parameter: tls, name: autoscaler, key: tls}
    - {parameter: ca, name: rabbitmq-tls, key: ca.crt}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: warehouse-east}
spec:
  scaleTargetRef: {name: warehouse-east}
  triggers: [{metadata: {queueName: sifang.warehouse.east}}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: warehouse-north}
spec:
  scaleTargetRef: {name: warehouse-north}
  triggers: [{metadata: {queueName: sifang.warehouse.north}}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: warehouse-south}
spec:
  scaleTargetRef: {name: warehouse-south}
  triggers: [{metadata: {queueName: sifang.warehouse.south}}]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: warehouse-west}
spec:
  scaleTargetRef: {name: warehouse-west}
  triggers: [{metadata: {queueName: sifang.warehouse.west}}]
