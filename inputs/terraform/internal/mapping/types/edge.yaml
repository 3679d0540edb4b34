aws_lb:
  type: AWS::ElasticLoadBalancingV2::LoadBalancer
  attributes: {arn: Ref, dns_name: DNSName, zone_id: CanonicalHostedZoneID}
  arguments:
    load_balancer_type: Type
    internal: {to: Scheme, values: {true: internal, false: internet-facing}}
    subnet_mapping: SubnetMappings
    enable_deletion_protection: {to: LoadBalancerAttributes, key: deletion_protection.enabled}
    drop_invalid_header_fields: {to: LoadBalancerAttributes, key: routing.http.drop_invalid_header_fields.enabled}
    desync_mitigation_mode: {to: LoadBalancerAttributes, key: routing.http.desync_mitigation_mode}
    enable_http2: {to: LoadBalancerAttributes, key: routing.http2.enabled}
    enable_waf_fail_open: {to: LoadBalancerAttributes, key: waf.fail_open.enabled}
    enable_cross_zone_load_balancing: {to: LoadBalancerAttributes, key: load_balancing.cross_zone.enabled}
    idle_timeout: {to: LoadBalancerAttributes, key: idle_timeout.timeout_seconds}
    access_logs:
      to: .
      arguments:
        enabled: {to: LoadBalancerAttributes, key: access_logs.s3.enabled, default: false}
        bucket: {to: LoadBalancerAttributes, key: access_logs.s3.bucket}
        prefix: {to: LoadBalancerAttributes, key: access_logs.s3.prefix}

aws_alb:
  like: aws_lb

aws_lb_listener:
  type: AWS::ElasticLoadBalancingV2::Listener
  # The protocol defaults to HTTP, except on a gateway's listener, which has no port either.
  variants: [{when: port, use: aws_lb_listener/port}]
  attributes: {arn: Ref}
  arguments:
    alpn_policy: AlpnPolicy.0
    certificate_arn: Certificates.0.CertificateArn
    default_action:
      to: DefaultActions
      arguments:
        redirect: RedirectConfig
        fixed_response: FixedResponseConfig
        authenticate_cognito: AuthenticateCognitoConfig
        authenticate_oidc: AuthenticateOidcConfig
        forward: {to: ForwardConfig, arguments: {target_group: {to: TargetGroups, arguments: {arn: TargetGroupArn}}}}

aws_lb_listener/port:
  like: aws_lb_listener
  arguments: {protocol: {default: HTTP}}

aws_alb_listener:
  like: aws_lb_listener
  variants: [{when: port, use: aws_lb_listener/port}]

aws_elb:
  type: AWS::ElasticLoadBalancing::LoadBalancer
  attributes: {name: Ref, dns_name: DNSName}
  arguments:
    name: LoadBalancerName
    internal: {to: Scheme, values: {true: internal, false: internet-facing}}
    cross_zone_load_balancing: CrossZone
    listener:
      to: Listeners
      arguments: {lb_port: LoadBalancerPort, lb_protocol: Protocol}
    access_logs:
      to: AccessLoggingPolicy
      arguments: {enabled: {default: true}, bucket: S3BucketName, bucket_prefix: S3BucketPrefix, interval: EmitInterval}

aws_cloudfront_distribution:
  type: AWS::CloudFront::Distribution
  within: DistributionConfig
  arguments:
    tags: /Tags
    is_ipv6_enabled: IPV6Enabled
    logging_config: Logging
    custom_error_response: CustomErrorResponses
    ordered_cache_behavior: CacheBehaviors
    origin:
      to: Origins
      arguments:
        origin_id: Id
        custom_header: {to: OriginCustomHeaders, arguments: {name: HeaderName, value: HeaderValue}}
    viewer_certificate: {arguments: {cloudfront_default_certificate: CloudFrontDefaultCertificate}}

aws_api_gateway_method:
  type: AWS::ApiGateway::Method
  arguments: {authorization: AuthorizationType}

aws_api_gateway_stage:
  type: AWS::ApiGateway::Stage
  attributes: {stage_name: Ref}
  arguments: {access_log_settings: AccessLogSetting, xray_tracing_enabled: TracingEnabled}

aws_apigatewayv2_api:
  type: AWS::ApiGatewayV2::Api

aws_apigatewayv2_route:
  type: AWS::ApiGatewayV2::Route

aws_apigatewayv2_stage:
  type: AWS::ApiGatewayV2::Stage
  attributes: {name: Ref}
  arguments: {name: StageName, route_settings: ~}
