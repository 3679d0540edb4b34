heat_template_version: 2021-04-16

parameters:
  name: {type: string}
  image: {type: string}
  network: {type: string}
  firewall: {type: string}
  public_network: {type: string}

resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: network}
      security_groups: [{get_param: firewall}]
  server:
    type: OS::Nova::Server
    properties:
      name: {get_param: name}
      image: {get_param: image}
      flavor: m1.small
      user_data_format: RAW
      user_data: {get_file: boot.sh}
      networks:
        - port: {get_resource: port}
  floating_ip:
    type: OS::Neutron::FloatingIP
    properties:
      floating_network: {get_param: public_network}
      port_id: {get_resource: port}

outputs:
  address:
    value: {get_attr: [floating_ip, floating_ip_address]}
