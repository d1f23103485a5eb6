# What the four roles share.
apiVersion: apps/v1
kind: Deployment
metadata: {name: every-role}
spec:
  template:
    metadata:
      labels: {app: skyspot}
    spec:
      automountServiceAccountToken: false
      # A Service named skyspot would add SKYSPOT_* variables, which are not settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: skyspot
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: {name: skyspot, key: redis-password}
            - name: SKYSPOT_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@redis:6379
            - name: SKYSPOT_API_KEYS
              valueFrom:
                secretKeyRef: {name: skyspot, key: api-keys}
            - name: SKYSPOT_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: {name: skyspot, key: admin-token}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: data}}
        - {name: tmp, emptyDir: {}}
