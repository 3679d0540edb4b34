apiVersion: v1
kind: Service
metadata:
  name: guard
spec:
  selector: {app.kubernetes.io/name: guard}
  ports:
    - {name: https, port: 443, targetPort: https}
