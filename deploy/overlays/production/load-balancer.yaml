# A cloud load balancer that sends straight to pods is no pod, so no label can let it in. These
# open only what the Ingress shows to everybody. Narrow them to your load balancer's subnets, or
# leave this file out if your Ingress controller runs in the cluster.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: load-balancer
spec:
  podSelector: {matchLabels: {app.kubernetes.io/part-of: sifang}}
  ingress:
    - ports: [{port: http}]
      from:
        - ipBlock: {cidr: 10.0.0.0/8}
        - ipBlock: {cidr: 172.16.0.0/12}
        - ipBlock: {cidr: 192.168.0.0/16}
        - ipBlock: {cidr: 100.64.0.0/10} # Alibaba Cloud
        - ipBlock: {cidr: 35.191.0.0/16} # Google Cloud
        - ipBlock: {cidr: 130.211.0.0/22} # Google Cloud
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: load-balancer-to-certificate-challenges
spec:
  podSelector: {matchLabels: {acme.cert-manager.io/http01-solver: "true"}}
  ingress:
    - ports: [{port: 8089}]
      from:
        - ipBlock: {cidr: 10.0.0.0/8}
        - ipBlock: {cidr: 172.16.0.0/12}
        - ipBlock: {cidr: 192.168.0.0/16}
        - ipBlock: {cidr: 100.64.0.0/10} # Alibaba Cloud
        - ipBlock: {cidr: 35.191.0.0/16} # Google Cloud
        - ipBlock: {cidr: 130.211.0.0/22} # Google Cloud
