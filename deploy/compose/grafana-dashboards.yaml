apiVersion: 1
providers:
  - {name: Sifang, type: file, options: {path: /etc/sifang}}
