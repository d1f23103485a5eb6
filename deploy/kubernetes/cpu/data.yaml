# Every role mounts it. Its file system must support flock and hard links, as NFSv4 and CephFS do.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 200Gi}
