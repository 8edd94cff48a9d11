# Nothing may enter any pod of the namespace, unless a policy says so.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: closed-by-default
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services
spec:
  podSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{namespaceSelector: {matchLabels: {sifang.io/ingress: "true"}}}]
      ports: [{port: http}]
    - from: [{namespaceSelector: {matchLabels: {sifang.io/monitoring: "true"}}}]
      ports: [{port: management}]
  egress:
    # PostgreSQL and RabbitMQ.
    - to: [{podSelector: {}}]
      ports: [{port: 5432}, {port: 5671}, {port: 5672}]
    # Traces.
    - to: [{namespaceSelector: {matchLabels: {sifang.io/monitoring: "true"}}}]
      ports: [{port: 4317}, {port: 4318}]
    # Name servers, which some clusters run on the node rather than in a pod.
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: webhooks
spec:
  podSelector: {matchLabels: {app.kubernetes.io/name: order-service}}
  policyTypes: [Egress]
  egress:
    - ports: [{protocol: TCP}]
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock:
            cidr: 2000::/3
