# The object of the first-verdict row.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: main
  namespace: monitoring
  labels: { team: platform }
spec:
  replicas: 2
  retention: 15d
  scrapeInterval: 30s
  serviceAccountName: prometheus
  serviceMonitorSelector:
    matchLabels: { team: platform }
  resources:
    requests: { cpu: 500m, memory: 2Gi }
  securityContext: { runAsNonRoot: true, runAsUser: 1000 }
  alerting:
    alertmanagers:
      - { namespace: monitoring, name: alertmanager, port: web }
  storage:
    volumeClaimTemplate:
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 50Gi }
