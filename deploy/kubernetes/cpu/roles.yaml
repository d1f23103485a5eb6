apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway}
spec:
  replicas: 2
  selector:
    matchLabels: {role: gateway}
  template:
    metadata:
      labels: {role: gateway}
    spec:
      containers:
        - name: skyspot
          image: skyspot
          args: [gateway]
          ports: [{name: http, containerPort: 8000}, {name: grpc, containerPort: 50051}]
          # Not /readyz: with no worker, a gateway still says why, and still serves the admin routes.
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          lifecycle:
            preStop: # time for the Service to stop sending it new connections
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 4Gi}
---
apiVersion: v1
kind: Service
metadata: {name: gateway}
spec:
  selector: {role: gateway}
  ports:
    - {name: http, port: 8000}
    - {name: grpc, port: 50051, appProtocol: kubernetes.io/h2c}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: gateway}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {role: gateway}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker}
spec:
  minReadySeconds: 30 # an update lets the new one load its model before the old one goes
  selector:
    matchLabels: {role: worker}
  template:
    metadata:
      labels: {role: worker}
    spec:
      containers:
        - name: skyspot
          image: skyspot
          args: [worker, --metrics-port, "9100"]
          ports: [{name: http, containerPort: 9100}]
          resources: # it runs one tile for each core of its limit
            requests: {cpu: "4", memory: 4Gi}
            limits: {cpu: "4", memory: 8Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ingest}
spec:
  selector:
    matchLabels: {role: ingest}
  template:
    metadata:
      labels: {role: ingest}
    spec:
      containers:
        - name: skyspot
          image: skyspot
          args: [ingest, --metrics-port, "9100"]
          ports: [{name: http, containerPort: 9100}]
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 4Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainer}
spec:
  selector:
    matchLabels: {role: trainer}
  template:
    metadata:
      labels: {role: trainer}
    spec:
      containers:
        - name: skyspot
          image: skyspot
          args: [trainer, --metrics-port, "9100"]
          ports: [{name: http, containerPort: 9100}]
          resources: # idle priority holds only within a container; between them, requests decide
            requests: {cpu: 100m, memory: 4Gi}
            limits: {cpu: "8", memory: 16Gi}
          volumeMounts: [{name: shm, mountPath: /dev/shm}]
      volumes:
        - {name: shm, emptyDir: {medium: Memory, sizeLimit: 8Gi}}
