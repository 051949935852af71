about: >-
  Runs an OpenAI organization: who belongs to it, what they may do, and what they use and spend. Users, groups and roles
  exist for the whole organization, and each project has its own members, keys and limits. These calls take an admin
  key, from `OPENAI_ADMIN_KEY` or the builder's `admin_key`, and never the ordinary API key.
example: |
  // Find the keys that nobody has used.
  let projects = client.admin().projects().list().items().into_vec().await?;
  for project in &projects {
      let keys = client.admin().projects().api_keys(&project.id).list().items().into_vec().await?;
      for key in keys.iter().filter(|key| key.last_used_at.is_none()) {
          println!("{}: {} ({})", project.id, key.name, key.redacted_value);
      }
  }

resources:
  admin: The organization's people, projects, keys, limits and usage. Every call needs an admin key.
  admin.api_keys: The admin keys, which authorize these calls. Keys for calling models are under `projects`.
  admin.audit_logs: The record of who did what in the organization, and when.
  admin.certificates: The certificates that the organization has uploaded, and which are active for all of it.
  admin.data_retention: The organization's policy on what OpenAI keeps of its data.
  admin.groups: Named sets of users, which get roles and project access together.
  admin.groups.roles: The organization-wide roles that one group holds.
  admin.groups.users: The members of one group.
  admin.invites: Emailed offers to join the organization.
  admin.projects: The parts of an organization, each with its own members, keys and limits.
  admin.projects.api_keys: The keys of one project, without their secrets. New ones are made under `service_accounts`.
  admin.projects.certificates: Which of the organization's certificates are active for one project.
  admin.projects.data_retention: One project's policy on what OpenAI keeps, which may follow the organization's.
  admin.projects.groups: The groups that have been let into one project.
  admin.projects.groups.roles: The roles that one group holds within one project.
  admin.projects.hosted_tool_permissions: Which of the tools that OpenAI runs, such as web search, one project may use.
  admin.projects.model_permissions: The list of models that one project is held to, or kept from.
  admin.projects.rate_limits: One project's caps on requests and tokens, model by model.
  admin.projects.roles: The roles defined for one project. They are handed out under its `users` and `groups`.
  admin.projects.service_accounts: Members of one project that are programs, so that a key need not belong to a person.
  admin.projects.service_accounts.api_keys: Makes keys for one service account. The project's `api_keys` lists them.
  admin.projects.spend_alerts: Emails that go out when one project's monthly spending reaches an amount.
  admin.projects.spend_limit: The hard cap on one project's monthly spending.
  admin.projects.users: The members of the organization who belong to one project.
  admin.projects.users.roles: The roles that one user holds within one project.
  admin.roles: The sets of permissions defined for the whole organization. They are handed out under `users` and `groups`.
  admin.spend_alerts: Emails that go out when the whole organization's monthly spending reaches an amount.
  admin.spend_limit: The hard cap on the whole organization's monthly spending.
  admin.usage: Reports of what the organization used and what that cost, in buckets of time.
  admin.users: The organization's members. New ones join through `invites`.
  admin.users.roles: The organization-wide roles that one user holds.
  admin.api_key_expiry_policy: The organization's limit on how long a new key may last.
  admin.api_key_settings: Which kinds of project key may be made in the organization.
  admin.external_keys: Encryption keys that you keep in your own cloud, and have registered here.
  admin.external_storage: Storage in your own cloud, in which a project's retained data is kept.
  admin.health: Alerts on the errors and the speed of the organization's requests.
  admin.health.alert_rules: The conditions under which the organization gets a health alert.
  admin.health.alerts: The health alerts that the organization's rules have raised.
  admin.projects.api_key_expiry_policy: One project's limit on how long a new key may last.
  admin.projects.health: Alerts on the errors and the speed of one project's requests.
  admin.projects.health.alert_rules: The conditions under which one project gets a health alert.
  admin.projects.health.alerts: The health alerts that one project's rules have raised.
  admin.projects.service_tier_settings: The service tiers that one project may use, and its default.
  admin.projects.text_watermarking: The models whose text is watermarked for one project.
  admin.service_tier_settings: The service tiers that the organization may use.
  admin.text_watermarking: The models whose text is watermarked, unless a project chooses for itself.
  admin.webhook_endpoints: The addresses to which the organization's events are posted.
  admin.webhook_endpoints.event_types: The kinds of event that an endpoint of the organization can ask for.
  admin.workload_identity_providers: The OIDC issuers whose tokens a workload can exchange for access, with no API key.
  admin.workload_identity_providers.federation_rules: Which of one provider's tokens may act as which service account.

operations:
  admin-api-keys-create: Makes an admin key. Only this reply shows its secret.
  admin-api-keys-delete: Revokes an admin key, named by its id and not by its secret.
  admin-api-keys-list: Lists the admin keys with their owners and last use, but not their secrets.
  admin-api-keys-get: Fetches an admin key's owner, expiry and last use. The secret comes masked.
  list-audit-logs:
    $: Lists what people and keys have done in the organization, such as logins and changes to settings.
    effective_at: Keeps only the events within these bounds, in Unix seconds.
    project_ids: Keeps only what happened within these projects.
    event_types: Keeps only these kinds of event. Those at the tenant's level also need `tenant_only`.
    actor_ids: Keeps only what these users, service accounts or keys did. A key goes by its tracking id.
    actor_emails: Keeps only what the users with these addresses did.
    resource_ids: Keeps only what was done to these things. A ChatGPT connector's id is the workspace's, then `__`, then its own.
    tenant_only: Switches to the tenant's events, such as `role.bound_to_resource`. `event_types` may then name no others.
  activateOrganizationCertificates: Turns on as many as 10 certificates for the whole organization, all or none. It is safe to repeat.
  uploadCertificate: Stores a PEM certificate, which stays inactive until you activate it. An organization may hold 50.
  deactivateOrganizationCertificates: Turns off as many as 10 certificates for the organization, all or none. It is safe to repeat.
  deleteCertificate: Deletes a certificate. Deactivate it first, both for the organization and in every project.
  listOrganizationCertificates: Lists every uploaded certificate, and whether each is active for the whole organization.
  getCertificate:
    $: Fetches a certificate, active or not. To learn which it is, use `list`.
    include: Asks for the PEM text too, with `content`.
  modifyCertificate: Renames a certificate. To change anything else, upload a new one.
  retrieve-organization-data-retention: Tells which retention policy the organization is under.
  update-organization-data-retention: Puts the organization under another retention policy.
  create-group: Makes a group from a name alone. Add its members with `users`.
  delete-group: Deletes a whole group. To take out one member, use `users`.
  list-groups:
    $: Lists the organization's groups, with those that an identity provider manages.
    after: Resumes from the previous page's `next`.
    order: Which way the groups are sorted.
  retrieve-group: Fetches a group's name, and whether SCIM manages it. Its members are under `users`.
  assign-group-role: Gives the group a role that holds across the organization.
  unassign-group-role: Takes an organization-wide role from the group. The role itself remains.
  list-group-role-assignments:
    $: Lists the group's organization-wide roles, with the permissions of each.
    after: Resumes from the previous page's `next`.
    order: Which way the roles are sorted.
  retrieve-group-role: Fetches one of the group's organization-wide roles, by the role's id.
  update-group: Renames a group.
  add-group-user: Puts one user in the group, by their id.
  remove-group-user: Takes a user out of the group, but not out of the organization.
  list-group-users:
    $: Lists the group's members, with their names and email addresses.
    after: Resumes from the previous page's `next`.
    order: Which way the members are sorted.
  retrieve-group-user: Fetches one member of the group, in more detail than `list` gives.
  inviteUser: Emails someone an offer to join the organization. They have no access until they accept.
  delete-invite: Withdraws an invite. That fails once it has been accepted.
  list-invites: Lists the organization's invites, and whether each is pending, accepted or expired.
  retrieve-invite: Fetches an invite, to see whether it has been accepted.
  delete-project-api-key: Revokes a user's key to the project. A service account's key is refused.
  list-project-api-keys:
    $: Lists the project's keys with their owners and last use, but not their secrets.
    owner_project_access: Picks keys by whether their owner can still reach the project. Unset, some enabled keys may be left out; `any` shows all.
    status: Keeps the keys that work, those that are expired, disabled or revoked, or both.
  retrieve-project-api-key:
    $: Fetches a project key's owner and last use. The secret comes masked.
    include_disabled: Finds a key even if it is disabled or revoked.
  archive-project: Retires a project, which can then be neither used nor changed. There is no call to delete one.
  activateProjectCertificates: Turns on as many as 10 uploaded certificates for this project, all or none. It is safe to repeat.
  deactivateProjectCertificates: Turns off as many as 10 certificates for this project, all or none. It is safe to repeat.
  listProjectCertificates: Lists the project's certificates, and whether each is active in it.
  create-project: Makes a project. It can later be archived, but never deleted.
  retrieve-project-data-retention: Tells which retention policy the project is under, or that it follows the organization's.
  update-project-data-retention: Gives the project a retention policy of its own, or returns it to the organization's.
  add-project-group: Lets a group into the project, with one project role.
  remove-project-group: Shuts a group out of the project. The group itself remains.
  list-project-groups:
    $: Lists the groups that were let into the project, and when each was.
    after: Resumes from the previous page's `next`.
    order: Which way the groups are sorted.
  retrieve-project-group:
    $: Fetches the record of one group's access to the project.
    group_type: Which kind of group the id names. Set it to look up a `tenant_group`.
  assign-project-group-role: Gives the group a role that holds only in this project.
  unassign-project-group-role: Takes one of its roles in this project from the group. The role itself remains.
  list-project-group-role-assignments:
    $: Lists the group's roles in this project, with the permissions of each.
    after: Resumes from the previous page's `next`.
    order: Which way the roles are sorted.
  retrieve-project-group-role: Fetches one of the group's roles in this project, by the role's id.
  retrieve-project-hosted-tool-permissions: Tells for each hosted tool whether the project may use it.
  update-project-hosted-tool-permissions: Allows or forbids the tools that the request names, and returns the state of all five.
  list-projects:
    $: Lists the organization's projects, leaving out the archived ones unless asked.
    include_archived: Lists the archived projects as well as the active ones.
  delete-project-model-permissions: Removes the project's list of allowed or denied models.
  retrieve-project-model-permissions: Fetches the project's list of models, and whether it allows or denies them.
  update-project-model-permissions: Sets the list of models that the project is held to, or kept from.
  list-project-rate-limits: Lists the project's caps, with one entry for each model.
  update-project-rate-limits: Changes the project's caps for one model. It takes an entry's id from `list`, not the model's name.
  retrieve-project: Fetches a project's name and residency, and whether it is archived.
  create-project-role: Defines a role of your own for this project. Nobody holds it until it is assigned.
  delete-project-role: Deletes a role that you defined for this project.
  list-project-roles:
    $: Lists the roles that can be held in this project, with the permissions of each.
    after: Resumes from the previous page's `next`.
    order: Which way the roles are sorted.
  retrieve-project-role: Fetches one of the project's roles, with the permissions that it grants.
  update-project-role: Changes the name, the description or the permissions of a project's role.
  CreateanAPIkeyforaserviceaccount: Makes a key for the service account. Save its secret, since later calls show it masked.
  create-project-service-account: Makes a service account and, unless told not to, a first key whose secret is in the reply.
  delete-project-service-account: Deletes a service account. That fails in an archived project, which has none.
  list-project-service-accounts: Lists the project's service accounts with their roles, but not their keys.
  retrieve-project-service-account: Fetches a service account's name and role. Its keys are not included.
  update-project-service-account: Renames a service account, or changes its role in the project.
  create-project-spend-alert: Sets up an email for when the project's spending in a month reaches an amount.
  delete-project-spend-alert: Removes one of the project's alerts, so that it sends no more email.
  list-project-spend-alerts:
    $: Lists the project's alerts with their amounts and recipients, by default 20 to a page.
    order: Which way the alerts are sorted.
  retrieve-project-spend-alert: Fetches the amount and the recipients of one of the project's alerts.
  update-project-spend-alert: Changes one of the project's alerts. Send all of its settings, even those that stay.
  Deleteprojectspendlimit: Lifts the project's cap on spending. The organization's cap is a separate setting.
  Getprojectspendlimit: Fetches the project's cap on spending, and whether it is being enforced now.
  Updateprojectspendlimit: Caps the project's monthly spending, in place of any cap that it had.
  modify-project: Renames a project, or changes its external key. An archived one cannot be changed.
  create-project-user: Lets a member of the organization into the project. Anyone else needs an invite first.
  delete-project-user: Takes a user out of the project, but not the organization. That fails in an archived project.
  list-project-users: Lists the project's users, and whether each is an owner or a member.
  retrieve-project-user: Fetches one user's role in the project, and when they joined it.
  assign-project-user-role: Gives the user a role that holds only in this project.
  unassign-project-user-role: Takes one of their roles in this project from the user. The role itself remains.
  list-project-user-role-assignments:
    $: Lists the user's roles in this project, with the permissions of each.
    after: Resumes from the previous page's `next`.
    order: Which way the roles are sorted.
  retrieve-project-user-role: Fetches one of the user's roles in this project, by the role's id.
  modify-project-user: Makes a user an owner or a plain member of the project.
  create-role: Defines an organization-wide role of your own. Nobody holds it until it is assigned.
  delete-role: Deletes an organization-wide role that you defined.
  list-roles:
    $: Lists the roles that can be held across the organization, with the permissions of each.
    after: Resumes from the previous page's `next`.
    order: Which way the roles are sorted.
  retrieve-role: Fetches an organization-wide role, with the permissions that it grants.
  update-role: Changes the name, the description or the permissions of an organization-wide role.
  create-organization-spend-alert: Sets up an email for when the organization's spending in a month reaches an amount.
  delete-organization-spend-alert: Removes one of the organization's alerts, so that it sends no more email.
  list-organization-spend-alerts:
    $: Lists the alerts on the whole organization's spending, by default 20 to a page.
    order: Which way the alerts are sorted.
  retrieve-organization-spend-alert: Fetches the amount and the recipients of one of the organization's alerts.
  update-organization-spend-alert: Changes one of the organization's alerts. Send all of its settings, even those that stay.
  Deleteorganizationspendlimit: Lifts the organization's cap on spending. Each project's cap is a separate setting.
  Getorganizationspendlimit: Fetches the organization's cap on spending, and whether it is being enforced now.
  Updateorganizationspendlimit: Caps the organization's monthly spending, in place of any cap that it had.
  usage-audio-speeches:
    $: Reports how many characters were turned into speech, and in how many requests.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-audio-transcriptions:
    $: Reports how many seconds of audio were transcribed, and in how many requests.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-code-interpreter-sessions:
    $: Reports how many sessions the code interpreter tool ran.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-completions:
    $: Reports the tokens that models read and wrote, split by text, audio and image, and by use of the cache.
    batch: Counts only batch jobs if true, and only the rest if false. Unset, both are counted.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
    api_source: Counts only what came through managed agents, or only the rest.
  usage-costs:
    $: Reports what the organization spent, day by day, in money rather than tokens.
    bucket_width: How much time each bucket covers. Costs come only by the day.
    limit: How many days are on one page, from 1 to 180.
    api_source: Counts only what came through managed agents, or only the rest.
    line_items: Counts only the line items with exactly these names.
    model_families: Counts only the models that are billed under these families.
  usage-embeddings:
    $: Reports how many tokens were embedded, and in how many requests.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-file-search-calls:
    $: Reports how often the file search tool was called.
    vector_store_ids: Counts only the searches of these stores.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-images:
    $: Reports how many images were generated, edited or varied.
    sources: Counts only the images that were made in these ways.
    sizes: Counts only the images of these dimensions, in pixels.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-moderations:
    $: Reports how many tokens were checked by moderation, and in how many requests.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-vector-stores:
    $: Reports how many bytes the vector stores took up.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  usage-web-search-calls:
    $: Reports how often the web search tool was called.
    context_levels: Counts only the searches that were made with these context sizes.
    limit: How many buckets are on one page. Unset, that is 7 days, 24 hours or 60 minutes; the most is 31, 168 or 1440.
  delete-user: Takes a user out of the whole organization. To remove them from one project, use that project's `users`.
  list-users:
    $: Lists the organization's members, and whether each is an owner or a reader.
    emails: Keeps only the users with these addresses, which is how to find someone's id.
  retrieve-user: Fetches one member by id. To look one up by email address, use `list`.
  assign-user-role: Gives the user a role that holds across the organization.
  unassign-user-role: Takes an organization-wide role from the user. The role itself remains.
  list-user-role-assignments:
    $: Lists the user's organization-wide roles, with the permissions of each.
    after: Resumes from the previous page's `next`.
    order: Which way the roles are sorted.
  retrieve-user-role: Fetches one of the user's organization-wide roles, by the role's id.
  modify-user: Changes a member's role in the organization, or the notes on their profile.
  retrieveOrganization: Fetches the organization that the admin key belongs to.
  updateOrganization: Changes the details of the organization that the admin key belongs to.
  decisionsOrganizationUsage:
    $: Reports the use of decisions, in buckets of time.
    batch: Counts only batch jobs if true, and only the rest if false.
    limit: How many buckets one page holds.
  createOrganizationExternalKeys: Registers an encryption key that your own cloud holds.
  listOrganizationExternalKeys:
    $: Lists the registered external keys.
    purpose: Keeps only the keys that are meant for this.
  retrieveOrganizationExternalKeys: Fetches an external key's registration.
  deleteOrganizationExternalKeys: Removes an external key's registration.
  validateOrganizationExternalKeys: Has the server check a registered external key.
  createOrganizationWorkloadIdentityProviders: Registers an OIDC issuer, so that its tokens can stand in for a service account's key.
  listOrganizationWorkloadIdentityProviders: Lists the organization's OIDC providers.
  retrieveOrganizationWorkloadIdentityProviders: Fetches a provider's issuer, audience and keys.
  updateOrganizationWorkloadIdentityProviders: Changes the fields of a provider that you set.
  deleteOrganizationWorkloadIdentityProviders: Removes a provider. Its federation rules must be gone before it.
  createOrganizationWorkloadIdentityProvidersFederationRules: Lets tokens with certain attributes act as one of a project's service accounts.
  listOrganizationWorkloadIdentityProvidersFederationRules:
    $: Lists the provider's rules.
    service_account_id: Keeps only the rules that lead to this service account.
  retrieveOrganizationWorkloadIdentityProvidersFederationRules: Fetches what a rule matches, and what it grants.
  updateOrganizationWorkloadIdentityProvidersFederationRules: Changes what a rule matches or grants, or turns it on or off.
  deleteOrganizationWorkloadIdentityProvidersFederationRules: Removes one of the provider's rules.
  createOrganizationExternalStorage: Connects storage in your own cloud to a project.
  listOrganizationExternalStorage:
    $: Lists the storage that has been connected.
    project_id: Keeps only this project's storage.
  retrieveOrganizationExternalStorage: Fetches where a connected storage is, and its status.
  deleteOrganizationExternalStorage: Disconnects a storage, and leaves its contents alone. A project that loses its last one goes back to the organization's retention.
  validateOrganizationExternalStorage: Has the server check a connected storage.
  updateOrganizationProjectsApiKeys: Changes a project key's scopes, expiry or monthly spend limit. Set at least one of them.
  retrieveOrganizationProjectsServiceTierSettings: Fetches the tiers that the project may use, and its default.
  updateOrganizationProjectsServiceTierSettings: Changes the project's default tier, its allowed tiers, or both in one step.
  retrieveOrganizationProjectsHealthAlerts: Fetches one of the project's health alerts.
  createOrganizationProjectsHealthAlertRules: Makes a rule that watches this project's requests.
  listOrganizationProjectsHealthAlertRules:
    $: Lists the project's rules. An empty page may not be the last.
    enabled: Keeps only the rules that are on, or only those that are off.
    type: Keeps only the rules of this kind.
    page: Resumes from the previous reply's `next`.
  retrieveOrganizationProjectsHealthAlertRules: Fetches one of the project's rules, with its version.
  updateOrganizationProjectsHealthAlertRules: Changes the fields that you set, if the rule still has the version that you name.
  deleteOrganizationProjectsHealthAlertRules:
    $: Removes one of the project's rules.
    expected_version: The version that the rule must still have.
  retrieveOrganizationProjectsTextWatermarking: Fetches the models that are watermarked for the project. It fails with 403 unless the organization has watermarking.
  updateOrganizationProjectsTextWatermarking: Replaces the project's list of watermarked models, or has it follow the organization's again.
  retrieveOrganizationProjectsApiKeyExpiryPolicy: Fetches the project's own limit, and the one in force, which is the shorter of that and the organization's.
  retrieveOrganizationHealthAlerts: Fetches what a rule saw when it fired or recovered. That is kept for 30 days.
  createOrganizationHealthAlertRules: Makes a rule that watches the organization's requests.
  listOrganizationHealthAlertRules:
    $: Lists the organization's rules. An empty page may not be the last.
    enabled: Keeps only the rules that are on, or only those that are off.
    type: Keeps only the rules of this kind.
    page: Resumes from the previous reply's `next`.
  retrieveOrganizationHealthAlertRules: Fetches one of the organization's rules, with its version.
  updateOrganizationHealthAlertRules: Changes the fields that you set, if the rule still has the version that you name.
  deleteOrganizationHealthAlertRules:
    $: Removes one of the organization's rules.
    expected_version: The version that the rule must still have.
  retrieveOrganizationServiceTierSettings: Fetches the tiers that the organization may use.
  updateOrganizationServiceTierSettings: Sets the tiers that the organization's requests may use.
  retrieveOrganizationApiKeySettings: Fetches which kinds of project key may be made.
  updateOrganizationApiKeySettings: Allows or forbids new project keys of the kinds that you name.
  retrieveOrganizationTextWatermarking: Fetches the models that are watermarked by default. It fails with 403 unless the organization has watermarking.
  updateOrganizationTextWatermarking: Replaces the list of models that are watermarked by default.
  retrieveOrganizationApiKeyExpiryPolicy: Fetches the longest that a new key may last. A project can set a shorter limit.
  createOrganizationWebhooks: Registers an address for the organization's events. Only this reply shows the signing secret, so rotate it if the reply is lost.
  listOrganizationWebhooks: Lists the organization's endpoints in the order of their creation.
  retrieveOrganizationWebhooks: Fetches an endpoint's address and the events that it gets.
  updateOrganizationWebhooks: Changes an endpoint's name, address or events.
  deleteOrganizationWebhooks: Removes an endpoint, so that nothing more is posted to it.
  rotateOrganizationWebhooksSecret: Gives an endpoint a new signing secret, which the reply shows.
  testOrganizationWebhooks: Has the server post a sample event to the endpoint, and tells how that answered.
  listOrganizationWebhooksEventTypes: Lists the kinds of event that the organization can subscribe to.

parameters:
  start_time: Where the report begins, in Unix seconds. That second is counted.
  end_time: Where the report stops, in Unix seconds. That second is not counted.
  bucket_width: Whether each bucket sums a minute, an hour or a day.
  project_ids: Counts only what these projects used.
  user_ids: Counts only what these users used.
  api_key_ids: Counts only the requests made with these keys, named by id and not by secret.
  models: Counts only the requests to these models.
  group_by: Splits each bucket into one result for each combination of these. A result names only what it was grouped by.
  page: Resumes from the previous reply's `next_page`.

fields:
  next: Pass it as `after` to get the following page. Absent on the last.
  redacted_value: The secret with most of it masked, enough to recognize the key but not to use it.
  last_used_at: When the key last made a request, in Unix seconds. Absent if no use is on record.
  valid_at: The start of the certificate's validity, in Unix seconds.
  predefined_role: True for a role that OpenAI supplies, and false for one of your own.
  max_requests_per_1_minute: How many requests the project may send to this model in a minute.
  max_tokens_per_1_minute: How many tokens the project may use with this model in a minute.
  max_images_per_1_minute: How many images the project is allowed in a minute. Only some models have this cap.
  max_audio_megabytes_per_1_minute: How many megabytes of audio the project is allowed in a minute. Only some models have this cap.
  max_requests_per_1_day: How many requests the project may send to this model in a day. Only some models have this cap.
  batch_1_day_max_input_tokens: How many input tokens the project's batches may hold in a day. Only some models have this cap.
  currency: What `threshold_amount` is counted in. Only `USD` is offered.
  interval: The period over which spending is added up. Only `month` is offered.
  notification_channel: Who is emailed when spending reaches the amount.
  enforcement: Whether the cap is holding back spending at this moment.
  num_model_requests: How many requests to a model these totals come from.

types:
  AdminApiKeyRequest:
    $: Asks for a new admin key.
    name: A label by which to recognize the key in lists, where its secret is masked.
    expires_in_seconds: How long the key works, up to a year. Unset, it never expires.
  AdminApiKeyCreated:
    $: A new admin key, with the secret that is shown only this once.
    $like: AdminApiKey
    value: The secret, which a client takes as its `admin_key`. Save it, for no later call shows it.
  AdminApiKeyOwner:
    $: The user to whom an admin key belongs.
    type: The kind of owner, documented as always `user`.
    object: The kind of record, documented as always `organization.user`.
    id: Pass it to `admin().users().retrieve` for the owner's email address.
    name: What the owner is called, as opposed to the key's own label.
    created_at: When the user was created, not the key, in Unix seconds.
    role: Their standing in the organization, documented as always `owner`.
  AdminApiKeyDeleted:
    $: Confirms that an admin key was revoked.
    id: Which key no longer works.
  AdminApiKeyListOrder: Whether admin keys are listed from the oldest or from the newest.
  AdminApiKeyList:
    $: One page of the organization's admin keys.
    data: This page's keys, with their secrets masked.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  AdminApiKey:
    $: A key that may administer the organization, without its secret.
    id: Pass it to `admin().api_keys().delete` to revoke the key. It is not the secret.
    name: The label that the key was given when it was made.
    expires_at: When the key stops working, in Unix seconds. Absent if it never does.
    owner: The user to whom the key belongs, who is an owner of the organization.
  AuditLogListEffectiveAt:
    $: A span of time to which a listing of the audit log is held.
    gt: Keeps the events after this Unix second.
    gte: Keeps the events at or after this Unix second.
    lt: Keeps the events before this Unix second.
    lte: Keeps the events at or before this Unix second.
  AuditLogEventType:
    $: What kind of action an entry of the audit log records. Not every kind has a field of details in `AuditLog`.
    checkpoint.permission.created: A project was given access to a fine-tuned checkpoint.
    checkpoint.permission.deleted: A project lost its access to a fine-tuned checkpoint.
    role.assignment.created: A user or a group was given a role.
    role.assignment.deleted: A user or a group lost a role.
    role.bound_to_resource: A role got permissions on a resource, such as a ChatGPT connector. Listed only with `tenant_only`.
    role.unbound_from_resource: A role lost permissions on a resource. Listed only with `tenant_only`.
    scim.enabled: An identity provider may now manage users and groups.
    scim.disabled: An identity provider may no longer manage users and groups.
  AuditLogList:
    $: One page of the organization's audit log.
    data: This page's entries, one for each action that passed the filters.
  AuditLog:
    $: One recorded action in the organization. Its details are in the field that is named like its `type`.
    id: Marks this entry's place in the log, for `after` and `before`. It is not the id of what was changed.
    type: What happened, which also tells which field of details to read.
    effective_at: When it happened, in Unix seconds. The list can be filtered by it.
    project: The project in which it happened, if any. Whatever an admin key does is put down to the default project.
    actor: Who did it, either in a logged-in session or with a key.
    api_key.created: Present when a key was made, with its tracking id and its scopes.
    api_key.updated: Present when a key was changed, with the scopes that were asked for.
    api_key.deleted: Present when a key was revoked, with only its tracking id.
    checkpoint.permission.created: Present when a fine-tuned checkpoint was shared with a project, and names both.
    checkpoint.permission.deleted: Present when a checkpoint stopped being shared, and names only the permission.
    external_key.registered: Present when an external key was set up, with its configuration.
    external_key.removed: Present when an external key was taken away, with only its id.
    group.created: Present when a group was made, with its id and its name.
    group.updated: Present when a group was changed, with its new name.
    group.deleted: Present when a group was removed, with its id but not its name.
    scim.enabled: Present when SCIM provisioning was turned on, and says for what.
    scim.disabled: Present when SCIM provisioning was turned off, and says for what.
    invite.sent: Present when someone was invited, with their address and the role on offer.
    invite.accepted: Present when someone took up an invite, with only the invite's id.
    invite.deleted: Present when an invite was withdrawn, with only its id.
    ip_allowlist.created: Present when a list of allowed addresses was made, with its name and its ranges.
    ip_allowlist.updated: Present when a list of allowed addresses was edited, with the ranges that it then held.
    ip_allowlist.deleted: Present when a list of allowed addresses was removed, with the ranges that it had held.
    ip_allowlist.config.activated: Present when lists of allowed addresses were put in force, and names them.
    ip_allowlist.config.deactivated: Present when lists of allowed addresses were suspended, and names them.
    login.succeeded: Marks a login, and holds no details. See `actor` for who it was.
    login.failed: Present when a login did not work, with the error.
    logout.succeeded: Marks a logout, and holds no details. See `actor` for who it was.
    logout.failed: Present when a logout did not work, with the error.
    organization.updated: Present when the organization's settings were changed, with the new values.
    project.created: Present when a project was made, with its id and its names.
    project.updated: Present when a project was changed, with its new title.
    project.archived: Present when a project was retired, with only its id.
    project.deleted: Present when a project was removed, with only its id.
    rate_limit.updated: Present when a rate limit was changed, with the caps that were asked for.
    rate_limit.deleted: Present when a rate limit was removed, with its id but not its caps.
    role.created: Present when a role was defined, with its permissions and where it applies.
    role.updated: Present when a role was edited, with the permissions that it gained and lost.
    role.deleted: Present when a role was removed, with only its id.
    role.assignment.created: Present when a user or a group was given a role, and says who and where.
    role.assignment.deleted: Present when a user or a group lost a role, and says who and where.
    role.bound_to_resource: Present when a role got permissions on a resource. Such entries are listed only with `tenant_only`.
    role.unbound_from_resource: Present when a role lost permissions on a resource. Such entries are listed only with `tenant_only`.
    service_account.created: Present when a service account was made, with the role that it got.
    service_account.updated: Present when a service account was changed, with its new role.
    service_account.deleted: Present when a service account was removed, with only its id.
    workload_identity_provider.created: Present when a provider of workload identities was added, with its settings.
    workload_identity_provider.updated: Present when a provider of workload identities was edited, with the changes.
    workload_identity_provider.deleted: Present when a provider of workload identities was removed, with its id and its name.
    workload_identity_provider_mapping.created: Present when a provider's identities were tied to a service account, with the settings.
    workload_identity_provider_mapping.updated: Present when a provider's tie to a service account was edited, with the changes.
    workload_identity_provider_mapping.deleted: Present when a provider's tie to a service account was cut, and names both ends.
    user.added: Present when a user was let in, with the role that they got.
    user.updated: Present when a user was changed, with their new role.
    user.deleted: Present when a user was removed, with their id but not their address.
    certificate.created: Present when a certificate was uploaded, with its id and its name.
    certificate.updated: Present when a certificate was renamed, with its id and its name.
    certificate.deleted: Present when a certificate was removed, with its PEM text.
    certificates.activated: Present when certificates were turned on, and names each.
    certificates.deactivated: Present when certificates were turned off, and names each.
    external_storage.registered: The details, if storage was connected.
    external_storage.removed: The details, if storage was disconnected.
  AuditLogProject:
    $: The project in which a logged action took place.
    id: Pass it in the list's `project_ids` to see what else happened there.
    name: The project's title, to show in place of its id.
  AuditLogActor:
    $: Who performed a logged action, in a session or with a key.
    type: Tells which of `session` and `api_key` to read.
    session: The user and their IP address, if they acted while logged in.
    api_key: The key and its owner, if the action was made with one.
  AuditLogActorType:
    $: How the author of a logged action proved who they were.
    session: A user who was logged in.
    api_key: A request that carried a key.
  AuditLogActorSession:
    $: The login under which a logged action was made.
    user: Who was logged in, by id and email address.
    ip_address: Where on the network the request came from.
  AuditLogActorUser:
    $: The person behind a logged action, or behind the key that made it.
    id: Pass it in the list's `actor_ids` to see what else they did.
    email: Their address, which the list's `actor_emails` filters by.
  AuditLogActorApiKey:
    $: The key with which a logged action was made.
    id: The key's tracking id, not its secret. The list's `actor_ids` takes it.
    type: Tells which of `user` and `service_account` to read.
    user: The key's owner, if that is a person.
    service_account: The key's owner, if that is a service account.
  AuditLogActorApiKeyType: Whether the key behind a logged action belongs to a person or to a service account.
  AuditLogActorServiceAccount:
    $: The service account whose key made a logged action.
    id: Pass it in the list's `actor_ids` to see what else the account did.
  AuditLogApiKeyCreated:
    $: The audit log's record of a new API key.
    id: The key's tracking id, not its secret. Pass it in the list's `actor_ids` to see what the key did.
    data: The scopes that the key started with.
  AuditLogApiKeyCreatedData:
    $: What an API key was made with, as the audit log has it.
    scopes: What the key was allowed to do, as dotted permission names.
  AuditLogApiKeyUpdated:
    $: The audit log's record of a change to an API key.
    $like: AuditLogApiKeyCreated
    changes_requested: The scopes that were asked for. The earlier ones are not recorded here.
  AuditLogApiKeyChanges:
    $: What was to change in an API key, as the audit log has it.
    scopes: What the key was to be allowed from then on, as dotted permission names.
    expires_in_seconds: How long the key was to work, from the time of the change.
  AuditLogApiKeyDeleted:
    $: The audit log's record of a revoked API key.
    $like: AuditLogApiKeyCreated
  AuditLogCheckpointPermissionCreated:
    $: The audit log's record of a fine-tuned checkpoint being shared with a project.
    id: Names the permission, not the checkpoint. The entry for its removal carries the same id.
    data: Which checkpoint was shared, and with which project.
  AuditLogCheckpointPermissionCreatedData:
    $: The checkpoint and the project that a logged permission joins.
    project_id: The project that may now use the checkpoint.
    fine_tuned_model_checkpoint: Which checkpoint was shared, by its id.
  AuditLogCheckpointPermissionDeleted:
    $: The audit log's record of a project losing access to a fine-tuned checkpoint.
    id: Names the permission. The entry for its creation tells the checkpoint and the project.
  AuditLogExternalKeyRegistered:
    $: The audit log's record of an external key being set up.
    id: Names the key's configuration. The entry for its removal carries the same id.
    data: How the key was configured, as JSON of no documented shape.
  AuditLogExternalKeyRemoved:
    $: The audit log's record of an external key being taken away.
    id: Names the configuration, whose settings are in the entry for its registration.
  AuditLogGroupCreated:
    $: The audit log's record of a new group.
    id: Pass it to `admin().groups().retrieve` to see the group as it is now.
    data: The name that the group started with.
  AuditLogGroupCreatedData:
    $: What a group was made with, as the audit log has it.
    group_name: What the group was called at first. It may have been renamed since.
  AuditLogGroupUpdated:
    $: The audit log's record of a change to a group.
    $like: AuditLogGroupCreated
    changes_requested: The name that was asked for. The earlier one is not recorded here.
  AuditLogGroupChanges:
    $: What was to change in a group, as the audit log has it.
    group_name: What the group was renamed to.
  AuditLogGroupDeleted:
    $: The audit log's record of a removed group.
    id: Which group is gone. Pass it in the list's `resource_ids` to find its earlier entries.
  AuditLogScimEnabled:
    $: The audit log's record of SCIM provisioning being turned on.
    id: Identifies what SCIM was turned on for. The API does not say what kind of thing that is.
  AuditLogScimDisabled:
    $: The audit log's record of SCIM provisioning being turned off.
    id: Identifies what SCIM was turned off for. The API does not say what kind of thing that is.
  AuditLogInviteSent:
    $: The audit log's record of someone being invited to the organization.
    id: Pass it to `admin().invites().retrieve` to see whether the invite was accepted.
    data: Who was invited, and in what role.
  AuditLogInviteSentData:
    $: What an invite offered and to whom, as the audit log has it.
    email: Where the invite was sent.
    role: What they would become on accepting, `owner` or `member`.
  AuditLogInviteAccepted:
    $: The audit log's record of an invite being taken up.
    id: Names the invite, not the user. The entry for its sending has the address and the role.
  AuditLogInviteDeleted:
    $: The audit log's record of an invite being withdrawn.
    $like: AuditLogInviteAccepted
  AuditLogIpAllowlistCreated:
    $: The audit log's record of a new list of allowed IP addresses.
    id: Names the allowlist. Pass it in `resource_ids` to find the log's other entries about it.
    name: What the allowlist was called at the time.
    allowed_ips: What it started with, as single addresses or CIDR ranges.
  AuditLogIpAllowlistUpdated:
    $: The audit log's record of a change to a list of allowed IP addresses.
    $like: AuditLogIpAllowlistCreated
    allowed_ips: The addresses and CIDR ranges that it held after the change.
  AuditLogIpAllowlistDeleted:
    $: The audit log's record of a removed list of allowed IP addresses.
    $like: AuditLogIpAllowlistCreated
    allowed_ips: The addresses and CIDR ranges that it held when it was removed.
  AuditLogIpAllowlistConfigActivated:
    $: The audit log's record of IP allowlists being put in force.
    configs: The allowlists that took effect, by id and name but without their addresses.
  AuditLogActivatedIpAllowlist:
    $: One IP allowlist that a logged action put in force.
    $like: AuditLogIpAllowlistCreated
  AuditLogIpAllowlistConfigDeactivated:
    $: The audit log's record of IP allowlists being suspended.
    configs: The allowlists that ceased to apply, by id and name but without their addresses.
  AuditLogDeactivatedIpAllowlist:
    $: One IP allowlist that a logged action suspended.
    $like: AuditLogIpAllowlistCreated
  AuditLogLoginFailed:
    $: The audit log's record of a login that did not work.
    error_code: Why it failed, for a program to match. The possible codes are not documented.
    error_message: Why it failed, in words for a person.
  AuditLogLogoutFailed:
    $: The audit log's record of a logout that did not work.
    $like: AuditLogLoginFailed
  AuditLogOrganizationUpdated:
    $: The audit log's record of a change to the organization's settings.
    id: Which organization was changed, in the form that the builder's `organization` takes.
    changes_requested: The settings that were asked for. Their earlier values are not recorded here.
  AuditLogOrganizationChanges:
    $: What was to change in the organization's settings, as the audit log has it.
    title: The organization's new title, which is a setting apart from its `name`.
    description: The new text that describes the organization, if the change set one.
    name: The organization's new name, which is a setting apart from its `title`.
    threads_ui_visibility: Who may see the page of Assistants and Playground messages, which is `ANY_ROLE`, `OWNERS` or `NONE`.
    usage_dashboard_visibility: Who may see the dashboard of activity and costs, which is `ANY_ROLE` or `OWNERS`.
    api_call_logging: Whether calls are logged never (`disabled`), on request (`enabled_per_call`), or for all or selected projects.
    api_call_logging_project_ids: The projects whose calls are logged under `enabled_for_selected_projects`, all in one string.
  AuditLogProjectCreated:
    $: The audit log's record of a new project.
    id: Pass it to `admin().projects().retrieve` to see the project as it is now.
    data: The name and the title that the project started with.
  AuditLogProjectCreatedData:
    $: What a project was made with, as the audit log has it.
    name: What the project was named at first. The dashboard shows `title`.
    title: What the dashboard called the project at first.
  AuditLogProjectUpdated:
    $: The audit log's record of a change to a project.
    $like: AuditLogProjectCreated
    changes_requested: The title that was asked for. The earlier one is not recorded here.
    previous: What the changed settings were before.
  AuditLogProjectChanges:
    $: What was to change in a project, as the audit log has it.
    title: What the dashboard was to call the project from then on.
    daybreak_blue_enabled: Whether the project has the Daybreak Blue program.
    daybreak_red_enabled: Whether the project has the Daybreak Red program.
  AuditLogProjectArchived:
    $: The audit log's record of a project being retired.
    id: Which project was retired. The list of projects shows it only with `include_archived`.
  AuditLogProjectDeleted:
    $: The audit log's record of a removed project.
    id: Which project is gone. Pass it in the list's `resource_ids` to find its earlier entries.
  AuditLogRateLimitUpdated:
    $: The audit log's record of a change to a rate limit.
    id: Names the limit, not its model. The `ProjectRateLimit` with this id tells the model.
    changes_requested: The caps that were asked for. The earlier ones are not recorded here.
  AuditLogRateLimitChanges: The caps that a change to a rate limit asked for, as the audit log has them.
  AuditLogRateLimitDeleted:
    $: The audit log's record of a removed rate limit.
    id: Which limit is gone. Pass it in the list's `resource_ids` to find its earlier entries.
  AuditLogRoleCreated:
    $: The audit log's record of a newly defined role.
    id: Names the role. Pass it in the list's `resource_ids` to follow the changes to it.
    role_name: What the role was called at first. It may have been renamed since.
    permissions: What the role allowed at first, as dotted permission names.
    resource_type: What kind of thing `resource_id` names, such as an organization or a project.
    resource_id: The organization or the project within which the role applies.
  AuditLogRoleUpdated:
    $: The audit log's record of a change to a role.
    $like: AuditLogRoleCreated
    changes_requested: The permissions that were added and removed, and any new name or description.
  AuditLogRoleChanges:
    $: What was to change in a role, as the audit log has it.
    $like: AuditLogRoleCreated
    role_name: What the role was renamed to. Absent if the change gave no name.
    permissions_added: What the role's holders gained by this change, not the whole resulting set.
    permissions_removed: What the role's holders no longer get from it.
    description: The new account of what the role is for. Absent if the change gave none.
    metadata: Further data that is kept with the role, as JSON of no documented shape.
  AuditLogRoleDeleted:
    $: The audit log's record of a removed role.
    $like: AuditLogRoleCreated
  AuditLogRoleAssignmentCreated:
    $: The audit log's record of a user or a group being given a role.
    id: Names the assignment, as opposed to the role or its holder.
    principal_id: The user or the group that got the role.
    principal_type: Tells whether `principal_id` names a user or a group.
    resource_id: Where the assignment applies, such as one project.
    resource_type: What kind of thing `resource_id` names, such as an organization or a project.
  AuditLogRoleAssignmentDeleted:
    $: The audit log's record of a user or a group losing a role.
    $like: AuditLogRoleAssignmentCreated
    principal_id: The user or the group that lost the role.
    resource_id: Where the assignment used to apply, such as one project.
  AuditLogRoleBoundToResource:
    $: The audit log's record of a role getting permissions on a resource, such as a ChatGPT connector.
    id: Names the resource, not the role. For a connector it is `workspace_id`, then `__`, then `connector_id`.
    role_id: The role whose holders gained access.
    resource_id: What the role's holders gained access to.
    resource_type: What kind of thing `resource_id` names.
    permissions: What the role may now do with this resource.
    workspace_id: The ChatGPT workspace that has the connector, if the resource is one.
    connector_id: Which connector it is within its workspace, if the resource is one.
    connector_name: What people see the connector called. If that could not be found, its id stands in.
    enabled: True if the role's holders have the connector switched on.
    source: Which kind of change to a role or a connector caused this entry.
  AuditLogRoleBoundToResourceSource: Which kind of change gave a role access to a ChatGPT connector.
  AuditLogRoleUnboundFromResource:
    $: The audit log's record of a role losing permissions on a resource, such as a ChatGPT connector.
    $like: AuditLogRoleBoundToResource
    role_id: The role whose holders lost access.
    resource_id: What the role's holders lost access to.
    permissions: What the role still has afterwards, not what it lost.
  AuditLogRoleUnboundFromResourceSource: Which kind of change took away a role's access to a ChatGPT connector.
  AuditLogServiceAccountCreated:
    $: The audit log's record of a new service account.
    id: Names the account. Pass it in the list's `actor_ids` to see what the account did.
    data: The role that the account started with.
  AuditLogServiceAccountCreatedData:
    $: What a service account was made with, as the audit log has it.
    role: Whether it began as an `owner` or a `member` of its project.
  AuditLogServiceAccountUpdated:
    $: The audit log's record of a change to a service account.
    $like: AuditLogServiceAccountCreated
    changes_requested: The role that was asked for. The earlier one is not recorded here.
  AuditLogServiceAccountChanges:
    $: What was to change in a service account, as the audit log has it.
    role: Whether it was to become an `owner` or a `member` of its project.
  AuditLogServiceAccountDeleted:
    $: The audit log's record of a removed service account.
    $like: AuditLogServiceAccountCreated
  AuditLogWorkloadIdentityProviderCreated:
    $: The audit log's record of a new provider of workload identities.
    id: Names the provider. The entries about its mappings have it as `identity_provider_id`.
    data: The settings that the provider started with, as JSON of no documented shape.
  AuditLogWorkloadIdentityProviderUpdated:
    $: The audit log's record of a change to a provider of workload identities.
    $like: AuditLogWorkloadIdentityProviderCreated
    changes_requested: The settings that were asked for, as JSON of no documented shape.
  AuditLogWorkloadIdentityProviderDeleted:
    $: The audit log's record of a removed provider of workload identities.
    $like: AuditLogWorkloadIdentityProviderCreated
    name: What the provider was called when it was removed.
  AuditLogIdentityMappingCreated:
    $: The audit log's record of a provider's workload identities being tied to a service account.
    id: Names the mapping, as opposed to its provider or its service account.
    identity_provider_id: The provider whose identities the mapping is for.
    data: The settings that the mapping started with, as JSON of no documented shape.
  AuditLogIdentityMappingUpdated:
    $: The audit log's record of a change to how workload identities map to a service account.
    $like: AuditLogIdentityMappingCreated
    changes_requested: The settings that were asked for, as JSON of no documented shape.
  AuditLogIdentityMappingDeleted:
    $: The audit log's record of workload identities being cut loose from a service account.
    $like: AuditLogIdentityMappingCreated
    project_id: The project that the removed mapping led into.
    service_account_id: The account that the identities used to map to.
  AuditLogUserAdded:
    $: The audit log's record of a user being let into a project.
    id: The user to whom this was done. Who did it is in the entry's `actor`.
    data: The role that the user started with.
  AuditLogUserAddedData:
    $: The terms on which a user joined a project, as the audit log has them.
    role: Whether they joined as an `owner` or a `member`.
  AuditLogUserUpdated:
    $: The audit log's record of a change to a user's role.
    id: Documented as a project's id, although the other entries about users have the user's here.
    changes_requested: The role that was asked for. The earlier one is not recorded here.
  AuditLogUserChanges:
    $: What was to change for a user, as the audit log has it.
    role: Whether they were to become an `owner` or a `member`.
  AuditLogUserDeleted:
    $: The audit log's record of a removed user.
    $like: AuditLogUserAdded
  AuditLogCertificateCreated:
    $: The audit log's record of an uploaded certificate.
    id: Pass it to `admin().certificates().retrieve`, unless the certificate has since been deleted.
    name: The certificate's label at the time of this entry.
  AuditLogCertificateUpdated:
    $: The audit log's record of a renamed certificate.
    $like: AuditLogCertificateCreated
  AuditLogCertificateDeleted:
    $: The audit log's record of a removed certificate, which keeps a copy of it.
    $like: AuditLogCertificateCreated
    id: Which certificate is gone. Pass it in the list's `resource_ids` to find its earlier entries.
    certificate: The PEM text of what was removed, in the form that an upload takes.
  AuditLogCertificatesActivated:
    $: The audit log's record of certificates being turned on.
    certificates: Those that this one action turned on, by id and name.
  AuditLogActivatedCertificate:
    $: One certificate that a logged action turned on.
    $like: AuditLogCertificateCreated
  AuditLogCertificatesDeactivated:
    $: The audit log's record of certificates being turned off.
    certificates: Those that this one action turned off, by id and name.
  AuditLogDeactivatedCertificate:
    $: One certificate that a logged action turned off.
    $like: AuditLogCertificateCreated
  CertificateToggleRequest:
    $: Names the certificates to turn on or off, for the organization or for a project.
    certificate_ids: From 1 to 10 uploaded certificates. Either all of them change or none does.
  OrganizationCertificateActivation:
    $: The certificates that were just turned on for the whole organization.
    data: Those that the request named, in their new state.
  OrganizationCertificate:
    $: An uploaded certificate, and whether it is active for the whole organization.
    $like: Certificate
    certificate_details: The dates between which the certificate is valid. Its PEM text comes only from `retrieve`.
    active: True if it is turned on for the whole organization. Each project has a switch of its own.
  OrganizationCertificateDetails:
    $: When one of the organization's certificates is valid.
    $like: CertificateDetails
  CertificateRequest:
    $: A certificate to store with the organization.
    name: A label for lists, and the only part that can be changed later.
    certificate: The PEM text itself, with its `BEGIN` and `END` lines, and not a path.
  Certificate:
    $: A certificate that the organization has uploaded.
    object: Tells whether this describes the certificate alone, or its state in the organization or a project.
    id: Goes in `certificate_ids` to activate or deactivate the certificate.
    name: Your label for it, which `admin().certificates().update` changes.
    created_at: When it was uploaded, not when it was issued, in Unix seconds.
    certificate_details: The dates between which it is valid, and its PEM text if that was asked for.
    active: Whether it is turned on. Absent when one certificate is fetched, so list them to find out.
  CertificateKind:
    $: Which scope a certificate is being reported for.
    certificate: The certificate alone, as uploaded, fetched or renamed.
    organization.certificate: Its state in the whole organization.
    organization.project.certificate: Its state in one project.
  CertificateDetails:
    $: When a certificate is valid, and its text if that was asked for.
    expires_at: The end of the certificate's validity, in Unix seconds.
    content: The PEM text. Ask for it with `include` when you retrieve the certificate.
  OrganizationCertificateDeactivation:
    $: The certificates that were just turned off for the organization.
    $like: OrganizationCertificateActivation
  CertificateDeleted:
    $: Confirms that a certificate was deleted.
    id: Which certificate is gone. There is no `deleted` flag to check beside it.
  CertificateListOrder: Whether the organization's certificates are listed from the oldest upload or from the newest.
  OrganizationCertificateList:
    $: One page of the organization's certificates.
    data: This page's certificates, active or not, without their PEM text.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  CertificateRetrieveInclude:
    $: A part of a certificate that is sent only on request.
    content: The PEM text, which arrives in `certificate_details`.
  CertificateUpdateRequest:
    $: Renames a certificate.
    name: The new label. The certificate itself is untouched.
  OrganizationDataRetention:
    $: The policy on what OpenAI keeps of the organization's data.
    type: The policy in force, which projects set to `organization_default` follow too.
  OrganizationDataRetentionType: The retention policy that an organization is under.
  OrganizationDataRetentionUpdateRequest:
    $: Chooses the organization's retention policy.
    retention_type: The policy to switch to. The reply has it as `type`.
  OrganizationDataRetentionUpdateType: A retention policy that an organization can ask for.
  GroupRequest:
    $: Asks for a new group, whose members are added afterwards.
    name: What people will see the group called. It can be changed later.
  GroupDetails:
    $: A named set of users, which gets roles and project access as one.
    id: Pass it to `admin().groups().users` for the members, or to `roles` for what they may do.
    name: What people see the group called. `admin().groups().update` changes it.
    is_scim_managed: True if your identity provider controls the group, through SCIM.
    group_type: Whether this is an ordinary group or one of the tenant's.
  GroupType: Whether a group is an ordinary one or one of the tenant's.
  GroupDeleted:
    $: Confirms that a group was deleted.
    id: The id that the group had, which can no longer be retrieved.
  GroupListOrder: Which way the organization's groups are sorted.
  GroupList:
    $: One page of the organization's groups.
    data: This page's groups, without their members.
  RoleAssignmentRequest:
    $: Names the role to give to a user or a group, in the organization or in a project.
    role_id: A role's id, not its name, from `admin().roles()` or from the project's `roles` as the call requires.
  GroupRoleAssignment:
    $: Confirms that a group now holds a role.
    group: The group that got the role, in brief.
    role: The role that was given, with the permissions that it brings.
  Group:
    $: A group in brief, as the reply to a role's assignment gives it.
    $like: GroupDetails
    scim_managed: True if your identity provider controls the group. Other replies call this `is_scim_managed`.
  Role:
    $: A named set of permissions that users and groups can be given.
    id: Pass it as `role_id` to give the role to a user or a group.
    name: What the role is called, which no other may be. Requests call this `role_name`.
    description: What the role is for, if its author said.
    permissions: What its holders may do, as dotted names such as `api.groups.read`.
    resource_type: Where the role applies, such as `api.project` for one project or `api.organization` for the whole.
  RoleAssignmentDeleted:
    $: Confirms that a user or a group no longer holds a role.
    object: Tells who lost the role, as `user.role.deleted` or `group.role.deleted`.
    deleted: True once the role has been taken away. The role itself still exists.
  GroupRoleListOrder: Which way a group's organization-wide roles are sorted.
  AssignedRoleList:
    $: One page of the roles that a user or a group holds.
    data: This page's roles, each with its permissions and, where known, whom it is inherited from.
  AssignedRole:
    $: A role that a user or a group holds, with who defined it and how they came by it.
    $like: Role
    id: Names the role, not the assignment. Pass it to `delete` to take the role away.
    created_at: When the role was defined, not when it was assigned, in Unix seconds.
    updated_at: When the role's definition last changed, in Unix seconds.
    created_by: The id of whoever defined the role, who need not be the one who assigned it.
    created_by_user_obj: More about whoever defined the role, if known, as JSON of no documented shape.
    metadata: Further data that is kept with the role, as JSON of no documented shape.
    assignment_sources: Whom the holder inherits the role from, such as a group, where that is known.
  AssignedRoleSource:
    $: A holder of a role, such as a group, from whom another inherits it.
    principal_id: Who passes the role on. Look there to change the assignment.
    principal_type: What kind of holder `principal_id` names, such as a group.
  GroupUpdateRequest:
    $: Renames a group.
    name: What people will see the group called from now on. Its id stays the same.
  GroupUpdated:
    $: A group as it stands after being renamed.
    $like: GroupDetails
    name: The new name, as the server has stored it.
  GroupUserRequest:
    $: Names the user to put in a group.
    user_id: Who is to join. `admin().users().list` finds the id for an email address.
  GroupUserAssignment:
    $: Confirms that a user is now in a group.
    user_id: Who joined. The group's `users` takes it to remove them again.
    group_id: The group that they joined, as the call named it.
  GroupUserDeleted:
    $: Confirms that a user has left a group.
    deleted: True once the membership has ended. The user's account remains.
  GroupUserListOrder: Which way a group's members are sorted.
  GroupUserList:
    $: One page of a group's members.
    data: This page's members, each with only an id, a name and an address.
  GroupUser:
    $: A member of a group, as the list of members gives them.
    id: The user's own id, which `admin().users().retrieve` takes too.
    name: What the member is called, for showing to people.
    email: The member's address. Some users have none.
  GroupUserDetails:
    $: A member of a group, in the detail that fetching one gives.
    $like: GroupUser
    picture: A link to their profile picture, if they have one.
    is_service_account: True if this member is a program's account rather than a person's.
    user_type: Whether this is an ordinary user or one of the tenant's.
  GroupUserType: Whether a group's member is an ordinary user or one of the tenant's.
  InviteRequest:
    $: Invites someone by email to the organization, and to some of its projects.
    email: Where the invite is sent. Its recipient has no access until they accept.
    role: Their standing in the organization once they accept. Their roles in projects are set in `projects`.
    projects: The projects that they join on accepting. Unset, they join the default one; empty, they join none.
  InviteRequestRole: The standing in the organization to offer in an invite.
  InviteRequestProject:
    $: A project that an invited person is to join on accepting.
    id: Which project they join, by an id from `admin().projects().list`.
    role: Their standing in this project, which is apart from that in the organization.
  InviteRequestProjectRole: The standing in a project to offer in an invite.
  Invite:
    $: An emailed offer to join the organization, and what became of it.
    id: Pass it to `admin().invites().delete` to withdraw the invite before it is accepted.
    email: Where the invite was sent.
    role: The standing in the organization that accepting gives.
    status: Whether the invite still waits for an answer, was taken up, or ran out.
    created_at: When the invite was sent, in Unix seconds.
    expires_at: The deadline for accepting, in Unix seconds.
    accepted_at: When the person joined, in Unix seconds. Absent unless they have.
    projects: The projects that accepting lets them into, with their role in each.
  InviteRole: The standing in the organization that an invite offers.
  InviteStatus:
    $: What has become of an invite.
    accepted: The person has joined, and the invite can no longer be deleted.
    expired: Its deadline passed without an answer.
    pending: It was sent, and can still be accepted or withdrawn.
  InviteProject:
    $: A project that an invite lets its recipient into.
    $like: InviteRequestProject
  InviteProjectRole: The standing in a project that an invite offers.
  InviteDeleted:
    $: Confirms that an invite was withdrawn.
    id: Which invite can no longer be accepted.
  InviteList:
    $: One page of the organization's invites.
    data: This page's invites. Read each one's `status` to find those that still wait.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  ProjectApiKeyDeleted:
    $: Confirms that a project's key was revoked.
    id: Which key no longer works.
  ProjectApiKeyListOwnerProjectAccess:
    $: Which of a project's keys to list, by whether their owners can still reach it.
    active: Only the keys whose owners have access.
    inactive: Only the keys whose owners lack access.
    any: Every enabled key, whatever its owner's access.
  ProjectApiKeyList:
    $: One page of a project's API keys.
    data: This page's keys, with their secrets masked.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  ProjectApiKey:
    $: A key for calling the API within one project, without its secret.
    name: The label that the key was given, to tell it from its owner's others.
    id: Names the key in the project's `api_keys` calls and in usage reports. It is not the secret.
    owner_project_access: Whether the owner can still reach the project, which shows up keys that were left behind.
    owner: The person or the service account to whom the key belongs.
    status: Whether the key still works.
    deleted_at: When it was revoked, in Unix seconds.
    expires_at: When the key stops working, in Unix seconds. Absent if it never does.
    spend_limit: The most that the key may spend in a month.
  ProjectApiKeyOwnerProjectAccess: Whether the owner of a key can still reach the key's project.
  ProjectApiKeyOwner:
    $: The person or the service account to whom a project's key belongs.
    type: Tells which of `user` and `service_account` to read.
    user: The owner, if that is a person.
    service_account: The owner, if that is a service account. The project's `api_keys` cannot delete such a key.
  ProjectApiKeyOwnerType: Whether a project's key belongs to a person or to a service account.
  ProjectApiKeyOwnerUser:
    $: The person to whom a project's key belongs.
    id: The user's own id, which `admin().users().retrieve` takes.
    email: Where to reach the key's owner.
    name: What the owner is called, as opposed to the key's own label.
    created_at: When the user was created, not the key, in Unix seconds.
    role: The owner's standing in this project, not in the organization.
  ProjectApiKeyOwnerServiceAccount:
    $: The service account to which a project's key belongs.
    $like: ProjectApiKeyOwnerUser
    id: Pass it to the project's `service_accounts` to fetch or delete the account.
    created_at: When the account was made, not the key, in Unix seconds.
  Project:
    $: A part of the organization with its own members, keys and limits.
    id: Pass it to the accessors under `admin().projects()`, or to the builder's `project` to work within it.
    name: What reports call the project.
    archived_at: When the project was retired, in Unix seconds. Absent while it is active.
    status: Either `active`, or `archived` once it can no longer be used or changed.
    external_key_id: The id of the external key that is tied to the project, if one is.
    residency: Where the project's data is held, as chosen when it was made.
    access_programs: The access programs that the project is in.
  ProjectResidency:
    $: The region in which a project's data is stored, and for some regions also processed.
    GLOBAL: Tied to no one region.
    US_STORAGE_PROCESSING: Stored and processed in the United States.
    EU_STORAGE_PROCESSING: Stored and processed in Europe.
    JP_STORAGE: Stored in Japan.
    KR_STORAGE: Stored in South Korea.
    CA_STORAGE: Stored in Canada.
    SG_STORAGE: Stored in Singapore.
    IN_STORAGE: Stored in India.
    AU_STORAGE: Stored in Australia.
    GB_STORAGE: Stored in the United Kingdom.
    AE_STORAGE: Stored in the United Arab Emirates.
    AE_STORAGE_PROCESSING: Stored and processed in the United Arab Emirates.
  ProjectCertificateActivation:
    $: The certificates that were just turned on for a project.
    $like: OrganizationCertificateActivation
  ProjectCertificate:
    $: An uploaded certificate, and whether it is active for one project.
    $like: Certificate
    certificate_details: The dates between which the certificate is valid. Its PEM text comes only from `retrieve`.
    active: True if it is turned on for this project. The organization has a switch of its own.
  ProjectCertificateDetails:
    $: When one of a project's certificates is valid.
    $like: CertificateDetails
  ProjectCertificateDeactivation:
    $: The certificates that were just turned off for a project.
    $like: OrganizationCertificateActivation
  ProjectCertificateListOrder: Whether a project's certificates are listed from the oldest upload or from the newest.
  ProjectCertificateList:
    $: One page of a project's certificates.
    data: This page's certificates with their state in the project, but without their PEM text.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  ProjectRequest:
    $: Asks for a new project.
    name: What reports will call the project. It can be changed later.
    residency: Where the project's data is to be held. The organization must be cleared for that, and `update` cannot change it.
    external_key_id: Ties the project to an external key, named by its id.
  ProjectDataRetention:
    $: The policy on what OpenAI keeps of one project's data.
    type: The project's own policy, or `organization_default` if it follows the organization's.
  ProjectDataRetentionType:
    $: The retention policy that a project is under.
    organization_default: Whichever policy the organization has.
  ProjectDataRetentionUpdateRequest:
    $: Chooses a project's retention policy.
    retention_type: The policy to switch to, or `organization_default` to follow the organization's.
  ProjectDataRetentionUpdateType:
    $: A retention policy that a project can ask for.
    $like: ProjectDataRetentionType
  ProjectGroupRequest:
    $: Names a group to let into a project, and its role there.
    group_id: Which group gets access, by an id from `admin().groups().list`.
    role: The id, not the name, of the project role that the group is to hold.
  ProjectGroup:
    $: The record that a group has access to a project.
    project_id: The project that the group was let into.
    group_id: Pass it to the project's `groups` to change the group's roles there, or to shut it out.
    group_name: What people see the group called, so that you need not fetch it.
    group_type: Whether this is an ordinary group or one of the tenant's. `retrieve` takes the same value.
    created_at: When the group was let in, not when it was made, in Unix seconds.
  ProjectGroupType: Whether a group in a project is an ordinary one or one of the tenant's.
  ProjectGroupDeleted:
    $: Confirms that a group has lost its access to a project.
    deleted: True once the access has ended. The group itself remains.
  ProjectGroupListOrder: Which way a project's groups are sorted.
  ProjectGroupList:
    $: One page of the groups that were let into a project.
    data: This page's groups, without their members or their roles.
  ProjectGroupRetrieveGroupType: Whether to look in a project for an ordinary group or for one of the tenant's.
  ProjectGroupRoleListOrder: Which way a group's roles in a project are sorted.
  ProjectHostedToolPermissions:
    $: Which of the tools that OpenAI runs a project may use.
    file_search: Whether the project's models may search its vector stores.
    web_search: Whether the project's models may search the web.
    image_generation: Whether the project's models may make images through a tool.
    mcp: Whether the project's models may call tools on remote MCP servers.
    code_interpreter: Whether the project's models may run code in OpenAI's containers.
  HostedToolPermission:
    $: Whether a project may use one hosted tool.
    enabled: True if the project's requests may use the tool.
  ProjectHostedToolPermissionsUpdateRequest:
    $: Allows or forbids hosted tools in a project. Name only those that are to change.
    $like: ProjectHostedToolPermissions
  HostedToolPermissionUpdate:
    $: Allows or forbids one hosted tool in a project.
    enabled: True lets the project's requests use the tool, and false forbids it.
  ProjectList:
    $: One page of the organization's projects.
    data: This page's projects. Archived ones are among them only with `include_archived`.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  ProjectModelPermissionsDeleted: Confirms that a project no longer has a list of allowed or denied models.
  ProjectModelPermissions:
    $: The list of models that a project is held to, or kept from.
    mode: Whether `model_ids` names the only models allowed, or the ones forbidden.
    model_ids: The models that are allowed or forbidden, as `mode` says.
  ProjectModelPermissionsMode:
    $: Whether a project's list of models allows or forbids them.
    allow_list: Only the listed models may be used.
    deny_list: The listed models may not be used.
  ProjectModelPermissionsUpdateRequest:
    $: Sets the models that a project is held to, or kept from.
    $like: ProjectModelPermissions
  ProjectModelPermissionsUpdateMode:
    $: Whether a project's new list of models is to allow or forbid them.
    $like: ProjectModelPermissionsMode
  ProjectRateLimitList:
    $: One page of a project's rate limits.
    data: This page's limits, one entry for each model.
  ProjectRateLimit:
    $: How much one project may use one model, by the minute and by the day.
    id: Pass it to the project's `rate_limits` to update these caps.
    model: The model whose use these caps hold back. Every other has an entry of its own.
  ProjectRateLimitUpdateRequest: New caps on a project's use of one model. Name only those that are to change.
  RoleRequest:
    $: Defines a role of your own, for the organization or for a project.
    role_name: What to call the role, which must not be taken. The reply has it as `name`.
    permissions: What its holders may do, as dotted names such as `api.groups.read`.
    description: What the role is for, to help those who hand it out.
  RoleDeleted:
    $: Confirms that a role was deleted.
    id: Which role can no longer be assigned.
  ProjectRoleListOrder: Which way the roles defined for a project are sorted.
  RoleList:
    $: One page of the roles defined for the organization or for a project.
    data: This page's roles with their permissions, but not who holds them.
  RoleUpdateRequest:
    $: Changes a role of the organization or of a project.
    permissions: The whole set that the role is to grant, so repeat those that it should keep.
    description: Replaces the account of what the role is for.
    role_name: Renames the role. The reply has it as `name`.
  ServiceAccountApiKeyRequest:
    $: Asks for a new key for a service account.
    name: A label by which to recognize the key in lists, where its secret is masked.
    scopes: What the key may do, as dotted names such as `api.responses.write`.
    expires_in_seconds: How long the key works from now. A policy on expiry may require and limit it.
    spend_limit: The most that the key may spend in a month.
  ServiceAccountApiKey:
    $: A key that was just made for an existing service account, with its secret.
    value: The secret, which a client takes as its API key. Save it, for later calls show it masked.
    name: The label under which the key appears among the project's `api_keys`.
    id: Names the key in the project's `api_keys` calls and in usage reports. It is not the secret.
    expires_at: When the key stops working, in Unix seconds. Absent if it never does.
    spend_limit: The most that the key may spend in a month.
  ProjectServiceAccountRequest:
    $: Asks for a new service account in a project.
    name: A label for the account, such as the name of the program that will use it.
    create_service_account_only: Makes a bare account, with no role and no key. Unset, it is a `member` and gets a key.
    expires_in_seconds: How long the key works from now. A policy on expiry may require and limit it.
    spend_limit: The most that the key may spend in a month.
  ProjectServiceAccountCreated:
    $: A new service account, with its first key unless you asked for none.
    $like: ProjectServiceAccount
    role: Its standing in the project, which is `member` unless `create_service_account_only` was set.
    api_key: The first key, with its secret. Absent if `create_service_account_only` was set.
  ProjectServiceAccountCreatedRole:
    $: The standing that a new service account has in its project.
    none: It was made with `create_service_account_only`, and has no role yet.
  ProjectServiceAccountApiKey:
    $: The key that comes with a new service account, with its secret.
    $like: ServiceAccountApiKey
    expires_at: When the key stops working, in Unix seconds. Absent if it never does.
    spend_limit: The most that the key may spend in a month.
  ProjectServiceAccountDeleted:
    $: Confirms that a service account was deleted.
    id: The id that the account had, which can no longer be retrieved.
  ProjectServiceAccountList:
    $: One page of a project's service accounts.
    data: This page's accounts. Their keys are listed under the project's `api_keys`.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  ProjectServiceAccount:
    $: A member of a project that is a program, and holds keys that belong to no person.
    id: Pass it to `service_accounts(project_id).api_keys` to make the account a key.
    name: Your label for the account, which `update` changes.
    role: Its standing in the project, or `none` if it has been given no role.
  ProjectServiceAccountRole:
    $: A service account's standing in its project.
    none: It has no role, as when it was made with `create_service_account_only`.
  ProjectServiceAccountUpdateRequest:
    $: Renames a service account, or changes its role.
    name: A new label for the account. Its id stays the same.
    role: Makes the account an owner or a member of the project. It cannot be set back to `none` here.
  ProjectServiceAccountUpdateRole: A standing in its project that a service account can be given.
  SpendAlertRequest:
    $: The settings of an email alert on spending, for making one or for changing it.
    threshold_amount: The spending that sets off the email, in cents, so 5000 is 50 dollars.
  Currency: The money in which a spending alert or cap is counted.
  SpendInterval: The period over which spending is added up for an alert or a cap.
  SpendAlertNotificationChannel:
    $: Who gets a spending alert by email, and how its subject starts.
    recipients: The addresses to write to when spending reaches the alert's amount.
    subject_prefix: Text to start the subject line with, for a mail filter to match.
  ProjectSpendAlert:
    $: An email that goes out when a project's monthly spending reaches an amount. Unlike a limit, it only warns.
    $like: SpendAlertRequest
    id: Pass it to the project's `spend_alerts` to change or delete the alert.
  ProjectSpendAlertDeleted:
    $: Confirms that an alert on a project's spending was deleted.
    id: Which alert will send no more email.
  ProjectSpendAlertListOrder: Which way a project's spending alerts are sorted.
  ProjectSpendAlertList:
    $: One page of the alerts on a project's spending.
    data: This page's alerts, each with its amount and its recipients.
  ProjectSpendLimitDeleted: Confirms that a project's cap on spending was lifted.
  ProjectSpendLimit:
    $: The hard cap on a project's monthly spending.
    threshold_amount: The most that may be spent in each `interval`, in cents, so 5000 is 50 dollars.
  SpendLimitEnforcement:
    $: Whether a hard cap is holding back spending at this moment.
    status: Reads `enforcing` while the cap is being applied, and `inactive` while it is not.
  ProjectSpendLimitUpdateRequest:
    $: A hard cap to put on a project's monthly spending.
    $like: ProjectSpendLimit
  ProjectUpdateRequest:
    $: Renames a project, or changes its external key.
    $like: ProjectRequest
    name: What reports will call the project from now on.
    access_programs: The access programs to put the project in. Change `external_key_id` in a call of its own.
  ProjectUserRequest:
    $: Names a member of the organization to let into a project, and their role there.
    user_id: Names the person by id, as `email` does by address. They must already be in the organization.
    email: Names the person by address, as `user_id` does by id. They must already be in the organization.
    role: Their standing in the project, `owner` or `member`.
  ProjectUser:
    $: A person's membership of one project.
    $like: User
    id: The user's own id, the same in every project and in `admin().users()`.
    role: Their standing in this project, `owner` or `member`, which is apart from that in the organization.
    added_at: When they joined the project, in Unix seconds.
  ProjectUserDeleted:
    $: Confirms that a user has left a project.
    id: Who left the project. They are still in the organization.
    deleted: True once the membership has ended. The user's account remains.
  ProjectUserList:
    $: One page of a project's users.
    object: The server's word for this kind of reply, which you need not check.
    data: This page's users, each with their role in the project.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  UserRoleAssignment:
    $: Confirms that a user now holds a role.
    user: The member who got the role.
    role: The role that was given, with the permissions that it brings.
  User:
    $: A member of the organization.
    id: Pass it as `user_id` to put the member in a project or a group.
    name: What the person is called, if that is known.
    email: Their address, by which `admin().users().list` can find them.
    role: Their standing in the organization, `owner` or `reader`. Assigned roles are under `admin().users().roles`.
    added_at: When they joined the organization, in Unix seconds.
    is_default: True for the one whom the organization has as its default user.
    created: When the account was made, in Unix seconds. For when they joined, see `added_at`.
    user: The account behind this membership, with its picture and whether it is banned.
    is_service_account: True if this member is a program's account rather than a person's.
    is_scale_tier_authorized_purchaser: True if they may buy Scale Tier capacity for the organization.
    is_scim_managed: True if your identity provider controls this member, through SCIM.
    api_key_last_used_at: When they last made a request with a key, in Unix seconds.
    technical_level: A free-text note on how technical they are, which `admin().users().update` sets.
    developer_persona: A free-text note on what kind of developer they are, which `admin().users().update` sets.
    projects: Their projects and their role in each. Not every reply includes them.
  UserDetails:
    $: The account behind a member of the organization.
    id: Identifies the account. For calls about the member, use the id in `User`.
    email: The address on the account, if the reply gives it.
    name: The name on the account, if the reply gives it.
    picture: The account's profile picture, if it has one.
    enabled: Whether the account is switched on. A ban is reported apart, in `banned`.
    banned: True if the account is under a ban, whose start is in `banned_at`.
    banned_at: When the account was banned, if it was, in Unix seconds.
  UserProjectList:
    $: The projects that a member of the organization belongs to.
    data: One entry for each project, with the member's role there. This list has no further pages.
  UserProject:
    $: One project that a member belongs to, and their role in it.
    id: Pass it to `admin().projects().retrieve` for the rest of the project.
    name: What the project is called, so that you need not fetch it.
    role: The member's standing in this project, not in the organization.
  ProjectUserRoleListOrder: Which way a user's roles in a project are sorted.
  ProjectUserUpdateRequest:
    $: Changes a user's standing in a project.
    role: What they become in this project, `owner` or `member`.
  RoleListOrder: Which way the roles defined for the organization are sorted.
  OrganizationSpendAlert:
    $: An email that goes out when the organization's monthly spending reaches an amount. Unlike a limit, it only warns.
    $like: SpendAlertRequest
    id: Pass it to `admin().spend_alerts()` to change or delete the alert.
  OrganizationSpendAlertDeleted:
    $: Confirms that an alert on the organization's spending was deleted.
    $like: ProjectSpendAlertDeleted
  SpendAlertListOrder: Which way the organization's spending alerts are sorted.
  OrganizationSpendAlertList:
    $: One page of the alerts on the whole organization's spending.
    $like: ProjectSpendAlertList
  OrganizationSpendLimitDeleted: Confirms that the organization's cap on spending was lifted.
  OrganizationSpendLimit:
    $: The hard cap on the whole organization's monthly spending.
    $like: ProjectSpendLimit
  OrganizationSpendLimitUpdateRequest:
    $: A hard cap to put on the whole organization's monthly spending.
    $like: ProjectSpendLimit
  UsageAudioSpeechesBucketWidth:
    $: How much time each bucket of a speech report covers.
    1m: One minute, not one month.
  UsageAudioSpeechesGroupBy: What the totals of a speech report can be split by.
  UsageResponse:
    $: One page of a report on usage or costs, as a series of time buckets.
    data: This page's buckets, each as long as `bucket_width`.
    next_page: Pass it as `page` to get the following buckets. Absent on the last page.
  UsageTimeBucket:
    $: What was used or spent in one minute, hour or day.
    start_time: Where this bucket begins, in Unix seconds.
    end_time: Where this bucket stops, in Unix seconds, one `bucket_width` after its start.
    results: The totals for this span, with one entry for each group if the call set `group_by`.
  UsageTimeBucketResult: The totals of one group in one time bucket. Which variant comes depends on the report that was asked for.
  UsageCompletionsResult:
    $: The tokens that models read and wrote in one time bucket.
    input_tokens: All that was read, whether text, audio or image, and cached or not. Scale Tier tokens count too.
    input_cached_tokens: The part of `input_tokens` that came from the cache, of every medium. Scale Tier tokens count too.
    input_cache_write_tokens: The part of `input_tokens` that was put into the cache.
    input_uncached_tokens: The part of `input_tokens` that was neither taken from the cache nor put into it.
    output_tokens: All that was written, whether text, audio or image. Scale Tier tokens count too.
    input_text_tokens: Only the text that was neither taken from the cache nor put into it.
    output_text_tokens: The part of `output_tokens` that was text.
    input_cached_text_tokens: The part of `input_cached_tokens` that was text.
    input_audio_tokens: Only the audio that did not come from the cache. The rest is in `input_cached_audio_tokens`.
    input_cached_audio_tokens: The part of `input_cached_tokens` that was audio.
    output_audio_tokens: The part of `output_tokens` that was audio.
    input_image_tokens: Only the images that did not come from the cache. The rest is in `input_cached_image_tokens`.
    input_cached_image_tokens: The part of `input_cached_tokens` that was images.
    output_image_tokens: The part of `output_tokens` that was images.
    project_id: The project that these totals are for. Absent unless `group_by` has `project_id`.
    user_id: The user whom these totals are for. Absent unless `group_by` has `user_id`.
    api_key_id: The key that these totals are for. Absent unless `group_by` has `api_key_id`.
    model: The model that these totals are for. Absent unless `group_by` has `model`.
    batch: Whether these totals are those of batch jobs. Absent unless `group_by` has `batch`.
    service_tier: The tier that served these requests. Absent unless `group_by` has `service_tier`.
    api_source: The API that the use came through. Absent unless `group_by` has `api_source`.
    completion_window: The window of the background requests. Absent unless `group_by` has `completion_window`.
    input_cache_write_12h_tokens: The input tokens that were put in the cache for 12 hours.
    input_cache_write_30m_tokens: The input tokens that were put in the cache for 30 minutes.
  UsageEmbeddingsResult:
    $: How much was embedded in one time bucket.
    $like: UsageCompletionsResult
    input_tokens: The tokens that were embedded, summed over all the requests.
  UsageModerationsResult:
    $: How much was checked by moderation in one time bucket.
    $like: UsageCompletionsResult
    input_tokens: The tokens that were checked, summed over all the requests.
  UsageImagesResult:
    $: How many images were made in one time bucket.
    $like: UsageCompletionsResult
    images: Counts images rather than requests, since one request can make several.
    source: Whether these were generations, edits or variations, as in `image.edit`. Absent unless `group_by` has `source`.
    size: The dimensions of these images, in pixels. Absent unless `group_by` has `size`.
  UsageAudioSpeechesResult:
    $: How much text was turned into speech in one time bucket.
    $like: UsageCompletionsResult
    characters: The length of all the text that was spoken, in characters rather than tokens.
  UsageAudioTranscriptionsResult:
    $: How much audio was transcribed in one time bucket.
    $like: UsageCompletionsResult
    seconds: The length of all the audio, not the time that transcribing it took.
  UsageVectorStoresResult:
    $: How much room vector stores took up in one time bucket.
    $like: UsageCompletionsResult
    usage_bytes: The storage that the stores used between them, with no figure for any single one.
  UsageCodeInterpreterSessionsResult:
    $: How much the code interpreter was used in one time bucket.
    $like: UsageCompletionsResult
    num_sessions: Counts the interpreter's sessions, not the pieces of code that ran in them.
  UsageFileSearchCallsResult:
    $: How often the file search tool was called in one time bucket.
    $like: UsageCompletionsResult
    num_requests: Counts calls of the tool, not requests to a model.
    vector_store_id: The store that was searched. Absent unless `group_by` has `vector_store_id`.
  UsageWebSearchCallsResult:
    $: How often the web search tool was called in one time bucket.
    $like: UsageCompletionsResult
    num_requests: Counts calls of the tool. The requests to a model are in `num_model_requests`.
    context_level: The context size that these searches used. Absent unless `group_by` has `context_level`.
    api_source: The API that the use came through. Absent unless `group_by` has `api_source`.
  CostsResult:
    $: What was spent in one day.
    $like: UsageCompletionsResult
    amount: What this group cost, with the currency that it is counted in.
    line_item: What the charge is for. Absent unless `group_by` has `line_item`.
    quantity: How much of the line item was used, in `quantity_unit`. Absent unless `group_by` has `line_item`.
    quantity_unit: What `quantity` counts, such as `1000_tokens` or `duration_hours`. Absent if no one unit fits.
    list_amount: The cost at list prices, before discounts. Absent before 17 December 2026.
    model_family: The family that the model is billed under. Absent unless `group_by` has `model_family`.
    token_type: The kind of token that was billed, such as `input` or `output`.
    model: The model that the cost is for, if it is broken down so.
    user_id: The user that the cost is for. Absent unless `group_by` has `user_id`.
    api_source: The API that the use came through. Absent unless `group_by` has `api_source`.
    completion_window: The window of the background requests. Absent unless `group_by` has `completion_window`.
  CostsResultAmount:
    $: A sum of money in a report of costs.
    value: The sum in whole units of `currency`, with a fraction. It is not in cents, as spending caps are.
    currency: The ISO 4217 code in lower case, such as `usd`.
  UsageAudioTranscriptionsBucketWidth:
    $: How much time each bucket of a transcription report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageAudioTranscriptionsGroupBy: What the totals of a transcription report can be split by.
  UsageCodeInterpreterSessionsBucketWidth:
    $: How much time each bucket of a code interpreter report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageCodeInterpreterSessionsGroupBy: What a count of code interpreter sessions can be split by, which is only the project.
  UsageCompletionsBucketWidth:
    $: How much time each bucket of a completions report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageCompletionsGroupBy:
    $: What the token counts of a completions report can be split by.
    batch: Sets batch jobs apart from all other requests.
  UsageCostsBucketWidth: How much time each bucket of a report of costs covers, which can only be a day.
  UsageCostsGroupBy:
    $: What a day's costs can be split by.
    line_item: What each charge is for. The results then have a `quantity` too.
  UsageEmbeddingsBucketWidth:
    $: How much time each bucket of an embeddings report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageEmbeddingsGroupBy: What the totals of an embeddings report can be split by.
  UsageFileSearchCallsBucketWidth:
    $: How much time each bucket of a file search report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageFileSearchCallsGroupBy: What a count of file searches can be split by.
  UsageImagesBucketWidth:
    $: How much time each bucket of an image report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageImagesSource: Whether an image was generated, edited or varied, as a filter on a usage report.
  UsageImagesSize: An image's width and height in pixels, as a filter on a usage report.
  UsageImagesGroupBy:
    $: What a count of images can be split by.
    source: Whether they were generated, edited or varied.
  UsageModerationsBucketWidth:
    $: How much time each bucket of a moderation report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageModerationsGroupBy: What the totals of a moderation report can be split by.
  UsageVectorStoresBucketWidth:
    $: How much time each bucket of a report on vector stores covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageVectorStoresGroupBy: What the storage of vector stores can be split by, which is only the project.
  UsageWebSearchCallsBucketWidth:
    $: How much time each bucket of a web search report covers.
    $like: UsageAudioSpeechesBucketWidth
  UsageWebSearchCallsContextLevel: How much context a web search was allowed, as a filter on a usage report.
  UsageWebSearchCallsGroupBy:
    $: What a count of web searches can be split by.
    context_level: The context size that each search was made with.
  UserDeleted:
    $: Confirms that a user has left the organization.
    id: Who was removed, by the id that the call was given.
  UserList:
    $: One page of the organization's members.
    data: This page's members. Those who have only been invited are under `admin().invites()`.
    first_id: The id of this page's first item. This list pages only forwards, from `last_id`.
  UserRoleListOrder: Which way a user's organization-wide roles are sorted.
  UserUpdateRequest:
    $: Changes a member's role in the organization, or the notes on their profile.
    role: What they become in the organization, `owner` or `reader`.
    role_id: Names the role to give them by its id, as `admin().roles().list` shows it.
    technical_level: A free-text note on how technical they are. No set of values is documented.
    developer_persona: A free-text note on what kind of developer they are. No set of values is documented.
  ApiKeyCreationUpdate:
    $: Changes to which kinds of project key may be made. Set at least one.
    user_owned_project_keys: Whether users may make project keys of their own.
    service_account_keys: Whether keys may be made for service accounts.
  InputHealthCondition: What a health rule is to watch for.
  InputHealthConditionErrorRate:
    $: Has a rule fire when too many requests fail.
    threshold: The value past which the rule fires.
    window_seconds: The span that is measured, of 300, 900 or 1800 seconds.
    status_class: The class of HTTP statuses that count as errors.
    status_codes: The HTTP statuses that count as errors.
  InputHealthRateLimitCondition:
    $: Has a rule fire when a rate limit is nearly used up.
    metric: Whether the limit is that on requests or that on tokens.
    consecutive_minutes: For how many minutes in a row the threshold must be passed.
    threshold: The value past which the rule fires.
  InputHealthFallbackCondition:
    $: Has a rule fire when too many requests drop to a slower tier.
    threshold: The value past which the rule fires.
    source_tier: The tier that the requests asked for.
  HealthStatusClass: The HTTP statuses that a health rule counts as errors.
  HealthRateLimitMetric: Requests in a minute, or tokens in a minute.
  HealthSourceTier: The tier whose fallbacks a health rule counts.
  HealthServiceTier: A tier to which a health rule can be held.
  HealthRuleKind: What a health rule watches for.
  UsageApiSource: Whether use came through managed agents, or has no known source.
  ExternalKeyPurpose: What an external key is used for.
  ProjectDefaultServiceTier: The tier of a project's requests that name none.
  AllServiceTiers: Stands for every tier, now and later.
  EnabledServiceTiers: "The tiers that may be used beside Standard: all, or the listed ones."
  TextWatermarkingSource: Whether a project follows the organization's list of watermarked models, or has its own.
  FederationAttribute: The value that an attribute of a token must have.
  HealthAlertRuleRequest:
    $: A health rule to make.
    condition: What the rule watches for.
    name: A label for people.
    enabled: Whether it is in force.
    filters: Which requests it watches.
    notifications: Who is told when it fires.
  HealthAlertRuleUpdateRequest:
    $: Changes to a health rule. What is unset stays, and its kind of condition cannot change.
    expected_version: The version that the rule must still have.
    name: A label for people.
    condition: What the rule watches for.
    enabled: Whether it is in force.
    filters: Which requests it watches.
    notifications: Who is told when it fires.
  InputHealthFilters:
    $: Holds a health rule to some requests.
    models: Only the requests to these models.
    observability_tags: Only the requests with these tags.
    project_ids: Only the requests of these projects.
    service_tiers: Only the requests in these tiers.
  InputHealthNotifications:
    $: Sets who is told when a health rule fires.
    email: Who gets an email.
    webhook: Whether a webhook is posted.
  InputHealthNotificationsEmail:
    $: Sets who is emailed of a health alert.
    enabled: Whether any email goes out.
    addresses: More addresses to write to.
    org_owners: Whether the organization's owners are written to.
    project_owners: Whether the project's owners are written to.
  InputHealthNotificationsWebhook:
    $: Sets whether a health alert is posted as a webhook.
    enabled: True to post it.
  InputApiKeySpendLimit:
    $: Caps what one key may spend in a month.
    threshold_amount: The most that the key may spend in a month, in US cents.
    currency: What the amount is counted in.
    interval: The period over which spending is added up. Only `month` is offered.
  AuditLogExternalStorageRegistered:
    $: Storage in your own cloud was connected.
    id: Which storage.
    data: Where it is.
  AuditLogExternalStorage:
    $: Where a newly connected storage is.
    geography: The part of the world that OpenAI counts it in.
    provider: The cloud, and the place in it.
  AuditLogStorageProvider: The cloud of a newly connected storage.
  AuditLogStorageProviderCustomEndpoint: The storage is behind an endpoint of your own, which the log does not name.
  AuditLogExternalStorageRemoved:
    $: Storage in your own cloud was disconnected.
    id: Which storage.
  AuditLogProjectUpdatedPrevious:
    $: What a project had before it was changed.
    daybreak_blue_enabled: Whether the project has the Daybreak Blue program.
    daybreak_red_enabled: Whether the project has the Daybreak Red program.
  AwsExternalStorageProvider:
    $: A bucket in Amazon S3.
    account_id: The AWS account that has it.
    bucket: The bucket's name.
    external_id: The external id that goes with the AWS role.
    region: The cloud's region that it is in.
    role_arn: The AWS role that OpenAI assumes to reach it.
  AzureExternalStorageProvider:
    $: A container in Azure's storage.
    account_name: The Azure storage account.
    container: The container in that account.
    region: The cloud's region that it is in.
    resource_group: The Azure resource group that has the account.
    subscription_id: The Azure subscription that has it.
    tenant_id: The Azure tenant that it belongs to.
  CostsResultListAmount:
    $: A cost at list prices.
    value: The amount.
    currency: What the amount is counted in.
  CustomEndpointProvider:
    $: Storage behind an endpoint of your own.
    endpoint_url: Its base URL.
    signing_secret: The secret that signs the requests to it. Only the reply that makes it has this.
    signing_secret_hint: The signing secret with most of it masked.
  HealthAlertRuleDeleted:
    $: Confirms that a health rule was removed.
    id: Which one is gone.
  ExternalKey:
    $: An encryption key in your own cloud. Which fields it has depends on the cloud.
    api_project_ids: The projects that use it.
    object: The kind of record.
    type: The cloud that holds it.
    workspace_id: The workspace that it belongs to, if any.
    id: Identifies it in later calls.
    name: A label for people.
    audience: The audience that a token must be issued for.
    external_id: The external id that goes with the AWS role.
    key_name: The key's name in the Azure vault.
    key_ocid: The key's id in Oracle Cloud.
    key_version: The version of the Azure key.
    key_version_ocid: The id of that key's version.
    kms_arn: The ARN of the key in AWS KMS.
    kms_key_location: The location of the key in Google Cloud KMS.
    kms_key_name: The key's name in Google Cloud KMS.
    kms_key_ring_name: The key ring that it is on.
    kms_key_version: The version of the Google Cloud key.
    kms_project_id: The Google Cloud project that has the key.
    purpose: What the key is used for.
    region: The cloud's region that it is in.
    role_arn: The AWS role that OpenAI assumes to reach it.
    tenant_id: The Azure tenant that it belongs to.
    vault_ocid: The id of the Oracle Cloud vault.
    vault_uri: The address of the Azure vault.
    workload_identity_pool_id: The workload identity pool through which OpenAI reaches Google Cloud.
    workload_identity_project_number: The number of the Google Cloud project that has the pool.
    workload_identity_provider_id: The provider in that pool.
  ExternalKeyList:
    $: One page of external keys.
    data: The items on this page.
  ExternalKeyValidation:
    $: How the check of an external key went.
    status: The outcome.
  ExternalStorage:
    $: Storage in your own cloud that is connected to a project.
    status: What the last check found.
    id: Identifies it in later calls.
    geography: The part of the world that OpenAI counts it in.
    project_id: The project that it is for.
    provider: The cloud, and the place in it.
  ExternalStorageProvider: The cloud that a connected storage is in.
  ExternalStorageStatus: Whether a connected storage has been checked, and works.
  ExternalStorageList:
    $: One page of connected storage.
    data: The items on this page.
  ExternalStorageDeleted:
    $: Confirms that a storage was disconnected.
    id: Which one is gone.
  FederationRule:
    $: Lets some of a provider's tokens act as a service account.
    workload_identity_provider_id: The provider whose tokens it matches.
    id: Identifies it in later calls.
    attribute_matchers: The value that each attribute of a token must have.
    enabled: Whether it is in force.
    permissions: What a token that matches may do.
    project_id: The project that it is for.
    service_account_id: The service account that a token acts as.
    updated_at: When it last changed, in Unix seconds.
    name: A label for people.
    description: A note of your own on what it is for.
  FederationRuleDeleted:
    $: Confirms that a federation rule was removed.
    id: Which one is gone.
  FederationRuleList:
    $: One page of a provider's federation rules.
    data: The items on this page.
  FederationRulePermissions: What a token that matches a federation rule may do.
  FederationRestrictedAccess:
    $: The token gets only some scopes.
    scopes: Which ones.
  FederationDefaultAccess: The token may do what the service account may.
  GcpExternalStorageProvider:
    $: A bucket in Google Cloud Storage.
    audience: The audience that a token must be issued for.
    bucket: The bucket's name.
    region: The cloud's region that it is in.
    workload_identity_pool_id: The workload identity pool through which OpenAI reaches Google Cloud.
    workload_identity_project_number: The number of the Google Cloud project that has the pool.
    workload_identity_provider_id: The provider in that pool.
  HealthAlert:
    $: What a health rule saw when it fired or recovered.
    alert_rule_id: The rule that raised it.
    dimensions: Which requests it is about.
    measurement: What was measured.
    object: The kind of record.
    occurred_at: When the change was found, in Unix seconds.
    type: Whether the rule fired or recovered.
    window: The span that was measured.
    group_by: What the requests were grouped by. Only old alerts have it.
    id: Identifies it in later calls.
  HealthAlertDimensions:
    $: The requests that a health alert is about.
    model: Their model.
    project_id: Their project.
    service_tier: Their tier.
    http_status: The status that was counted, if the rule counts each by itself.
    observability_tag: Their tag.
  HealthMeasurement: What a health alert measured.
  HealthMeasurementErrorRate:
    $: The share of requests that failed.
    error_count: How many failed.
    request_count: How many there were in all.
    threshold: The value past which the rule fires.
    value: What was measured.
  HealthMeasurementPromptCacheHitRate:
    $: The share of input tokens that came from the cache.
    cached_input_token_count: How many came from it.
    input_token_count: How many there were in all.
    threshold: The value past which the rule fires.
    value: What was measured.
  HealthMeasurementRateLimitUtilization:
    $: How much of a rate limit was in use at its peak.
    rate_limit_scope: Which limit it was. Several models may share one.
    consecutive_minutes: For how many minutes in a row the threshold must be passed.
    metric: Whether the limit is that on requests or that on tokens.
    threshold: The value past which the rule fires.
    value: What was measured.
  HealthMeasurementServiceTierFallbackRate:
    $: The share of requests that dropped to the standard tier.
    eligible_attempt_count: How many could have.
    fallback_count: How many did.
    threshold: The value past which the rule fires.
    value: What was measured.
    source_tier: The tier that the requests asked for.
  HealthAlertKind: The kind of record that a health alert is.
  HealthAlertType: Whether a health rule fired, or recovered.
  HealthAlertWindow:
    $: The span that a health alert measured.
    ended_at: Its end in Unix seconds, which is not counted.
    started_at: Its start in Unix seconds, which is counted.
  HealthAlertRule:
    $: A condition under which a health alert is raised.
    organization_id: The organization that has it.
    version: Pass it as `expected_version` to change or delete the rule.
    id: Identifies it in later calls.
    condition: What the rule watches for.
    enabled: Whether it is in force.
    filters: Which requests it watches.
    name: A label for people.
    notifications: Who is told when it fires.
    updated_at: When it last changed, in Unix seconds.
  HealthCondition: What a health rule watches for.
  HealthConditionErrorRate:
    $: The rule fires when too many requests fail.
    status_class: The class of HTTP statuses that count as errors.
    threshold: The value past which the rule fires.
    window_seconds: The span that is measured, of 300, 900 or 1800 seconds.
    status_codes: The HTTP statuses that count as errors.
  HealthRateLimitCondition:
    $: The rule fires when a rate limit is nearly used up.
    consecutive_minutes: For how many minutes in a row the threshold must be passed.
    metric: Whether the limit is that on requests or that on tokens.
    threshold: The value past which the rule fires.
  HealthFallbackCondition:
    $: The rule fires when too many requests drop to a slower tier.
    threshold: The value past which the rule fires.
    source_tier: The tier that the requests asked for.
  HealthFilters:
    $: The requests that a health rule watches.
    models: Only the requests to these models.
    observability_tags: Only the requests with these tags.
    project_ids: Only the requests of these projects.
    service_tiers: Only the requests in these tiers.
  HealthNotifications:
    $: Who is told when a health rule fires.
    email: Who gets an email.
    webhook: Whether a webhook is posted.
  HealthNotificationsEmail:
    $: Who is emailed of a health alert.
    enabled: Whether any email goes out.
    addresses: More addresses to write to.
    org_owners: Whether the organization's owners are written to.
    project_owners: Whether the project's owners are written to.
  HealthNotificationsWebhook:
    $: Whether a health alert is posted as a webhook.
    enabled: True if it is.
  HealthAlertRuleList:
    $: One page of health rules.
    next: Pass it as `page` to get the following page.
    data: The items on this page.
  HealthCacheHitCondition:
    $: The rule watches the share of input that comes from the prompt cache.
    threshold: The value past which the rule fires.
  OciExternalStorageProvider:
    $: A bucket in Oracle Cloud.
    bucket: The bucket's name.
    region: The cloud's region that it is in.
    tenancy_ocid: The Oracle Cloud tenancy that it belongs to.
  OrganizationApiKeyExpiryPolicy:
    $: The organization's limit on how long a key may last.
    max_expiry_seconds: The longest life of a key that is made or renewed. Absent if keys need not expire.
  OrganizationApiKeySettings:
    $: The organization's rules for new project keys.
    creation: Which kinds may be made. Absent if the organization cannot govern that.
  ApiKeyCreation:
    $: Which kinds of project key may be made.
    service_account_keys: Whether keys may be made for service accounts.
    user_owned_project_keys: Whether users may make project keys of their own.
  ApiKeyCreationPolicy:
    $: Whether one kind of key may be made.
    allowed: True if it may.
  OrganizationProfile:
    $: The organization's names and description.
    id: The organization's id.
    personal: Whether it is one person's own.
    name: Its short name, as in addresses.
    title: Its name as people see it.
    description: A note of your own on what it is for.
  OrganizationServiceTierSettings:
    $: The service tiers that the organization may use.
    enabled_tiers: The tiers that may be used beside Standard. `all` takes in future ones too.
  OrganizationTextWatermarking:
    $: The models that are watermarked by default.
    enabled_model_ids: The models whose text is watermarked. A model's `ultrafast` tier has an entry of its own.
  OrganizationWebhookEndpointDeleted:
    $: Confirms that one of the organization's endpoints was removed.
    id: Which one is gone.
  OrganizationWebhookEndpoint:
    $: An address to which the organization's events are posted.
    id: Identifies it in later calls.
    event_types: The kinds of event that are posted to it.
    name: A label for people.
    url: The HTTPS address that events are posted to.
    signing_secret_hint: The signing secret with most of it masked.
    updated_at: When it last changed, in Unix seconds.
  OrganizationWebhookEndpointList:
    $: One page of the organization's webhook endpoints.
    data: The items on this page.
  OrganizationWebhookEndpointWithSecret:
    $: An endpoint of the organization, with the secret that is shown only this once.
    signing_secret: The secret that `Verifier` takes. Save it.
    id: Identifies it in later calls.
    event_types: The kinds of event that are posted to it.
    name: A label for people.
    url: The HTTPS address that events are posted to.
    signing_secret_hint: The signing secret with most of it masked.
    updated_at: When it last changed, in Unix seconds.
  OrganizationWebhookEventTypeList:
    $: The kinds of event that the organization can subscribe to.
    data: Their names.
  OrganizationWebhookTestResult:
    $: How one of the organization's endpoints answered a sample event.
    event_type: The kind of event that was posted.
    status_code: The HTTP status of its answer.
    success: Always true, so go by `status_code`.
    webhook_endpoint_id: The endpoint that was tried.
  ProjectAccessPrograms:
    $: The access programs that a project is in.
    cyber: Its program for security work.
  ProjectCyberAccess: A project's program for security work, unless the organization decides that.
  ProjectApiKeyExpiryPolicy:
    $: A project's limit on how long a key may last.
    effective_max_expiry_seconds: The limit in force. Absent if keys need not expire.
    max_expiry_seconds: The project's own limit in seconds, even if the organization's is shorter.
  ApiKeyExpiryLimit:
    $: The limit in force on how long a key may last.
    source: Who set it.
    value: The limit, in seconds.
  ApiKeyExpiryLimitSource: Whether a limit on keys is the organization's or the project's.
  ProjectApiKeySpendLimit:
    $: The cap on what one key may spend in a month.
    enforcement: Whether the cap is holding back requests at this moment.
    threshold_amount: The most that the key may spend in a month, in US cents.
    currency: What the amount is counted in.
    interval: The period over which spending is added up. Only `month` is offered.
  ProjectApiKeySpendLimitEnforcement:
    $: Whether a key's cap is holding back requests.
    status: "`enforcing` while it is."
  ApiKeySpendLimitStatus: Whether a key has reached its cap.
  ProjectApiKeyStatus: Whether a project's key still works.
  OptionalServiceTier: A tier that can be turned on beside Standard.
  ProjectServiceTierSettings:
    $: The service tiers that a project may use.
    default: The tier of a request that names none, or says `auto`.
    enabled_tiers: The tiers that may be used beside Standard. `all` takes in future ones too.
  ProjectTextWatermarking:
    $: The models that are watermarked for a project.
    source: Whether the list is the organization's or the project's own.
    enabled_model_ids: The models whose text is watermarked. A model's `ultrafast` tier has an entry of its own.
  ProjectUpdateAccessPrograms:
    $: A change to a project's access programs.
    cyber: Turns Daybreak Blue on or off.
  ProjectCyberAccessUpdate: The programs for security work that the API can put a project in.
  InputSpendLimitEmail:
    $: Sets who is emailed when a spend limit is reached.
    recipients: Who is written to, beside the owners.
    subject_prefix: What the subject starts with.
  UsageDecisionsPage:
    $: One page of the report on decisions.
    data: Its buckets of time.
    next_page: Pass it as `page` to get the following page.
  UsageDecisionsBucket:
    $: The use of decisions in one span of time.
    end_time: Where the span stops, in Unix seconds.
    start_time: Where it begins, in Unix seconds.
    results: One total for each group.
  UsageDecisionsResult:
    $: What one group of decisions used.
    input_tokens: All tokens that were read, cached or not.
    num_model_requests: How many requests these totals come from.
    output_tokens: All tokens that were written.
    model: The model. Absent unless `group_by` has `model`.
    api_key_id: The key. Absent unless `group_by` has `api_key_id`.
    batch: Whether they were batch jobs. Absent unless `group_by` has `batch`.
    input_audio_tokens: The audio tokens that were read, without cached ones.
    input_cache_write_tokens: The input tokens that were put in the cache.
    input_cached_audio_tokens: The audio tokens that came from the cache.
    input_cached_image_tokens: The image tokens that came from the cache.
    input_cached_text_tokens: The text tokens that came from the cache.
    input_cached_tokens: All tokens that came from the cache.
    input_image_tokens: The image tokens that were read, without cached ones.
    input_text_tokens: The text tokens that neither came from the cache nor went into it.
    input_uncached_tokens: All tokens that neither came from the cache nor went into it.
    output_audio_tokens: The audio tokens that were written.
    output_image_tokens: The image tokens that were written.
    output_text_tokens: The text tokens that were written.
    project_id: The project. Absent unless `group_by` has `project_id`.
    service_tier: The tier. Absent unless `group_by` has `service_tier`.
    user_id: The user. Absent unless `group_by` has `user_id`.
    api_source: The API that the use came through. Absent unless `group_by` has `api_source`.
    input_cache_write_12h_tokens: The input tokens that were put in the cache for 12 hours.
    input_cache_write_30m_tokens: The input tokens that were put in the cache for 30 minutes.
  WorkloadIdentityProvider:
    $: An OIDC issuer whose tokens can stand in for a key.
    id: Identifies it in later calls.
    attribute_transformations: Attributes that are worked out from a token, for rules to match.
    audience: The audience that a token must be issued for.
    enabled: Whether it is in force.
    issuer: The issuer that a token must name.
    name: A label for people.
    updated_at: When it last changed, in Unix seconds.
    verification: Where the keys that sign the tokens are found.
    description: A note of your own on what it is for.
  WorkloadIdentityVerification: Where a provider's signing keys are found.
  WorkloadIdentityDiscovery:
    $: The keys are found through OIDC discovery.
    discovery_url: The address of the issuer's OIDC discovery document.
  WorkloadIdentityAttribute:
    $: An attribute that is worked out from a token.
    attribute: Its name.
    expression: How it is worked out.
  InputWorkloadIdentityVerification: Says where a provider's signing keys are to be found.
  InputWorkloadIdentityDiscovery:
    $: Has the keys found through OIDC discovery.
    discovery_url: The address of the issuer's OIDC discovery document.
  WorkloadIdentityProviderDeleted:
    $: Confirms that a provider was removed.
    id: Which one is gone.
  WorkloadIdentityProviderList:
    $: One page of OIDC providers.
    data: The items on this page.
  WorkloadIdentityProviderUploadedJwks:
    $: The signing keys are ones that you uploaded.
    jwks: The keys, as a JSON Web Key Set.
  ExternalKeyRequest: An encryption key to register, from one of four clouds.
  ExternalKeyAws:
    $: A key in AWS KMS.
    external_id: The external id that goes with the AWS role.
    kms_arn: The ARN of the key in AWS KMS.
    name: A label for people.
    role_arn: The AWS role that OpenAI assumes to reach it.
    purpose: What the key is used for.
  ExternalKeyAzure:
    $: A key in an Azure vault.
    key_name: The key's name in the Azure vault.
    name: A label for people.
    tenant_id: The Azure tenant that it belongs to.
    vault_uri: The address of the Azure vault.
    key_version: The version of the Azure key.
    purpose: What the key is used for.
  ExternalKeyGcp:
    $: A key in Google Cloud KMS.
    audience: The audience that a token must be issued for.
    kms_key_location: The location of the key in Google Cloud KMS.
    kms_key_name: The key's name in Google Cloud KMS.
    kms_key_ring_name: The key ring that it is on.
    kms_project_id: The Google Cloud project that has the key.
    name: A label for people.
    workload_identity_pool_id: The workload identity pool through which OpenAI reaches Google Cloud.
    workload_identity_project_number: The number of the Google Cloud project that has the pool.
    workload_identity_provider_id: The provider in that pool.
    kms_key_version: The version of the Google Cloud key.
    purpose: What the key is used for.
  ExternalKeyOci:
    $: A key in an Oracle Cloud vault.
    key_ocid: The key's id in Oracle Cloud.
    name: A label for people.
    region: The cloud's region that it is in.
    vault_ocid: The id of the Oracle Cloud vault.
    key_version_ocid: The id of that key's version.
    purpose: What the key is used for.
  ExternalStorageRequest:
    $: Storage to connect to a project.
    project_id: The project that it is for.
    provider: The cloud, and the place in it.
  InputStorageProvider: The cloud of a storage that is to be connected.
  InputStorageProviderAws:
    $: Connects a bucket in Amazon S3.
    bucket: The bucket's name.
    role_arn: The AWS role that OpenAI assumes to reach it.
  InputStorageProviderAzure:
    $: Connects a container in Azure's storage.
    account_name: The Azure storage account.
    container: The container in that account.
    resource_group: The Azure resource group that has the account.
    subscription_id: The Azure subscription that has it.
    tenant_id: The Azure tenant that it belongs to.
  InputStorageProviderCustomEndpoint:
    $: Connects storage behind an endpoint of your own.
    endpoint_url: Its HTTPS base URL, with no credentials, query or fragment.
    geography: Where it is. A global project must say, and a regional one has its own.
  InputStorageProviderGcp:
    $: Connects a bucket in Google Cloud Storage.
    bucket: The bucket's name.
    workload_identity_pool_id: The workload identity pool through which OpenAI reaches Google Cloud.
    workload_identity_project_number: The number of the Google Cloud project that has the pool.
    workload_identity_provider_id: The provider in that pool.
  InputStorageProviderOci:
    $: Connects a bucket in Oracle Cloud.
    bucket: The bucket's name.
    region: The cloud's region that it is in.
    tenancy_ocid: The Oracle Cloud tenancy that it belongs to.
  OrganizationWebhookEndpointRequest:
    $: An address to register for the organization's events.
    event_types: The kinds of event that are posted to it.
    name: A label for people.
    url: The HTTPS address that events are posted to.
  WorkloadIdentityProviderRequest:
    $: An OIDC issuer to register.
    audience: The audience that a token must be issued for.
    issuer: The issuer that a token must name.
    name: A label for people.
    attribute_transformations: Attributes that are worked out from a token, for rules to match.
    description: A note of your own on what it is for.
    enabled: Whether it is in force.
    verification: Where the keys that sign the tokens are found.
  FederationRuleRequest:
    $: A federation rule to make.
    attribute_matchers: The value that each attribute of a token must have.
    project_id: The project that it is for.
    service_account_id: The service account that a token acts as.
    name: A label for people.
    description: A note of your own on what it is for.
    enabled: Whether it is in force.
    permissions: What a token that matches may do.
  UsageDecisionsBucketWidth: Whether each bucket of the report sums a minute, an hour or a day.
  UsageDecisionsGroupBy: What the report on decisions can be split by.
  ProjectApiKeyListStatus: Whether working keys are listed, revoked ones, or both.
  OrganizationWebhookRotateRequest:
    $: How to replace the signing secret of one of the organization's endpoints.
    keep_old_secret_active_for_24_hours: Whether the old secret works for another day. Unset, it does only for a workspace's safety alerts.
  OrganizationWebhookEndpointTestRequest:
    $: The sample event to post to one of the organization's endpoints.
    event_type: Its kind.
  OrganizationProfileUpdateRequest:
    $: Changes to the organization's details. Set at least one.
    title: Its name as people see it.
    description: A note of your own on what it is for.
  OrganizationApiKeySettingsUpdateRequest:
    $: Changes to the rules for new project keys.
    creation: The kinds of key to allow or forbid.
  ProjectApiKeyUpdateRequest:
    $: Changes to a project's key. What is unset stays as it is.
    scopes: What the key may do, in place of all before. An empty list lifts every restriction.
    expires_in_seconds: How long the key works from now. A policy on expiry may require and limit it.
    spend_limit: The most that the key may spend in a month.
  ProjectServiceTierSettingsUpdateRequest:
    $: Changes to a project's service tiers. Set at least one field.
    default: The tier of a request that names none, or says `auto`.
    enabled_tiers: The tiers that may be used beside Standard. `all` takes in future ones too.
  ProjectTextWatermarkingUpdateRequest:
    $: A project's new list of watermarked models.
    source: "`organization_default`, with no list, has the project follow the organization again."
    enabled_model_ids: The models whose text is watermarked. A model's `ultrafast` tier has an entry of its own.
  OrganizationServiceTierUpdateRequest:
    $: The tiers that the organization is to have.
    enabled_tiers: The tiers that may be used beside Standard. `all` takes in future ones too.
  OrganizationWatermarkingUpdateRequest:
    $: The organization's new list of watermarked models.
    enabled_model_ids: The models whose text is watermarked. A model's `ultrafast` tier has an entry of its own.
  OrganizationWebhookEndpointUpdateRequest:
    $: Changes to one of the organization's endpoints. What is unset stays as it is.
    name: A label for people.
    event_types: The kinds of event that are posted to it.
    url: The HTTPS address that events are posted to.
  WorkloadIdentityProviderUpdateRequest:
    $: Changes to a provider. What is unset stays as it is.
    name: A label for people.
    attribute_transformations: Attributes that are worked out from a token, for rules to match.
    audience: The audience that a token must be issued for.
    description: A note of your own on what it is for.
    enabled: Whether it is in force.
    issuer: The issuer that a token must name.
    verification: Where the keys that sign the tokens are found.
  FederationRuleUpdateRequest:
    $: Changes to a federation rule. What is unset stays as it is.
    name: A label for people.
    attribute_matchers: The value that each attribute of a token must have.
    description: A note of your own on what it is for.
    enabled: Whether it is in force.
    permissions: What a token that matches may do.
  UsageCostsModelFamilies: One family of models or several, to which the costs are held.
