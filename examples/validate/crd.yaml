apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backups.storage.example.com
spec:
  group: storage.example.com
  scope: Namespaced
  names: { kind: Backup, plural: backups }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              required: [volume]
              properties:
                volume: { type: string, minLength: 1 }
                mode: { type: string, enum: [Full, Incremental], default: Full }
                every: { type: string, format: duration, default: 24h }
                keepFor: { type: string, format: duration, default: 168h }
              x-kubernetes-validations:
                - rule: self.keepFor >= self.every
                  message: a backup must be kept until the next one is made
                  fieldPath: .keepFor
