apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector: {matchLabels: {cnpg.io/cluster: postgres}}
  ingress:
    - from: [{podSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}}]
      ports: [{port: 5432}]
    - from:
        - podSelector: {matchLabels: {cnpg.io/cluster: postgres}}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: cnpg-system}}
      ports: [{port: 5432}, {port: 8000}]
    - from: [{namespaceSelector: {matchLabels: {sifang.io/monitoring: "true"}}}]
      ports: [{port: 9187}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rabbitmq
spec:
  podSelector: {matchLabels: {app.kubernetes.io/name: rabbitmq}}
  ingress:
    - from:
        - podSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: keda}}
      ports: [{port: 5671}]
    - from: [{podSelector: {matchLabels: {app.kubernetes.io/name: rabbitmq}}}]
    - from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: rabbitmq-system}}}]
      ports: [{port: 15671}]
    - from: [{namespaceSelector: {matchLabels: {sifang.io/monitoring: "true"}}}]
      ports: [{port: 15691}]
---
# The pods with which cert-manager proves the Ingress's host names.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: certificate-challenges
spec:
  podSelector: {matchLabels: {acme.cert-manager.io/http01-solver: "true"}}
  ingress:
    - from: [{namespaceSelector: {matchLabels: {sifang.io/ingress: "true"}}}]
