# Kubernetes skips fsGroup on most ReadWriteMany volumes, so this gives the folder to the roles' user.
# They restart until it has run. It is apart from them so that none of them ever runs as root.
apiVersion: batch/v1
kind: Job
metadata: {name: data-owner}
spec:
  backoffLimit: 2
  ttlSecondsAfterFinished: 600
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: chown
          image: busybox:1.37
          command: [chown, "10001:10001", /data]
          securityContext:
            runAsUser: 0
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            seccompProfile: {type: RuntimeDefault}
            capabilities: {drop: [ALL], add: [CHOWN]}
          volumeMounts: [{name: data, mountPath: /data}]
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: data}}
