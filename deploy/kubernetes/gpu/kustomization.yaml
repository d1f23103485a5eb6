# The same, with a GPU for each worker and for the trainer.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../cpu]
patches:
  - target: {kind: Deployment, name: worker|trainer}
    patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: on-a-gpu}
      spec:
        # A surge would wait for ever for the GPU that the old pod holds.
        strategy:
          rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
        template:
          spec:
            tolerations: [{key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}]
            containers:
              - name: skyspot
                image: registry.example/skyspot:cuda
                env:
                  - {name: SKYSPOT_DEVICE, value: cuda}
                  - {name: SKYSPOT_WORKERS, value: "2"}
                  - {name: SKYSPOT_TRAIN_DEVICE, value: cuda}
                  - {name: SKYSPOT_TRAIN_GPU_SHARE, value: "1"}
                # Decoding and augmentation feed the GPU, and may use every idle core of its node.
                resources:
                  requests: {cpu: "6", memory: 8Gi}
                  limits: {nvidia.com/gpu: 1, cpu: null, memory: 16Gi}
  - target: {kind: ScaledObject}
    patch: |
      - {op: replace, path: /spec/triggers/0/metadata/streamLength, value: "64"}
      - {op: replace, path: /spec/triggers/1/metadata/streamLength, value: "16"}
