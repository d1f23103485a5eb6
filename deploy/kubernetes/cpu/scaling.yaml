# Needs KEDA. It keeps enough workers that neither queue holds over `streamLength` frames for each.
# That must stay under a worker's lanes times SKYSPOT_QUEUE_FRAMES_PER_LANE, where callers get 429.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: worker}
spec:
  scaleTargetRef: {name: worker}
  minReplicaCount: 1 # with none, gateways refuse frames, and the queue would never grow
  maxReplicaCount: 16
  triggers:
    - type: redis-streams
      metadata:
        address: redis.skyspot.svc.cluster.local:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: skyspot:frames:bulk
        streamLength: "16"
    - type: redis-streams
      metadata:
        address: redis.skyspot.svc.cluster.local:6379
        passwordFromEnv: REDIS_PASSWORD
        stream: skyspot:frames:live
        streamLength: "4" # a stream drops frames rather than queue more than this
