# See docs/deploy.md for the two secrets that this needs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: orrery
resources: [nodes.yaml, network.yaml]

# Name the image that you built from deploy/Containerfile and pushed.
images:
  - name: orrery
    newName: orrery
    newTag: local

configMapGenerator:
  - name: orrery-settings
    literals:
      # Where players reach the service `orrery`. Those of a node that stops are sent there.
      - ORRERY_CLUSTER_GAME_ADDRESS=play.example.org:25565
