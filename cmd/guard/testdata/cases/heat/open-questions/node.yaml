heat_template_version: rocky
parameters:
  weight: {type: number, default: heavy}
outputs:
  weight: {value: {get_param: weight}}
