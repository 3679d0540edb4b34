heat_template_version: 2021-04-16
description: A pool of web servers on their own network, each with a public address.

parameters:
  web_count:
    type: number
    default: 2
    constraints:
      - range: {min: 1, max: 10}
  admin_range:
    type: string
    description: The addresses that may log in.

resources:
  network:
    type: Site::Network

  firewall:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        list_concat:
          - - {protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: {get_param: admin_range}}
          - repeat:
              for_each: {<port>: ["80", "443"]}
              template: {protocol: tcp, port_range_min: <port>, port_range_max: <port>}

  web:
    type: OS::Heat::ResourceGroup
    update_policy:
      rolling_update: {max_batch_size: 1, pause_time: 30}
    properties:
      count: {get_param: web_count}
      resource_def:
        type: Site::Host
        properties:
          name: web-%index%
          network: {get_attr: [network, id]}
          firewall: {get_resource: firewall}

outputs:
  addresses:
    value: {get_attr: [web, address]}
