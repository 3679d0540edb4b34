apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: guard}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/name: guard}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The pause before the stop, and four times --timeout for the last request.
      terminationGracePeriodSeconds: 130
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: guard}
      containers:
        - name: guard
          image: guard
          args:
            - serve
            - --listen=:8443
            - --config=/etc/guard/org.yaml
            - --service=/etc/guard/service.yaml
            - --key=/etc/guard-keys/signing.pem
            - --tls-cert=/etc/guard-tls/tls.crt
            - --tls-key=/etc/guard-tls/tls.key
            - --workers=2
            - --worker-memory=1024
          env:
            - {name: GUARD_CACHE, value: /var/cache/guard}
          ports:
            - {name: https, containerPort: 8443}
          # The limit lies above the workers' ceilings, so that guard stops a runaway before the kernel stops the pod.
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 4Gi}
          startupProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /readyz, port: https, scheme: HTTPS}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: https, scheme: HTTPS}
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # New connections keep coming until every node has heard that the pod is leaving.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: files, mountPath: /etc/guard, readOnly: true}
            - {name: keys, mountPath: /etc/guard-keys, readOnly: true}
            - {name: tls, mountPath: /etc/guard-tls, readOnly: true}
            - {name: cache, mountPath: /var/cache/guard}
      volumes:
        - {name: files, configMap: {name: guard}}
        - {name: keys, secret: {secretName: guard-keys}}
        - {name: tls, secret: {secretName: guard-tls}}
        - {name: cache, emptyDir: {sizeLimit: 512Mi}}
