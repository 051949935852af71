about: >-
  Credentials for managed agents. Put a token in a vault, and give the vault's id to a session. The agent can then reach
  that MCP server or API, and neither a reply nor its sandbox ever has the secret.
example: |
  use openai_dialects::vaults::{InputVaultBearer, VaultCredentialRequest, VaultRequest};

  let vault = client.vaults().create(&VaultRequest::new().name("Tracker")).await?;
  let token = InputVaultBearer::new("the token", "https://tracker.example/mcp");
  client.vaults().credentials(&vault.id).create(&VaultCredentialRequest::new(token, "Bot account")).await?;

resources:
  vaults: Stores of credentials that an agent's session can use.
  vaults.credentials: The credentials in one vault. Their secrets can be written, but not read.

operations:
  createAgentsVaults: Makes an empty vault in the project.
  listAgentsVaults: Lists the project's vaults.
  retrieveAgentsVaults: Fetches a vault's name and labels.
  updateAgentsVaults: Renames an active vault, or changes its labels.
  deleteAgentsVaults: Removes a vault, with every credential in it.
  createAgentsVaultsCredentials: Stores a credential in the vault. No reply ever shows its secret.
  listAgentsVaultsCredentials: Lists the vault's credentials, without their secrets.
  retrieveAgentsVaultsCredentials: Fetches what a credential is for, without its secret.
  updateAgentsVaultsCredentials: Gives a credential a new secret, or new labels.
  deleteAgentsVaultsCredentials: Removes a credential from the vault.

parameters:
  metadata: Keeps only those that have all these labels, exactly.
  status: Keeps only those with this status, or with one of these. Unset, both active and archived ones are listed.

fields:
  access_token: The OAuth access token. No reply shows it.
  client_id: The OAuth client that asks for new tokens.
  client_secret: The OAuth client's secret. No reply shows it.
  data: The items on this page.
  expires_at: When the access token stops working, as an RFC 3339 time.
  id: Identifies it in later calls.
  mcp_server_url: The HTTPS address of the MCP server that it is for.
  name: A label for people, of up to 256 bytes.
  networking: The hosts for which the placeholder is exchanged for the secret.
  refresh: How a new access token is got.
  refresh_token: The token by which new access tokens are got. No reply shows it.
  resource: The resource's URI, where the token endpoint wants one.
  scope: The scopes to ask for, with spaces between them.
  secret_name: The variable in which the sandbox gets the placeholder.
  secret_value: The secret itself, on one line. Neither a reply nor the sandbox ever gets it.
  token: The bearer token. No reply shows it.
  token_endpoint: The HTTPS address at which a new token is asked for.
  token_endpoint_auth: How the client proves itself there.

types:
  VaultCredential:
    $: A stored credential, without its secret.
    auth: What it is for, and how it is used.
    updated_at: When it last changed, in Unix seconds.
    vault_id: The vault that has it.
  VaultCredentialAuth: What a stored credential is for, and how it is used.
  VaultVariable: A secret for a hosted sandbox. Code there has a placeholder, which a proxy exchanges in its HTTPS requests.
  VaultOauth: An OAuth grant for an MCP server, without its tokens.
  VaultOauthRefresh: How a stored OAuth grant is renewed.
  VaultBearer: A fixed bearer token for an MCP server, without the token.
  InputVaultCredentialAuth: A secret to store, and what it is for.
  InputVaultVariable: Stores a secret for a hosted sandbox, which gets only a placeholder to put in its HTTPS requests.
  InputVaultOauth: Stores an OAuth grant for an MCP server.
  InputVaultOauthRefresh: Lets the server renew an OAuth grant.
  InputVaultBearer: Stores a bearer token for an MCP server. It is never renewed.
  VaultRotation: A new secret for a credential, of the kind that it has.
  VaultVariableRotation: A new secret for a sandbox's variable, whose name and hosts stay.
  VaultOauthRotation:
    $: New tokens for an OAuth grant.
    expires_at: When the access token stops working, as an RFC 3339 time. A new token without it has no expiry.
  VaultOauthRotationRefresh: Changes to how an OAuth grant is renewed. What is unset stays.
  VaultBearerRotation: A new bearer token for an MCP server.
  VaultCredentialDeleted:
    $: Confirms that a credential was removed.
    id: Which one is gone.
  VaultCredentialList: One page of a vault's credentials.
  VaultCredentialNetworking: The hosts that may get a sandbox's secret. The environment must allow them too.
  VaultCredentialNetworkingLimited:
    $: Only some hosts get the secret.
    allowed_hosts: Up to 16 names or IPv4 addresses, with no scheme, port or wildcard.
  VaultCredentialNetworkingUnrestricted: Any host that the environment allows gets the secret. Its network access must be `restricted` to a list.
  VaultClientAuth: How a stored grant's OAuth client proves itself.
  VaultClientSecretBasic: The client's id and secret go in an HTTP Basic header.
  VaultClientSecretPost: The client's id and secret go in the request's body.
  VaultNoClientAuth: The OAuth client has no secret.
  InputVaultClientAuth: How an OAuth client is to prove itself.
  InputVaultClientSecretBasic: Has the client's id and secret sent in an HTTP Basic header.
  InputVaultClientSecretPost: Has the client's id and secret sent in the request's body.
  VaultClientAuthRotation: A new secret for an OAuth client.
  VaultClientSecretBasicRotation: A new secret for a client that uses HTTP Basic.
  VaultClientSecretPostRotation: A new secret for a client that sends it in the body.
  Vault:
    $: A set of credentials for MCP servers and hosted sandboxes.
    id: Give it to a session among its `vault_ids`.
  VaultDeleted:
    $: Confirms that a vault was removed.
    id: Which one is gone.
  VaultList: One page of the project's vaults.
  VaultStatus: Whether a vault or a credential is in use, or archived.
  VaultStatusFilter: One status or several, to which a list is held.
  VaultRequest: A vault to make.
  VaultCredentialRequest:
    $: A credential to store.
    auth: The secret, and what it is for.
  VaultUpdateRequest: Changes to a vault. What is unset stays as it is.
  VaultCredentialUpdateRequest:
    $: Changes to a credential. What is unset stays as it is.
    auth: Its new secret.
