# Written by `cargo codegen update`, so that upstream's renamings change nothing. See docs/maintaining.md.
types:
  AgentCreateDefaultEnvironmentParam.OpenaiHosted:
    secret:
    - env
  AgentEnvironmentParam.OpenaiHosted:
    secret:
    - env
  AgentMcpTransportParam.Stdio:
    secret:
    - env
  CustomEndpointProvider:
    secret:
    - signing_secret
  LiveTransportIncomingWebhookEvent.data.sip_headers:
    secret:
    - value
  OrganizationWebhookEndpointWithSecret:
    secret:
    - signing_secret
  PromptCacheOptions:
    optional:
      ttl: false
  ResponseCreateStorageRoutingParam:
    secret:
    - routing_key
  VaultCredentialAuthCreateParam.EnvironmentVariable:
    secret:
    - secret_value
  VaultCredentialAuthCreateParam.McpOauth:
    secret:
    - access_token
  VaultCredentialAuthCreateParam.McpOauth.refresh:
    secret:
    - refresh_token
  VaultCredentialAuthCreateParam.StaticBearer:
    secret:
    - token
  VaultCredentialAuthRotateParam.EnvironmentVariable:
    secret:
    - secret_value
  VaultCredentialAuthRotateParam.McpOauth:
    secret:
    - access_token
  VaultCredentialAuthRotateParam.McpOauth.refresh:
    secret:
    - refresh_token
  VaultCredentialAuthRotateParam.StaticBearer:
    secret:
    - token
  WebhookEndpointWithSecret:
    secret:
    - signing_secret
  "createAgentsEnvironments:request.environment":
    secret:
    - env
  "createAgentsEnvironmentsTemplates:request":
    secret:
    - env
  "updateAgentsEnvironmentsTemplates:request":
    secret:
    - env
