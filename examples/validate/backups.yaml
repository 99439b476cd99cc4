apiVersion: storage.example.com/v1
kind: Backup
metadata:
  name: orders
spec:
  volume: orders
  mode: Incremantal
---
apiVersion: storage.example.com/v1
kind: Backup
metadata:
  name: logs
spec:
  volume: logs
  keepFor: 12h
---
apiVersion: storage.example.com/v1
kind: Backup
metadata:
  name: users
spec:
  volume: users
