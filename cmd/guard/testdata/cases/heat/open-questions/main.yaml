heat_template_version: rocky
parameters:
  stage: {type: string}
  groups: {type: comma_delimited_list}
conditions:
  live: {equals: [{get_param: stage}, live]}
resources:
  nodes:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def: {type: node.yaml}
  size_reader:
    type: OS::Heat::Value
    properties:
      value: {get_attr: [nodes, current_size]}
  may_not_read:
    type: OS::Heat::Value
    properties:
      value: {if: [live, {get_resource: absent}, {get_attr: [nodes, absent]}]}
  may_not_exist:
    type: OS::Heat::Value
    condition: live
    properties:
      value: {get_resource: absent}
  may_have_no_groups:
    type: OS::Nova::Server
    properties:
      security_groups: {get_param: groups}
      networks: [{port: front}]
