apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: sifang
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt
    # An import is up to 50 MB, and is answered only once all of it is stored. These are
    # ingress-nginx's names; another controller needs the same limits under its own.
    nginx.ingress.kubernetes.io/proxy-body-size: 64m
    nginx.ingress.kubernetes.io/proxy-read-timeout: "900"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "900"
spec:
  tls:
    - secretName: ingress-tls
      hosts:
        - orders.example.com
        - east.example.com
        - north.example.com
        - south.example.com
        - west.example.com
  rules:
    - host: orders.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: order-service, port: {name: http}}}}
    - host: east.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: warehouse-east, port: {name: http}}}}
    - host: north.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: warehouse-north, port: {name: http}}}}
    - host: south.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: warehouse-south, port: {name: http}}}}
    - host: west.example.com
      http:
        paths:
          - {path: /, pathType: Prefix, backend: {service: {name: warehouse-west, port: {name: http}}}}
