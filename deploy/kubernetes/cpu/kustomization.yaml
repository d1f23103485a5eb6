apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: skyspot
resources: [data.yaml, data-owner.yaml, redis.yaml, roles.yaml, scaling.yaml]
patches:
  - path: every-role.yaml
    target: {kind: Deployment, name: gateway|worker|ingest|trainer}
configMapGenerator:
  - name: settings
    literals:
      - SKYSPOT_ALLOWED_SOURCES=
images:
  - {name: skyspot, newName: registry.example/skyspot, newTag: cpu}
