apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml]
images:
  # Add the newName and newTag under which you pushed the image.
  - name: guard
configMapGenerator:
  - name: guard
    files: [files/org.yaml, files/service.yaml]
    # The name stays, so running pods reload an edit instead of being replaced.
    options: {disableNameSuffixHash: true}
