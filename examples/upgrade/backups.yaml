apiVersion: example.com/v1
kind: Backup
metadata:
  name: orders
spec:
  compression: gzip
  primary:
    url: https://store.example.com/orders
---
apiVersion: example.com/v1
kind: Backup
metadata:
  name: logs
spec:
  compression: lz4
  primary:
    url: http://store.example.com/logs
