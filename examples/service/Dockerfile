# From the repository's root: docker build -f examples/service/Dockerfile -t guard .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=development
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /guard ./cmd/guard

FROM scratch
# For bundles and HCP Terraform.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /guard /guard
USER 65532:65532
EXPOSE 8443
ENTRYPOINT ["/guard"]
