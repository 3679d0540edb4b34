parameters:
  admin_range: 192.0.2.0/24

parameter_defaults:
  image: debian-12
  public_network: public

resource_registry:
  Site::Network: parts/network.yaml
  Site::Host: parts/host.yaml
